#pragma once

#include <optional>

#include "rulekit/narrator.h"
#include "rulekit/operands.h"
#include "rulekit/results.h"
#include "rulekit/tabletop.h"

// The interface that rules are written against. A rule reads its operands, calls `resolve` with a step that
// turns dice or cards into an outcome, then applies the outcome to the battle and narrates it:
//
//     each_able(c, operand::unit, wiped_out, [&](const Party& mover) {
//         const auto march = c.resolve(mover.id(), [&](Chance& chance) { return March{...}; });
//         if (march) c.aloud.say("{} may move {} inches.", mover.id(), march->inches);
//     });
//
// The step must have no side effects, and its outcome must have `report(Sink&)`. The same step then serves
// play, typed dice, --need, amend and odds (which run it thousands of times), so no rule needs a separate
// description for its odds that could drift from the real one.
namespace referee {

// Thrown when commands nest deeper than `limits::nesting`.
class TooDeep : public LimitError {
public:
    using LimitError::LimitError;
};

// Receives a rule's chance step instead of real dice, to count its outcomes or list its throws.
class Forecaster {
public:
    using Step = FunctionRef<void(Chance&, Sink&)>;
    virtual ~Forecaster() = default;
    virtual void forecast(Symbol subject, Step step) = 0;
    // Receives a step that repeats throws of the rule's own, for the sake of one more key.
    virtual void forecast_again(Symbol /*subject*/, Step /*step*/) {}
};

// What a simulation shares with the rules that it plays.
class Simulation {
public:
    virtual ~Simulation() = default;
    // Formatting an objection costs more than playing a ruling, so each ground's message is made only once.
    [[nodiscard]] virtual bool has_words_for(std::string_view ground) const = 0;

    std::vector<UnitId> attackers;  // the units that have attacked in this run
    std::vector<Symbol> events;     // that have been rolled in this run
};

// The modes in which a rule runs: narrated play; silent play; a forecast of its odds or throws; and an
// inquiry, which only collects its objections.
struct PlayAloud {
    Chance& chance;
    Ruling& ruling;
    Sink& result;
};
struct PlaySilently {
    Chance& chance;
    Sink& result;
    Simulation* simulation = nullptr;
};
struct Forecast {
    Forecaster& forecaster;
    Ruling& ruling;
    Sink& result;
};
struct Inquiry {
    Sink& result = nowhere();
};
using Mode = std::variant<PlayAloud, PlaySilently, Forecast, Inquiry>;

// A rule's whole view of the world.
class Context {
public:
    Context(Tabletop& tabletop, const Action& action, const Mode& mode);
    // For a nested command, which is part of the same log entry as `outer`.
    Context(Context& outer, const Action& action, Sink& sink);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    const Action& given;
    const Operands units{*this};
    Narrator aloud;
    Results result;
    // What a house file's formulas may read again in this act: its steps that are pools, by their variables,
    // and the steps of a built-in rule.
    std::vector<std::pair<std::size_t, Pool>> pools;
    std::vector<std::pair<const RuleStep*, double>> steps_taken;

    [[nodiscard]] Battle& battle() const { return tabletop_.battle(); }
    // Changing the house values invalidates `game()`, so that must be the last thing a command does.
    [[nodiscard]] Tabletop& tabletop() const { return tabletop_; }
    [[nodiscard]] const Game& game() const { return *tabletop_.game(); }
    [[nodiscard]] bool quick() const { return given.quick; }
    // The command that is playing this one, if any.
    [[nodiscard]] const Context* outer() const { return outer_; }
    // The count towards `limits::steps`, shared by every formula and script line of the log entry.
    std::int64_t& steps() { return outer_ != nullptr ? outer_->steps() : steps_; }

    // `refuse` and `forbid` raise an objection. Call them before an act's deed (acting.h), which is not run
    // if the command is stopped. A rule that changes the battle outside an act must first test `stopped`.
    template <class... Args>
    void refuse(fmt::format_string<Args...> format, Args&&... args) {
        object(Gravity::impossible, format, fmt::make_format_args(args...));
    }
    template <class... Args>
    void forbid(fmt::format_string<Args...> format, Args&&... args) {
        object(Gravity::forbidden, format, fmt::make_format_args(args...));
    }
    // If an untimely objection is only a warning, `advice` is appended to it.
    void object(Objection objection, std::string_view advice = {});
    // Whether an objection on this ground needs its message formatted.
    [[nodiscard]] bool wants_words(std::string_view ground) const {
        return simulation_ == nullptr || (!is_nested() && !simulation_->has_words_for(ground));
    }
    // Skips a unit of a list that a house file forbids. If no unit acts, `finish` raises the objection.
    void pass_over(UnitId unit, Objection objection);
    void note_act() { acted_ = true; }
    [[nodiscard]] bool has_acted() const { return acted_; }
    // Call once the rule has returned.
    void finish();
    // Applies the knock-on effects of the changes made so far. `finish` does this too.
    void follow_changes();

    // The objections that stop the command or, in an inquiry, every objection.
    [[nodiscard]] const Objections& objections() const { return objections_; }
    // An inquiry is never refused, so that it goes on to find every objection.
    [[nodiscard]] bool refused() const { return !objections_.empty() && !inquiring(); }
    // Whether nothing more may be thrown or changed.
    [[nodiscard]] bool stopped() const { return !objections_.empty() || inquiring(); }

    // Runs the chance step and reports its outcome. Returns nullopt in a forecast, or if `stopped`.
    template <class Step>
    auto resolve(Symbol subject, const Step& step) -> std::optional<std::invoke_result_t<Step, Chance&>> {
        if (Forecaster* odds = forecaster())
            odds->forecast(subject, [&](Chance& chance, Sink& sink) { step(chance).report(sink); });
        Chance* chance = chance_for(subject);
        if (chance == nullptr) return std::nullopt;
        auto outcome = step(*chance);
        if (stopped()) return std::nullopt;  // a user's step may find the range too long
        if (aloud) aloud.show_throws();
        result.put_all(outcome);
        return outcome;
    }
    // Null unless this is a forecast that has not been `stopped`.
    [[nodiscard]] Forecaster* forecaster() const {
        const auto* forecast = std::get_if<Forecast>(&mode_);
        return forecast != nullptr && !stopped() ? &forecast->forecaster : nullptr;
    }
    // For throws outside the ruling's own outcome. Null in a forecast, or if `stopped`.
    Chance* chance_for(Symbol subject);
    [[nodiscard]] bool is_nested() const { return outer_ != nullptr; }
    [[nodiscard]] bool forecasting() const { return std::holds_alternative<Forecast>(mode_); }

    [[nodiscard]] bool inquiring() const { return std::holds_alternative<Inquiry>(mode_); }
    [[nodiscard]] Simulation* simulation() const { return simulation_; }

private:
    void object(Gravity gravity, fmt::string_view format, fmt::format_args args);

    Tabletop& tabletop_;
    Mode mode_;
    Simulation* simulation_;
    Objections objections_;
    std::optional<Objection> passed_over_;
    bool acted_ = false;
    Context* outer_ = nullptr;
    int depth_ = 0;
    std::int64_t steps_ = 0;
    Battle::Mark followed_ = 0;  // the changes before this have had their knock-on effects
};

}  // namespace referee
