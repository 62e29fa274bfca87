#include "analysis/odds.h"

#include <cmath>
#include <set>

#include "analysis/spread.h"
#include "dice/enumerator.h"

namespace referee {
namespace {

constexpr std::int64_t most_outcomes = 200'000;
constexpr std::int64_t most_samples = 100'000;
constexpr std::int64_t fewest_samples = 50;

// Effort is counted in steps, not seconds, so that the answer is the same on every machine.
struct Effort {
    std::int64_t enumerating;
    std::int64_t sampling;
    std::int64_t a_run = 1;  // what each run costs apart from its dice
};
constexpr Effort for_a_step{10'000'000, 8'000'000};
// A whole command costs far more for each die than its chance step alone does.
constexpr Effort for_a_command{700'000, 500'000};

class Oddsmaker final : public Forecaster {
public:
    explicit Oddsmaker(std::uint64_t seed) : generator_(seed) {}

    Spread& spread() { return spread_; }
    void share_effort_among(std::int64_t steps) { steps_ = steps; }

    void forecast(Step step) override {
        constexpr std::int64_t least = 5'000;
        measure(step, {std::max(for_a_step.enumerating / steps_, least), for_a_step.sampling / steps_}, true);
    }

    void measure(Step step, Effort effort, bool cards_by_effect) {
        try {
            Spread exact;
            Enumerator enumerator({std::min(most_outcomes, effort.enumerating / effort.a_run),
                                   effort.enumerating, cards_by_effect});
            exact.weigh_by(enumerator.weight());
            for (bool more = true; more; more = enumerator.advance()) step(enumerator, exact);
            spread_.merge(exact);
        } catch (const Enumerator::TooMany&) {
            sample(step, effort);
        }
    }

    [[nodiscard]] Tree result() const {
        Tree tree = spread_.tree(false);
        tree.add("exact", samples_ == 0);
        tree.add("samples", samples_);
        // For a chance near one half, where it is widest.
        tree.add("margin_of_error", samples_ == 0 ? 0 : z_95 / 2 / std::sqrt(static_cast<double>(samples_)));
        return tree;
    }

private:
    void sample(Step step, Effort effort) {
        Spread sampled;
        SeededSupply supply(generator_);
        std::int64_t samples = 0;
        for (; samples < most_samples && (effort.sampling > 0 || samples < fewest_samples); ++samples) {
            Dealer dealer(supply);
            step(dealer, sampled);
            effort.sampling -= dealer.used() + effort.a_run;
        }
        samples_ = samples_ == 0 ? samples : std::min(samples_, samples);
        spread_.merge(sampled);
    }

    Spread spread_;
    Generator generator_;
    std::int64_t steps_ = 1;
    std::int64_t samples_ = 0;
};

// Passes on only the totals, which are put once the whole command has run.
class TotalsOnly final : public Sink {
public:
    explicit TotalsOnly(Sink& sink) : sink_(sink) {}
    void put(std::string_view key, Value value) override {
        if (depth_ == 0) sink_.put(key, value);
    }
    bool enter(std::string_view /*key*/) override { return ++depth_ > 0; }
    void leave() override { --depth_; }

private:
    Sink& sink_;
    int depth_ = 0;
};

std::int64_t units_in(const Argument& argument, const Battle& battle) {
    std::set<const Unit*> units;
    for (const Mention& mention : argument.mentions)
        mention.units.each_unit(battle, [&](const Unit& unit) { units.insert(&unit); });
    return std::max<std::int64_t>(std::ssize(units), 1);
}

// Units that act in turn each meet what the last one left, so their total needs the whole command, changes
// and all.
std::optional<Refusal> measure_in_turn(Tabletop& tabletop, const Request& request, Oddsmaker& oddsmaker) {
    const Battle& battle = tabletop.battle();
    const Battle::Mark mark = battle.mark();
    // Given a list of targets, each firer may look through the whole roster for one that still stands.
    constexpr int looks_in_a_step = 32;
    Effort effort = for_a_command;
    effort.a_run =
        units_in(request.arguments.at(0), battle) *
        (1 + (request.arguments.at(1).is_list() ? std::ssize(battle.units()) / looks_in_a_step : 0));
    std::optional<Refusal> refusal;
    oddsmaker.measure(
        [&](Chance& chance, Sink& sink) {
            TotalsOnly totals(sink);
            if (auto refused = execute(tabletop, request, PlaySilently{chance, totals}))
                refusal = std::move(refused);
            tabletop.rewind(mark);
        },
        effort, false);
    return refusal;
}

}  // namespace

Attempt<Ruling> odds_of(Tabletop& tabletop, const ParsedCommand& parsed, std::uint64_t seed) {
    if (parsed.command->effect != Effect::ruling)
        bad_input("odds are for a ruling or a roll, and {} is neither", parsed.command->name);
    Oddsmaker oddsmaker(seed);
    const Battle::Mark mark = tabletop.battle().mark();
    auto refusal = with_request(
        tabletop, parsed, [&](Tabletop& played_on, const Request& request) -> std::optional<Refusal> {
            if (request.arguments.empty() || request.arguments.front().mentions.empty()) return std::nullopt;
            const Argument& actors = request.arguments.front();
            oddsmaker.share_effort_among(units_in(actors, played_on.battle()));
            return request.command->in_turn && actors.is_list()
                       ? measure_in_turn(played_on, request, oddsmaker)
                       : std::nullopt;
        });
    tabletop.rewind(mark);
    Ruling ruling;
    if (!refusal) refusal = rehearse(tabletop, parsed, {oddsmaker, ruling, oddsmaker.spread()});
    if (refusal) return *refusal;
    ruling.result = oddsmaker.result();
    return ruling;
}

Ruling odds_of(const DiceExpression& dice, std::uint64_t seed) {
    Oddsmaker oddsmaker(seed);
    oddsmaker.forecast([&](Chance& chance, Sink& sink) { sink.put("total", dice.roll(chance, "roll")); });
    Ruling ruling;
    ruling.result = oddsmaker.result();
    return ruling;
}

}  // namespace referee
