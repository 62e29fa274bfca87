#include "commands/nested.h"

#include "commands/play.h"
#include "text/words.h"

namespace referee {
namespace {

// An error that names its command already, so that those that led to it add nothing.
class NamedError : public Error {
public:
    using Error::Error;
};

}  // namespace

std::optional<Refusal> play_within(Context& c, const Catalogue& catalogue, const CommandLine& line,
                                   Narrator::Echo echo, Sink& result) {
    const auto parsed = parse_in_full(catalogue, line, c.tabletop());
    if (!parsed) return *parsed.refusal();
    parsed->command->check_usable_in(Scope::ruling);
    Action action;
    try {
        action = bind_command(*parsed, c.tabletop());
    } catch (const Error&) {
        // The line was sound when it was written, so the rest must still be played.
        const Strings words = split_any(join(parsed->operands, "+"), "+,");
        const auto gone = std::ranges::find_if(
            words, [&](const std::string& word) { return names_the_removed(c.battle(), word); });
        if (gone == words.end()) throw;
        return Refusal{fmt::format("{} has been removed", *gone), false};
    }
    action.quick = c.quick();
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
    : c_(c), evaluation_(evaluation), echo_(echo), catalogue_(Catalogue::for_rulings(c.tabletop().game())) {}

void NestedPlayer::play_all(const Script& script) {
    keeps_results_ = script.uses_last();
    script.play(*this);
}

Attempt<Tree> NestedPlayer::play(const Script::Line& line) {
    evaluation_.env.take_steps(1);
    Tree result;
    std::optional<TreeSink> sink;
    if (auto refusal = play_within(c_, catalogue_, line.command, echo_,
                                   keeps_results_ ? sink.emplace(result) : nowhere()))
        return std::move(*refusal);
    return result;
}

// The dice have been seen by now, so the command stands.
bool NestedPlayer::skips(const Script::Line& line, const Refusal& refusal) {
    if (c_.aloud) c_.aloud.remark("Skipped {}: {}.", quote_words(line.words), refusal.rule);
    return true;
}

Value NestedPlayer::throw_dice(Symbol name, FunctionRef<Value(Chance&)> formula) {
    const Value value = formula(*c_.chance_for(name));
    c_.aloud.show_throws();
    return value;
}

void NestedPlayer::fail(Place /*place*/, const Strings& words, const Error& error) const {
    if (dynamic_cast<const TooDeep*>(&error) != nullptr) throw TooDeep(error.what());
    if (dynamic_cast<const NamedError*>(&error) != nullptr) throw NamedError(error.code(), error.what());
    throw NamedError(
        error.code(),
        fmt::format("{} could not play {}: {}", c_.given.command->name,
                    words.empty() ? "a line" : fmt::format("\"{}\"", join(words, " ")), error.what()));
}

}  // namespace referee
