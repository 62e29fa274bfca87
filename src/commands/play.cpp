#include "commands/play.h"

#include "rulekit/debts.h"
#include "text/words.h"

namespace referee {
namespace {

// Rewinds the battle when it goes out of scope, unless kept.
class Tentative {
public:
    explicit Tentative(Tabletop& tabletop) : tabletop_(tabletop), mark_(tabletop.battle().mark()) {}
    ~Tentative() {
        if (!kept_) tabletop_.rewind(mark_);
    }
    Tentative(const Tentative&) = delete;
    Tentative& operator=(const Tentative&) = delete;

    void keep() { kept_ = true; }

private:
    Tabletop& tabletop_;
    Battle::Mark mark_;
    bool kept_ = false;
};

std::optional<Refusal> run_rule(Context& c) {
    Tentative attempt(c.tabletop());
    try {
        std::get<Rule>(c.given.command->run)(c);
    } catch (const Error&) {
        // A rule carries on after a refusal, and the first fault is the one that counts.
        if (!c.refusal()) throw;
    }
    c.finish();
    if (c.refusal()) return c.refusal();
    pay_debts(c.battle(), c.given, !c.has_acted());
    attempt.keep();
    return std::nullopt;
}

// Calls `run` for a request whose words are written down, and notes the house values that it used.
std::optional<Refusal> narrate(const Action& action, Ruling& ruling,
                               FunctionRef<std::optional<Refusal>()> run) {
    ruling.command = action.command->plain_name();
    if (action.from_sentence)
        ruling.lines.push_back({Line::Style::remark, fmt::format("Read as: {}", quote_words(action.words))});
    const ReadLog log;
    auto refusal = run();
    // Only a ruling is sure to leave the tables, into which these point, as they were.
    if (action.command->effect == Effect::ruling) {
        for (const Node* node : log.read()) {
            if (node->source == Source::house) ruling.house.push_back(node->key);
        }
    }
    for (const std::string& warning : action.warnings)
        ruling.lines.push_back({Line::Style::warning, warning});
    return refusal;
}

}  // namespace

Generator stream_of(const Battle& battle, std::uint64_t spare) {
    const Symbol seed = battle.header()[header_kind.seed];
    return Generator(seed.empty() ? spare : parse_seed(seed.view()),
                     static_cast<std::uint64_t>(battle.header()[header_kind.draws]));
}

std::optional<Refusal> execute(Tabletop& tabletop, const Action& action, const Mode& mode) {
    Context c(tabletop, action, mode);
    const std::vector<Phase>& phases = action.command->phases;
    const Phase phase = c.battle().phase();
    // A referee who never steps through the phases stays in the first, and is left alone.
    if (c.aloud && !phases.empty() && !contains(phases, phase) && phase != c.game().rules().phases().front())
        c.aloud.warn("this is the {} phase, and {} belongs to the {} phase", phase, action.command->name,
                     phases.front());
    return run_rule(c);
}

std::optional<Refusal> execute(Context& outer, const Action& action, Sink& result) {
    Context c(outer, action, result);
    return run_rule(c);
}

std::optional<Refusal> with_action(Tabletop& tabletop, const ParsedCommand& parsed, UseAction use) {
    if (parsed.house.empty()) return use(tabletop, bind_command(parsed, tabletop));
    if (parsed.command->topic == Topic::reference)
        bad_input("--house lasts for one command, so it does not go with {}", parsed.command->name);
    Tabletop housed = tabletop.with_house_values(tabletop.game()->overlaid(parsed.house));
    auto refusal = use(housed, bind_command(parsed, housed));
    if (!refusal) tabletop.become(housed.with_house_values(overrides_of(tabletop.battle())));
    return refusal;
}

Attempt<Entry> carry_out(Tabletop& tabletop, const ParsedCommand& parsed, Supply& supply,
                         const Generator* stream) {
    Battle& battle = tabletop.battle();
    Tentative attempt(tabletop);
    Entry entry{.turn = battle.turn(), .house = parsed.house};
    Ruling& ruling = entry.ruling;
    Battle::Mark bound = battle.mark();
    const auto refusal = with_action(tabletop, parsed, [&](Tabletop& played_on, const Action& action) {
        // A quick ruling's units are made while binding, and that is no change.
        if (action.quick) bound = battle.mark();
        entry.words = action.words;
        Dealer dealer(supply, &ruling.dealt);
        TreeSink result(ruling.result);
        return narrate(action, ruling,
                       [&] { return execute(played_on, action, PlayAloud{dealer, ruling, result}); });
    });
    if (refusal) return *refusal;
    if (stream != nullptr)
        battle.set(battle.header(), header_kind.draws, static_cast<std::int64_t>(stream->draws()));
    ruling.changes = condensed(battle.changes_since(bound));
    attempt.keep();
    return entry;
}

std::optional<Refusal> rehearse(Tabletop& tabletop, const ParsedCommand& parsed, const Forecast& forecast,
                                FunctionRef<void(Tabletop&, const Action&)> first) {
    const Tentative attempt(tabletop);
    return with_action(tabletop, parsed, [&](Tabletop& played_on, const Action& action) {
        return narrate(action, forecast.ruling, [&] {
            first(played_on, action);
            return execute(played_on, action, forecast);
        });
    });
}

}  // namespace referee
