#include "analysis/odds.h"

#include <cmath>

#include "analysis/spread.h"
#include "analysis/statistics.h"
#include "analysis/whole_command.h"
#include "dice/enumerator.h"

namespace referee {
namespace {

constexpr std::int64_t most_outcomes = 200'000;
constexpr std::int64_t most_samples = 100'000;
constexpr std::int64_t fewest_samples = 50;
constexpr double negligible_chance = 1e-12;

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

    // Where a rule puts the keys that owe nothing to chance.
    Sink& sink() { return spread_; }
    void share_effort_among(std::int64_t steps) { steps_ = std::max<std::int64_t>(steps, 1); }

    // After this, the steps of the same command add nothing.
    void measure_whole(Step command, Effort effort) {
        measure(command, effort, false);
        whole_ = spread_.tree({.fill_in = true});
    }

    void forecast(Symbol /*subject*/, Step step) override {
        if (whole_) return;
        constexpr std::int64_t least = 5'000;
        measure(step, {std::max(for_a_step.enumerating / steps_, least), for_a_step.sampling / steps_}, true);
    }

    void forecast_again(Symbol subject, Step step) override { forecast(subject, step); }

    [[nodiscard]] Tree result() const {
        Tree tree = whole_.value_or(spread_.tree({}));
        tree.add("exact", samples_ == 0);
        tree.add("samples", samples_);
        // For a chance near one half, where it is widest.
        tree.add("margin_of_error",
                 samples_ == 0 ? 0 : tidy(z_95 / 2 / std::sqrt(static_cast<double>(samples_))));
        return tree;
    }

private:
    void measure(Step step, Effort effort, bool keys_only) {
        try {
            Spread exact;
            Enumerator enumerator(
                {std::min(most_outcomes, effort.enumerating / effort.a_run), effort.enumerating, keys_only});
            exact.weigh_by(enumerator.weight());
            for (bool more = true; more; more = enumerator.advance()) {
                try {
                    step(enumerator, exact);
                    exact.end_result();
                } catch (const TooDeep&) {
                    // It plays itself again on some rolls, so its outcomes have no end.
                    if (enumerator.weight() > negligible_chance) throw Enumerator::TooMany{};
                }
            }
            spread_.merge(exact);
        } catch (const Enumerator::TooMany&) {
            sample(step, effort);
        }
    }

    void sample(Step step, Effort effort) {
        Spread sampled;
        SeededSupply supply(generator_);
        std::int64_t samples = 0;
        for (; samples < most_samples && (effort.sampling > 0 || samples < fewest_samples); ++samples) {
            Dealer dealer(supply);
            step(dealer, sampled);
            sampled.end_result();
            effort.sampling -= dealer.used() + effort.a_run;
        }
        samples_ = samples_ == 0 ? samples : std::min(samples_, samples);
        spread_.merge(sampled);
    }

    Spread spread_;
    std::optional<Tree> whole_;
    Generator generator_;
    std::int64_t steps_ = 1;
    std::int64_t samples_ = 0;
};

// A unit's keys are put before the dice of later units are thrown, and so before the chance of the whole
// outcome is known. This holds them back until it is.
class Deferred final : public Sink {
public:
    void put(std::string_view key, Value value) override { calls_.emplace_back(Call::put, key, value); }
    bool enter(std::string_view key) override {
        calls_.emplace_back(Call::enter, key, Value{});
        return true;
    }
    void leave() override { calls_.emplace_back(Call::leave, "", Value{}); }

    void pass_on(Sink& sink) const {
        for (const auto& [call, key, value] : calls_) {
            if (call == Call::put) sink.put(key, value);
            if (call == Call::enter) sink.enter(key);
            if (call == Call::leave) sink.leave();
        }
    }
    // An outcome may be abandoned half way, so this comes before each and not after.
    void clear() { calls_.clear(); }

private:
    enum class Call : std::uint8_t { put, enter, leave };
    // Keys are literals or symbols, so they outlast the rule.
    std::vector<std::tuple<Call, std::string_view, Value>> calls_;
};

Effort effort_for(const Action& action, const Battle& battle, std::int64_t actors) {
    // Given a list of targets, each firer may look through the whole roster for one that still stands.
    constexpr int looks_in_a_step = 32;
    const bool searches =
        action.arguments.size() > 1 && !action.arguments[1].mentions.empty() && action.arguments[1].is_list();
    Effort effort = for_a_command;
    effort.a_run = std::max<std::int64_t>(actors, 1) *
                   (1 + (searches ? std::ssize(battle.units()) / looks_in_a_step : 0));
    return effort;
}

void report_the_end(const Battle& battle, const std::vector<UnitId>& ids, Sink& sink) {
    sink.enter(battle.unit_kind().plural());
    for (const UnitId id : ids) {
        const Unit* unit = battle.unit(id);
        sink.enter(id.view());
        for (Slot slot = 0; unit != nullptr && slot < unit->size(); ++slot) {
            const FieldSpec& spec = unit->spec(slot);
            if (!spec.bookkeeping() && spec.type != FieldType::text && spec.type != FieldType::unit)
                sink.put(spec.name, unit->at(slot));
        }
        sink.leave();
    }
    sink.leave();
    for (const Record& counter : battle.all(counter_kind)) {
        for (const std::string_view key : {counter_kind.plural(), counter.id().view()}) sink.enter(key);
        sink.put("value", counter[counter_kind.value]);
        sink.leave();
        sink.leave();
    }
}

}  // namespace

Attempt<Ruling> odds_of(Tabletop& tabletop, const ParsedCommand& parsed, std::uint64_t seed) {
    if (parsed.command->effect != Effect::ruling)
        bad_input("odds are for a ruling or a roll, and {} is neither", parsed.command->name);
    Oddsmaker oddsmaker(seed);
    std::optional<Refusal> on_some_run;
    const auto plan = [&](Tabletop& played_on, const Action& action) {
        const Battle& battle = played_on.battle();
        const std::int64_t actors =
            action.arguments.empty() ? 0 : std::ssize(action.arguments.front().units(battle));
        oddsmaker.share_effort_among(actors);
        if (!is_in_turn(played_on, action)) return;
        const WholeCommand command(played_on, action, on_some_run);
        Deferred keys;
        oddsmaker.measure_whole(
            [&](Chance& chance, Sink& sink) {
                keys.clear();
                command(chance, keys);
                keys.pass_on(sink);
            },
            effort_for(action, battle, actors));
    };
    Ruling ruling;
    const auto refusal = rehearse(tabletop, parsed, {oddsmaker, ruling, oddsmaker.sink()}, plan);
    if (refusal || on_some_run) return refusal ? *refusal : *on_some_run;
    ruling.result = oddsmaker.result();
    return ruling;
}

Tree odds_of_the_end(Tabletop& tabletop, const ParsedCommand& parsed, std::uint64_t seed, Care care) {
    constexpr int fields_in_a_step = 16;
    constexpr int rough_share = 25;
    Oddsmaker oddsmaker(seed);
    Tabletop copy = tabletop;
    with_action(copy, parsed, [&](Tabletop& played_on, const Action& action) {
        const Battle& battle = played_on.battle();
        std::vector<UnitId> ids;
        for (const Argument& argument : action.arguments) {
            for (const Unit* unit : argument.units(battle)) {
                if (!contains(ids, id_of(*unit))) ids.push_back(id_of(*unit));
            }
        }
        Effort effort = effort_for(
            action, battle, std::ssize(ids) * std::ssize(battle.unit_kind().fields()) / fields_in_a_step);
        if (care == Care::rough)
            effort = {effort.enumerating / rough_share, effort.sampling / rough_share, effort.a_run};
        oddsmaker.measure_whole(
            [&](Chance& chance, Sink& sink) {
                const Battle::Mark mark = battle.mark();
                static_cast<void>(execute(played_on, action, PlaySilently{chance, nowhere()}));
                report_the_end(battle, ids, sink);
                played_on.rewind(mark);
            },
            effort);
        return std::optional<Refusal>();
    });
    return oddsmaker.result();
}

Ruling odds_of(const DiceFormula& dice, std::uint64_t seed) {
    Oddsmaker oddsmaker(seed);
    oddsmaker.forecast({}, [&](Chance& chance, Sink& sink) { sink.put("total", dice.roll(chance, "roll")); });
    Ruling ruling;
    ruling.result = oddsmaker.result();
    return ruling;
}

Likelihood chance_after(const Tabletop& tabletop, const ParsedCommand& parsed, std::uint64_t seed,
                        FunctionRef<bool(const Tabletop&)> test) {
    constexpr Effort modest{60'000, 150'000, 20};
    Oddsmaker oddsmaker(seed);
    Tabletop copy = tabletop;
    with_action(copy, parsed, [&](Tabletop& played_on, const Action& action) {
        oddsmaker.measure_whole(
            [&](Chance& chance, Sink& sink) {
                const Battle::Mark mark = played_on.battle().mark();
                if (const auto refusal = execute(played_on, action, PlaySilently{chance, nowhere()}))
                    throw as_error(*refusal);
                sink.put("holds", test(played_on));
                played_on.rewind(mark);
            },
            modest);
        return std::optional<Refusal>();
    });
    const Tree result = oddsmaker.result();
    return {result["holds"]["p"]["true"].number(), result["exact"].flag()};
}

}  // namespace referee
