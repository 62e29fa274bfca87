#include "rulekit/passengers.h"

#include "rulekit/position.h"

namespace referee {
namespace {

// Returns whether the passenger changed.
bool take_from_vehicle(Battle& battle, const Unit& passenger, const Unit& vehicle, Field<bool> flag) {
    if (!vehicle[flag] || passenger[flag]) return false;
    battle.set(passenger, flag, true);
    return true;
}

void bring_out_passengers(Context& c, const Unit& vehicle, Field<bool> flag) {
    const bool arrives = flag.slot == any_unit.away.slot;
    for (const Unit& unit : c.battle().units()) {
        if (!unit[flag] || c.game().rules().carrier(unit) != id_of(vehicle) || unit[any_unit.removed])
            continue;
        if (arrives && unit[any_unit.arrives] > c.battle().turn()) continue;
        c.battle().set(unit, flag, false);
        c.aloud.say("{} {} aboard {}.", id_of(unit), arrives ? "comes on" : "is seen", id_of(vehicle));
    }
}

}  // namespace

void carry_passengers(Context& c, const Unit& unit, Slot changed) {
    if (changed != any_unit.away.slot && changed != any_unit.hidden.slot &&
        unit.spec(changed).type != FieldType::unit)
        return;
    Battle& battle = c.battle();
    const Rules& rules = c.game().rules();
    const Unit* vehicle = battle.unit(rules.carrier(unit));
    // A passenger that shows itself gives its vehicle away.
    if (vehicle != nullptr && changed == any_unit.hidden.slot && !unit[any_unit.hidden])
        break_ambush(c, *vehicle);
    for (const Field<bool> flag : {any_unit.away, any_unit.hidden}) {
        const auto seat = [&](const Unit& passenger, const Unit& in) {
            if (take_from_vehicle(battle, passenger, in, flag))
                c.aloud.remark("{} is {}, aboard {}.", id_of(passenger), unit.spec(flag.slot).name,
                               id_of(in));
        };
        if (vehicle != nullptr) seat(unit, *vehicle);
        if (changed != flag.slot) continue;
        if (!unit[flag]) bring_out_passengers(c, unit, flag);
        for (const Unit& other : battle.units()) {
            if (rules.carrier(other) == id_of(unit)) seat(other, unit);
        }
    }
}

std::vector<UnitId> bring_on(Context& c, const std::vector<const Unit*>& units) {
    std::vector<UnitId> ids;
    for (const Unit* unit : units) {
        const Unit* vehicle = c.battle().unit(c.game().rules().carrier(*unit));
        if (vehicle != nullptr && (*vehicle)[any_unit.away] && !contains(units, vehicle)) continue;
        c.battle().set(*unit, any_unit.away, false);
        ids.push_back(id_of(*unit));
    }
    return ids;
}

void seat_passengers(const Rules& rules, Battle& battle) {
    // Repeat until nothing changes, since a vehicle may itself be carried.
    for (bool changed = true; std::exchange(changed, false);) {
        for (const Unit& unit : battle.units()) {
            const Unit* vehicle = rules.carrier(unit).empty() ? nullptr : battle.unit(rules.carrier(unit));
            for (const Field<bool> flag : {any_unit.away, any_unit.hidden})
                changed = (vehicle != nullptr && take_from_vehicle(battle, unit, *vehicle, flag)) || changed;
        }
    }
}

}  // namespace referee
