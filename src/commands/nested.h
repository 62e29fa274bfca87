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
    [[nodiscard]] const Catalogue& catalogue() const override;
    [[nodiscard]] bool has_bound(const Script::Line& line) const override {
        return evaluation_.checked.bound[line.index].has_value();
    }
    [[noreturn]] void fail(Place place, const Strings& typed, const Error& error) const override;

    void play_all(const Script& script);

private:
    Attempt<Action> action_for(const Script::Line& line);
    [[nodiscard]] Strings as_played(const Script::Line& line) const;

    Context& c_;
    Script::Evaluation evaluation_;
    Narrator::Echo echo_;
    mutable std::optional<Catalogue> catalogue_;  // only for a line that could not be bound beforehand
    const Script::Line* playing_ = nullptr;
    bool keeps_results_ = false;
};

// Plays `action` as a nested command of `c`.
std::optional<Refusal> play_within(Context& c, const Action& action, Narrator::Echo echo, Sink& result);

// Calls `run`, and adds the command's name to any FormulaError.
void blaming(const Context& c, FunctionRef<void()> run);

}  // namespace referee
