#pragma once

#include "cli/sitting.h"

namespace referee {

// A row of the command table that needs files or a terminal, so that no rule could carry it out.
struct Verb {
    Command command;
    Reply (*answer)(Sitting& sitting, const Order& order, const Call& call);
    bool in_scripts = true;
    bool takes_dice = false;
};

using VerbRows = std::vector<Verb>();
const std::vector<Verb>& verbs();

// Carries out any command, and tests its expectations. Saving is left to the caller.
Reply dispatch(Sitting& sitting, Order order);

// A command that a rule carries out, ready to play: on the battle, or on a scratch one for a quick ruling.
class Stage {
public:
    Stage(Sitting& sitting, const Invocation& invocation, SavedBattle::Access access);

    [[nodiscard]] Tabletop& tabletop() { return saved_ != nullptr ? saved_->tabletop() : scratch_.value(); }
    [[nodiscard]] SavedBattle* saved() const { return saved_; }
    [[nodiscard]] const Call& call() const { return call_; }

private:
    SavedBattle* saved_ = nullptr;
    std::optional<Tabletop> scratch_;
    Call call_;
};

// The command that a verb such as odds or amend carries after its own words.
Invocation inner_command(const Invocation& outer, std::size_t own_words);

// A scenario by its shipped name, its file, or its ruleset's name for an empty one.
Tabletop load_scenario(const std::string& name, const Invocation& invocation);
Strings scenario_names();

Tree error_json(Exit code, std::string_view message);
Tree reply_json(const Reply& reply);
// What --json, --get or plain text makes of a reply.
std::string printed(const Reply& reply, const Invocation& invocation, const Screen& screen);

// The words that may describe a unit operand, for help and completion.
Strings operand_words(const Game& game, const Command& command, const Parameter& operand);
Reply help_for(Sitting& sitting, const Invocation& invocation);

}  // namespace referee
