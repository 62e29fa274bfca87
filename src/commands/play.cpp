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

// The first phase draws no objection, since a referee who does not track phases never leaves it.
void object_to_phase(Context& c) {
    const Command& command = *c.given.command;
    const Phase phase = c.battle().phase();
    if (command.phases.empty() || contains(command.phases, phase) ||
        phase == c.game().rules().phases().front())
        return;
    constexpr std::string_view ground = "it is out of its phase";
    c.object({Gravity::untimely, ground,
              c.wants_words(ground) ? fmt::format("this is the {} phase, and {} belongs to the {} phase",
                                                  phase, command.name, command.phases.front())
                                    : ""});
}

void run_to_its_end(Context& c) {
    if (!c.is_nested()) object_to_phase(c);
    if (!c.refused()) std::get<Rule>(c.given.command->run)(c);
    c.finish();
}

std::optional<Refusal> run_rule(Context& c) {
    Tentative attempt(c.tabletop());
    run_to_its_end(c);
    if (c.refused()) return refusal_for(c.objections());
    pay_debts(c.battle(), c.given, !c.has_acted());
    attempt.keep();
    return std::nullopt;
}

// Calls `run`, and adds to `ruling` the command's name, its warnings and the house values that it used.
std::optional<Refusal> narrate(const Action& action, Ruling& ruling,
                               FunctionRef<std::optional<Refusal>()> run) {
    ruling.command = action.command->plain_name();
    if (action.from_sentence)
        ruling.lines.push_back({Line::Style::remark, fmt::format("Read as: {}", action.text())});
    const ReadLog log;
    auto refusal = run();
    // The log points into the tables, which a command other than a ruling may have replaced.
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
    // All of a ruling's objections are heard before anyone is asked for dice.
    if (!std::holds_alternative<PlaySilently>(mode) && action.command->effect == Effect::ruling) {
        Objections objections = objections_to(tabletop, action);
        std::erase_if(objections, [&](const Objection& objection) {
            return objection.gravity < (action.force ? Gravity::impossible : Gravity::forbidden);
        });
        if (!objections.empty()) return refusal_for(objections);
    }
    Context c(tabletop, action, mode);
    return run_rule(c);
}

Objections objections_to(Tabletop& tabletop, const Action& action) {
    const ReadLog unused(ReadLog::Forwarding::off);
    const Tentative attempt(tabletop);
    const Battle::Mark mark = tabletop.battle().mark();
    Context c(tabletop, action, Inquiry{});
    run_to_its_end(c);
    if (action.command->effect == Effect::ruling && tabletop.battle().mark() != mark)
        throw std::logic_error(fmt::format("{} changes the battle outside an act", action.command->name));
    return c.objections();
}

std::optional<Refusal> execute(Context& outer, const Action& action, Sink& result) {
    Context c(outer, action, result);
    return run_rule(c);
}

std::optional<Refusal> with_action(Tabletop& tabletop, const ParsedCommand& parsed, UseAction use) {
    const auto use_on = [&](Tabletop& played_on) {
        const Attempt<Action> action = bind_in_full(parsed, played_on);
        return action ? use(played_on, *action) : *action.refusal();
    };
    if (parsed.house.empty()) return use_on(tabletop);
    if (parsed.command->topic == Topic::reference)
        bad_input("--house lasts for one command, so it does not go with {}", parsed.command->name);
    Tabletop housed = tabletop.with_house_values(tabletop.game()->overlaid(parsed.house));
    auto refusal = use_on(housed);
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
        entry.words = action.words();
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
