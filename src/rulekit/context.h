#pragma once

#include <optional>

#include "rulekit/narrator.h"
#include "rulekit/operands.h"
#include "rulekit/results.h"
#include "rulekit/tabletop.h"

// What a rule is written with. A rule reads its operands, calls `resolve` with the step that turns chance
// into an outcome, then applies the outcome to the battle and says what happened:
//
//     each_able(c, operand::unit, wiped_out, [&](const Party& mover) {
//         const auto march = c.resolve(mover.id(), [&](Chance& chance) { return March{...}; });
//         if (march) c.aloud.say("{} may move {} inches.", mover.id(), march->inches);
//     });
//
// The step changes nothing, and its outcome has `report(Sink&)`. That is what lets the one piece of code
// serve play, typed dice, --need, amend and odds, which run it many thousand times. A second description of
// each rule for working out odds was rejected: the two would drift apart.
namespace referee {

// Commands have played each other beyond the limit.
class TooDeep : public LimitError {
public:
    using LimitError::LimitError;
};

// Takes a rule's chance step in place of the dice: to count its outcomes, or to list what it would throw.
class Forecaster {
public:
    using Step = FunctionRef<void(Chance&, Sink&)>;
    virtual ~Forecaster() = default;
    virtual void forecast(Symbol subject, Step step) = 0;
};

// What a simulation shares with the rules that it plays.
class Simulation {
public:
    virtual ~Simulation() = default;
    // To word an objection costs more than to play a ruling, so each ground is worded only once.
    [[nodiscard]] virtual bool has_words_for(std::string_view ground) const = 0;

    std::vector<UnitId> attackers;  // in this run
};

// The ways in which a rule is run: at the table; unheard; for its odds or what it needs; and for its
// objections.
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
    // For a command that another plays, as part of the same entry.
    Context(Context& outer, const Action& action, Sink& sink);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    const Action& given;
    const Operands units{*this};
    Narrator aloud;
    Results result;

    [[nodiscard]] Battle& battle() const { return tabletop_.battle(); }
    // Changing its house values ends the life of `game()`, so that must be the last thing a command does.
    [[nodiscard]] Tabletop& tabletop() const { return tabletop_; }
    [[nodiscard]] const Game& game() const { return *tabletop_.game(); }
    [[nodiscard]] bool quick() const { return given.quick; }
    // The command that is playing this one, if any.
    [[nodiscard]] const Context* outer() const { return outer_; }
    // The count that the whole entry's formulas and lines share.
    std::int64_t& steps() { return outer_ != nullptr ? outer_->steps() : steps_; }

    // Each raises an objection. They belong before an act's deed (acting.h), which is not run if one of them
    // stops the command. A rule that changes the battle outside an act must first test `stopped`.
    template <class... Args>
    void refuse(fmt::format_string<Args...> format, Args&&... args) {
        object(Gravity::impossible, format, fmt::make_format_args(args...));
    }
    template <class... Args>
    void forbid(fmt::format_string<Args...> format, Args&&... args) {
        object(Gravity::forbidden, format, fmt::make_format_args(args...));
    }
    // At the table, the `advice` follows an untimely objection's warning.
    void object(Objection objection, std::string_view advice = {});
    // Whether an objection on this ground needs its words.
    [[nodiscard]] bool wants_words(std::string_view ground) const {
        return simulation_ == nullptr || (!is_nested() && !simulation_->has_words_for(ground));
    }
    // A list goes on without a unit that a house file bars. If none is left to act, that is a refusal.
    void pass_over(UnitId unit, Objection objection);
    void note_act() { acted_ = true; }
    [[nodiscard]] bool has_acted() const { return acted_; }
    // After the rule.
    void finish();
    // Has the rules do what follows from the changes made so far. `finish` does this too.
    void follow_changes();

    // Those that stop the command or, in an inquiry, all of them.
    [[nodiscard]] const Objections& objections() const { return objections_; }
    // An inquiry is never refused, so that it goes on to find every objection.
    [[nodiscard]] bool refused() const { return !objections_.empty() && !inquiring(); }
    // Whether nothing more may be thrown or changed.
    [[nodiscard]] bool stopped() const { return !objections_.empty() || inquiring(); }

    // Nothing if only a forecast was wanted.
    template <class Step>
    auto resolve(Symbol subject, const Step& step) -> std::optional<std::invoke_result_t<Step, Chance&>> {
        if (const auto* forecast = std::get_if<Forecast>(&mode_); forecast != nullptr && !stopped())
            forecast->forecaster.forecast(subject,
                                          [&](Chance& chance, Sink& sink) { step(chance).report(sink); });
        Chance* chance = chance_for(subject);
        if (chance == nullptr) return std::nullopt;
        auto outcome = step(*chance);
        if (stopped()) return std::nullopt;  // a user's step may find the range too long
        if (aloud) aloud.show_throws();
        result.put_all(outcome);
        return outcome;
    }
    // For throws that are no part of the ruling's own outcome. Null whenever `resolve` would give nothing.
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
