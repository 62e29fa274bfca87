#pragma once

#include "commands/options.h"

namespace referee {

// A command with its operands as typed, not yet looked up.
struct Call {
    const Command* command = nullptr;
    Strings operands{};
    std::vector<Option> options{};
    bool force = false;
    Mode mode = Mode::battle;
    Overrides house{};  // laid over a battle's tables for this command alone

    [[nodiscard]] bool changes_battle() const {
        return command->changes_battle() &&
               (!command->bare_only_looks || operands.size() == command->parameters.size());
    }
};

// Every command: the rulesets', those that all battles share, and the front end's own, which have no `run`.
class Catalogue {
public:
    Catalogue(Rulesets rulesets, std::vector<const Command*> front_end);

    [[nodiscard]] Rulesets rulesets() const { return rulesets_; }
    [[nodiscard]] Invocation parse(const Strings& words) const { return parse_options(words, options_); }
    [[nodiscard]] const std::vector<const Parameter*>& options() const { return options_; }
    // Those usable under a ruleset; with none, those of every ruleset.
    [[nodiscard]] std::vector<const Command*> commands(const Ruleset* ruleset) const;
    // Whether a word is the whole of some command's first word.
    [[nodiscard]] bool knows(std::string_view word) const;
    // The first word in full.
    [[nodiscard]] std::string spell(std::string_view typed, const Ruleset* ruleset) const;
    // The rulesets that have a command of this first word.
    [[nodiscard]] std::vector<const Ruleset*> rulesets_with(std::string_view word) const;

    // The row that an invocation means, or null if it has no subcommand where one is needed.
    [[nodiscard]] const Command* row_for(const Invocation& invocation, const Ruleset* ruleset) const;
    // Also checks the options against the row.
    [[nodiscard]] Call call_for(const Invocation& invocation, const Ruleset* ruleset) const;
    // The same, with `do N` replaced by what it stands for.
    [[nodiscard]] Call call_for(const Invocation& invocation, const Tabletop& tabletop) const;

private:
    Rulesets rulesets_;
    std::vector<const Command*> shared_;
    std::vector<const Parameter*> options_;
};

std::string_view first_word(const Command& command);
// Its name without the flag that selects it, as the JSON gives it.
std::string_view plain_name(const Command& command);

}  // namespace referee
