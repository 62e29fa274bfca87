#pragma once

#include "rulekit/position.h"

// Control flow that rulings of every game share: which units act, in what order, and where results go.
namespace referee {

using Act = FunctionRef<void(const Party&)>;

// What a house file adds to a built-in ruling.
class Additions {
public:
    virtual ~Additions() = default;
    [[nodiscard]] virtual Objections forbids(Context& c, const Cast& cast) const = 0;
    virtual void follow(Context& c, const Cast& cast, const Keys& keys) const = 0;
};

// An act is what some units do together, perhaps to other units. Every ruling does its work inside `act`,
// which applies a house file's additions and pays debts (debts.h). With `one_of_several`, the act belongs to
// one unit of a list, and its result keys go under units.ID.
//
// Objections are raised first. `deed` is not run if one stops the command, or in an inquiry. Returns false if
// the command was already refused, or if the unit was skipped in its list.
bool act(Context& c, const Cast& cast, bool one_of_several, FunctionRef<void()> deed);
inline void act(Context& c, const Cast& cast, FunctionRef<void()> deed) {
    act(c, cast, false, deed);
}
// As above, with `additions` in place of the command's own.
bool act(Context& c, const Cast& cast, bool one_of_several, const Additions* additions,
         FunctionRef<void()> deed);
// Wraps a rule that raises no objections of its own in a single act.
Rule as_one_act(void (*rule)(Context&));
// Records that a unit has used an allowance.
void spend(Battle& battle, const Unit& unit, const Allowance& allowance);
// Runs `part` as one unit's act.
void act_as(Context& c, const Party& party, bool one_of_several, Act part, const Party* target = nullptr);
// Runs an act for each of the operand's units that is not barred.
void each_able(Context& c, const Units& operand, Barred barred, Act act);
// As `each_able` on the unit operand or, if no unit is named, on each unit that owes the ruling.
void each_named_or_owing(Context& c, Barred barred, FunctionRef<bool(const Unit&)> owes, Act act);
// The option that a command must list if its rule calls `target_for`.
inline const Param<Takes::nothing> pair_off{
    {.name = "--each", .about = "pair them with the targets in order, going round again"}};
// The first target still standing. With --each, the search starts at the actor's index among `actors`.
std::optional<Party> target_for(Context& c, const Party& actor, const Units& actors, const Units& targets,
                                Barred no_target);
// Runs an act for each actor that is not barred, against its `target_for`.
void each_against(Context& c, const Units& actors, Barred barred, const Units& targets, Barred no_target,
                  FunctionRef<void(const Party& actor, const Party& target)> act);

// A `Command::in_turn` test: true when the first operand is a list of units.
bool when_a_list(const Battle& battle, const Action& given);

// Fires each firer in order, skipping a firer that has no target left. `shoot` returns an optional outcome,
// which is added to a `Total`. Targets are rechecked once `Total::may_have_fallen` is true.
template <class Total, class Shoot>
void fire_in_turn(Context& c, Barred cannot_fire, Barred no_target, const Shoot& shoot) {
    const bool several = c.given.is_list(operand::firer);
    Total total;
    for (const Party& firer : c.units.able(operand::firer, cannot_fire)) {
        if (total.may_have_fallen() && !c.units.any_standing(operand::target, no_target)) {
            c.aloud.remark("{} holds its fire: no target is left.", firer.id());
        } else if (const auto target = target_for(c, firer, operand::firer, operand::target, no_target)) {
            act_as(
                c, firer, several,
                [&](const Party&) {
                    if (const auto outcome = shoot(firer, *target)) total += *outcome;
                },
                &*target);
        } else if (c.refused()) {
            break;
        }
    }
    // A forecast covers each firer separately, so it has no total.
    if (several && !c.forecasting()) c.result.put_all(total);
}

// How a try at rallying went, and the state that it leaves the unit in.
struct Rallied {
    bool passed;
    Symbol state;
};

// Each unit tries to rally.
void rally_each(Context& c, Slot state, Barred barred,
                FunctionRef<std::optional<Rallied>(const Party&)> attempt);

// Bars a unit with no figures. Typing figures=N for one ruling does not revive a destroyed unit.
inline Bars no_figures(const Party& party, Field<int> figures) {
    return Bars().impossible(party[figures] == 0 || (*party.roster)[figures] == 0, "has no figures left");
}

}  // namespace referee
