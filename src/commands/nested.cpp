#include "commands/nested.h"

#include "commands/play.h"
#include "text/words.h"

namespace referee {
namespace {

// An error that already names its command, so that the outer commands do not add their names.
class NamedError : public Error {
public:
    using Error::Error;
};

}  // namespace

std::optional<Refusal> play_within(Context& c, const Action& action, Narrator::Echo echo, Sink& result) {
    action.command->check_usable_in(Scope::ruling);
    return c.aloud.aside(echo, [&] { return execute(c, action, result); });
}

void blaming(const Context& c, FunctionRef<void()> run) {
    try {
        run();
    } catch (const FormulaError& error) {
        throw NamedError(error.code(), fmt::format("{} could not be worked out, and nothing was changed; {}",
                                                   c.given.command->name, error.what()));
    }
}

NestedPlayer::NestedPlayer(Context& c, Script::Evaluation evaluation, Narrator::Echo echo)
    : c_(c), evaluation_(evaluation), echo_(echo) {}

const Catalogue& NestedPlayer::catalogue() const {
    return catalogue_ ? *catalogue_ : catalogue_.emplace(Catalogue::for_rulings(c_.tabletop().game()));
}

void NestedPlayer::play_all(const Script& script) {
    keeps_results_ = script.uses_last();
    script.play(*this);
}

Attempt<Action> NestedPlayer::action_for(const Script::Line& line) {
    try {
        return has_bound(line) ? evaluation_.checked.bound[line.index]->action(
                                     c_.tabletop(), evaluation_.checked.formulas, evaluation_.env)
                               : bind_in_full(catalogue().parse(line.command), c_.tabletop());
    } catch (const RemovedUnit& removed) {
        // The line was valid when it was written, so skip it and play the rest.
        return Refusal{fmt::format("{} has been removed", removed.name)};
    }
}

Attempt<Tree> NestedPlayer::play(const Script::Line& line) {
    evaluation_.env.take_steps(1);
    playing_ = line.pattern != nullptr ? &line : nullptr;
    Attempt<Action> action = action_for(line);
    if (!action) return action.halt();
    action->quick = c_.quick();
    Tree result;
    std::optional<TreeSink> sink;
    if (auto refusal = play_within(c_, *action, echo_, keeps_results_ ? sink.emplace(result) : nowhere()))
        return std::move(*refusal);
    return result;
}

// The line's words, with its holes filled in if they can be evaluated.
Strings NestedPlayer::as_played(const Script::Line& line) const {
    Strings words = line.words;
    Problems().attempt({}, [&] {
        if (line.pattern != nullptr)
            words = line.pattern->filled(evaluation_.checked.formulas, evaluation_.env);
    });
    return words;
}

// The outer command's dice have been shown by now, so a refused line is skipped and does not undo it.
bool NestedPlayer::skips(const Script::Line& line, const Refusal& refusal) {
    if (c_.aloud) c_.aloud.remark("Skipped {}: {}.", quote_words(as_played(line)), refusal.rule);
    return true;
}

Value NestedPlayer::throw_dice(Symbol name, FunctionRef<Value(Chance&)> formula) {
    const Value value = formula(*c_.chance_for(name));
    c_.aloud.show_throws();
    return value;
}

void NestedPlayer::fail(Place /*place*/, const Strings& typed, const Error& error) const {
    const Strings words = playing_ != nullptr && &typed == &playing_->words ? as_played(*playing_) : typed;
    if (dynamic_cast<const TooDeep*>(&error) != nullptr) throw TooDeep(error.what());
    if (dynamic_cast<const NamedError*>(&error) != nullptr) throw NamedError(error.code(), error.what());
    throw NamedError(
        error.code(),
        fmt::format("{} could not play {}: {}", c_.given.command->name,
                    words.empty() ? "a line" : fmt::format("\"{}\"", join(words, " ")), error.what()));
}

}  // namespace referee
