#pragma once

#include "rulekit/position.h"

// The shapes that rulings of every game have: who acts, in what order, and where each one's results go.
namespace referee {

using Act = FunctionRef<void(const Party&)>;

// What a house file adds to a built-in ruling.
class Additions {
public:
    virtual ~Additions() = default;
    [[nodiscard]] virtual Objections forbids(Context& c, const Cast& cast) const = 0;
    virtual void follow(Context& c, const Cast& cast, const Keys& keys) const = 0;
};

// Every ruling does its work inside an act, which is what lets a house file add to it, and what pays a debt.
// An act is what some units do together, perhaps to some others. If it is one unit's, among several that take
// the ruling in turn, its keys go under units.ID.
//
// The act's objections are raised first. The deed is not run if one of them stops the command, or in an
// inquiry. Returns false if a list passed over the unit.
bool act(Context& c, const Cast& cast, bool one_of_several, FunctionRef<void()> deed);
inline void act(Context& c, const Cast& cast, FunctionRef<void()> deed) {
    act(c, cast, false, deed);
}
// The same with other additions than the command's own.
bool act(Context& c, const Cast& cast, bool one_of_several, const Additions* additions,
         FunctionRef<void()> deed);
// A whole rule that has no objections of its own, as one act.
Rule as_one_act(void (*rule)(Context&));
// Records that a unit has used an allowance.
void spend(Battle& battle, const Unit& unit, const Allowance& allowance);
// One unit's part in a ruling.
void act_as(Context& c, const Party& party, bool one_of_several, Act part, const Party* target = nullptr);
// Each unit of an operand that may act.
void each_able(Context& c, const Units& operand, Barred barred, Act act);
// The same or, if none is named, each unit that owes the ruling.
void each_named_or_owing(Context& c, Barred barred, FunctionRef<bool(const Unit&)> owes, Act act);
// For each row that uses `target_for`.
inline const Param<Takes::nothing> pair_off{
    {.name = "--each", .about = "pair them with the targets in order, going round again"}};
// The first target still standing; with --each, the first from the actor's own place in his list.
std::optional<Party> target_for(Context& c, const Party& actor, const Units& actors, const Units& targets,
                                Barred no_target);
// Each that may act, against its target.
void each_against(Context& c, const Units& actors, Barred barred, const Units& targets, Barred no_target,
                  FunctionRef<void(const Party& actor, const Party& target)> act);

// For a row's `in_turn`, where the units of a list always meet what the last one left.
bool when_a_list(const Battle& battle, const Action& given);

// Firers in turn: each meets what the last left, and holds its fire if that is nothing. `shoot` gives an
// optional outcome, which is added to the `Total`; the total says whether a target `may_have_fallen`.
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
        }
    }
    // A forecast of each firer alone cannot give their sum.
    if (several && !c.forecasting()) c.result.put_all(total);
}

// How a try at rallying went, and the state that it leaves the unit in.
struct Rallied {
    bool passed;
    Symbol state;
};

// Each unit tries to rally. `steady` bars one that has no need to, except in a quick ruling, where a unit is
// taken to need it.
void rally_each(Context& c, Slot state, Barred out, Barred steady,
                FunctionRef<std::optional<Rallied>(const Party&)> attempt);

// For games that count figures. Figures supposed for one ruling do not bring back a unit that is lost.
inline Bars no_figures(const Party& party, Field<int> figures) {
    return Bars().impossible(party[figures] == 0 || (*party.roster)[figures] == 0, "has no figures left");
}

}  // namespace referee
