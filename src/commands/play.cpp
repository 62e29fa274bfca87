#include "commands/play.h"

namespace referee {
namespace {

// Rewinds the battle when it goes out of scope, unless kept.
class Tentative {
public:
    explicit Tentative(Tabletop& tabletop) : battle_(tabletop), mark_(tabletop.battle().mark()) {}
    ~Tentative() {
        if (!kept_) battle_.rewind(mark_);
    }
    Tentative(const Tentative&) = delete;
    Tentative& operator=(const Tentative&) = delete;

    void keep() { kept_ = true; }

private:
    Tabletop& battle_;
    Battle::Mark mark_;
    bool kept_ = false;
};

// Runs a request with its words written down, and notes the house values that it used.
void narrate(Tabletop& tabletop, const Request& request, const Setting& setting) {
    Ruling& ruling = *setting.ruling;
    ruling.command = plain_name(*request.command);
    // The values read point into these tables, which `rules set` would otherwise free.
    const std::shared_ptr<const Game> game = tabletop.game();
    const ReadLog log;
    execute(tabletop, request, setting);
    for (const Node* node : log.read()) {
        if (node->source == Source::house && request.command->effect == Effect::ruling)
            ruling.house.push_back(node->key);
    }
    for (const std::string& warning : request.warnings)
        ruling.lines.push_back({Line::Style::warning, warning});
}

}  // namespace

Generator stream_of(const Battle& battle, std::uint64_t spare) {
    const Symbol seed = battle.header()[header_kind.seed];
    return Generator(seed.empty() ? spare : parse_seed(seed.view()),
                     static_cast<std::uint64_t>(battle.header()[header_kind.draws]));
}

void execute(Tabletop& tabletop, const Request& request, const Setting& setting) {
    Tentative attempt(tabletop);
    Context context(tabletop, request, setting);
    const std::vector<Phase>& phases = request.command->phases;
    const Phase phase = tabletop.battle().phase();
    // A referee who never steps through the phases stays in the first, and is left alone.
    if (context.narrating() && !phases.empty() && !contains(phases, phase) &&
        phase != context.game().rules().phases().front()) {
        context.warn("this is the {} phase, and {} belongs to the {} phase", phase, request.command->name,
                     phases.front());
    }
    request.command->run(context);
    attempt.keep();
}

void with_request(Tabletop& tabletop, const Call& call, FunctionRef<void(const Request&)> use) {
    if (call.house.empty()) return use(bind(*call.command, call.operands, call.options, tabletop, call.mode));
    if (call.command->topic == Topic::reference)
        bad_input("--house lasts for one command, so it does not go with {}", call.command->name);
    const Overrides own = overrides_of(tabletop.battle());
    Overrides laid = own;
    lay_over(laid, call.house);
    tabletop.become(tabletop.with_house_values(laid));
    use(bind(*call.command, call.operands, call.options, tabletop, call.mode));
    tabletop.become(tabletop.with_house_values(own));
}

Entry carry_out(Tabletop& tabletop, const Call& call, Supply& supply, const Generator* stream) {
    Battle& battle = tabletop.battle();
    Tentative attempt(tabletop);
    Entry entry{.turn = battle.turn(), .house = call.house};
    Ruling& ruling = entry.ruling;
    Battle::Mark bound = battle.mark();
    with_request(tabletop, call, [&](const Request& request) {
        // A quick ruling's units are made while binding, and that is no change.
        if (request.quick) bound = battle.mark();
        Dealer dealer(supply, &ruling.dealt);
        TreeSink result(ruling.result);
        narrate(tabletop, request, {&dealer, &dealer, nullptr, &ruling, &result, call.force});
        entry.words = request.words;
    });
    if (stream != nullptr)
        battle.set(battle.header(), header_kind.draws, static_cast<std::int64_t>(stream->draws()));
    ruling.changes = condensed(battle.changes_since(bound));
    attempt.keep();
    return entry;
}

Ruling rehearse(Tabletop& tabletop, const Call& call, FunctionRef<Setting(Ruling&)> set_up) {
    const Tentative attempt(tabletop);
    Ruling ruling;
    Setting setting = set_up(ruling);
    setting.ruling = &ruling;
    setting.force = call.force;
    with_request(tabletop, call, [&](const Request& request) { narrate(tabletop, request, setting); });
    return ruling;
}

void check_expectations(const Strings& tests, const Tree& result) {
    Strings unmet;
    for (const std::string& text : tests) {
        const Expectation test = Expectation::parse(text);
        const Value value = result.at_path(test.key).as_value();
        if (value.is_none())
            bad_input("{0} is not one value; name a key inside it, or count it with {0}.#", test.key);
        if (!test.holds(value))
            unmet.push_back(fmt::format("expected {}, but {} is {}", test.text, test.key, value.text()));
    }
    if (!unmet.empty()) throw Error(Exit::unmet, join(unmet, "\n"));
}

}  // namespace referee
