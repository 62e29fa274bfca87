#pragma once

#include <optional>

#include "rulekit/narrator.h"
#include "rulekit/operands.h"
#include "rulekit/results.h"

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

// The three ways in which a rule is run: at the table, in a simulation, and for its odds or what it needs.
struct PlayAloud {
    Chance& chance;
    Ruling& ruling;
    Sink& result;
};
struct PlaySilently {
    Chance& chance;
    Sink& result;
    bool gives_reasons = true;  // for a refusal
};
struct Forecast {
    Forecaster& forecaster;
    Ruling& ruling;
    Sink& result;
};
using Mode = std::variant<PlayAloud, PlaySilently, Forecast>;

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

    // Refuses the command, or with --force notes that the rule was overruled. Either way the rule may carry
    // on: after a refusal it meets no more units and no dice, and whatever it changes is taken back.
    template <class... Args>
    void forbid(fmt::format_string<Args...> format, Args&&... args) {
        object({gives_reasons() ? fmt::format(format, std::forward<Args>(args)...) : "", true});
    }
    // The same for what no --force can overrule.
    template <class... Args>
    void refuse(fmt::format_string<Args...> format, Args&&... args) {
        object({gives_reasons() ? fmt::format(format, std::forward<Args>(args)...) : "", false});
    }
    void object(Refusal refusal);
    // False in a simulation, which only counts refusals. To word one costs more than to play a ruling.
    [[nodiscard]] bool gives_reasons() const {
        const auto* silently = std::get_if<PlaySilently>(&mode_);
        return silently == nullptr || silently->gives_reasons;
    }
    // A list goes on without a unit that a house file bars. If none is left to act, that is a refusal.
    void pass_over(UnitId unit, const Refusal& refusal);
    void note_act() { acted_ = true; }
    [[nodiscard]] bool has_acted() const { return acted_; }
    // After the rule.
    void finish();
    // The first, if there has been one.
    [[nodiscard]] const std::optional<Refusal>& refusal() const { return refusal_; }

    // Nothing if the command has been refused, or if only a forecast was wanted.
    template <class Step>
    auto resolve(Symbol subject, const Step& step) -> std::optional<std::invoke_result_t<Step, Chance&>> {
        if (const auto* forecast = std::get_if<Forecast>(&mode_); forecast != nullptr && !refusal_)
            forecast->forecaster.forecast(subject,
                                          [&](Chance& chance, Sink& sink) { step(chance).report(sink); });
        Chance* chance = chance_for(subject);
        if (chance == nullptr) return std::nullopt;
        auto outcome = step(*chance);
        if (aloud) aloud.show_throws();
        result.put_all(outcome);
        return outcome;
    }
    // For throws that are no part of the ruling's own outcome. Null whenever `resolve` would give nothing.
    Chance* chance_for(Symbol subject);
    [[nodiscard]] bool is_nested() const { return outer_ != nullptr; }
    [[nodiscard]] bool forecasting() const { return std::holds_alternative<Forecast>(mode_); }

private:
    Tabletop& tabletop_;
    Mode mode_;
    std::optional<Refusal> refusal_;
    std::optional<Refusal> passed_over_;
    bool acted_ = false;
    Context* outer_ = nullptr;
    int depth_ = 0;
    std::int64_t steps_ = 0;
};

}  // namespace referee
