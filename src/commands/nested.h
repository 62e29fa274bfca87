#pragma once

#include "commands/script.h"
#include "rulekit/context.h"

namespace referee {

// Plays a script as part of the command that has it: a ruling's `do`, or an event's.
class NestedPlayer : public Script::Player {
public:
    NestedPlayer(Context& c, Script::Evaluation evaluation, Narrator::Echo echo);

    Attempt<Tree> play(const Script::Line& line) override;
    bool skips(const Script::Line& line, const Refusal& refusal) override;
    Script::Evaluation evaluation() override { return evaluation_; }
    Value throw_dice(Symbol name, FunctionRef<Value(Chance&)> formula) override;
    [[nodiscard]] const Catalogue& catalogue() const override { return catalogue_; }
    [[noreturn]] void fail(Place place, const Strings& words, const Error& error) const override;

    void play_all(const Script& script);

private:
    Context& c_;
    Script::Evaluation evaluation_;
    Narrator::Echo echo_;
    Catalogue catalogue_;
    bool keeps_results_ = false;
};

// One command as part of another.
std::optional<Refusal> play_within(Context& c, const Catalogue& catalogue, const CommandLine& line,
                                   Narrator::Echo echo, Sink& result);

// Runs part of a command, and names the command in any fault of a formula.
void blaming(const Context& c, FunctionRef<void()> run);

}  // namespace referee
