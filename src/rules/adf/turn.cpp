#include "rules/adf/rules.h"

namespace referee::adf {
namespace {

std::string group_text(const std::vector<const Unit*>& units) {
    return join(as_runs(each(units, [](const Unit* unit) { return unit->id().str(); })), "+");
}

// The side that is active in this phase, if the battle has one for it.
std::optional<SideId> active_side(const Rules& rules, const Battle& battle) {
    const auto place = static_cast<std::size_t>(std::ranges::find(rules.phases(), Symbol(battle.phase())) -
                                                rules.phases().begin());
    const std::vector<SideId> sides = battle.sides();
    return place < sides.size() ? std::optional(sides[place]) : std::nullopt;
}

}  // namespace

std::vector<const Unit*> declared_group(const Battle& battle, Group group) {
    std::vector<const Unit*> units;
    for (const Unit& unit : battle.units()) {
        const bool attacking = unit[regiment.charging];
        if (unit[regiment.charge_place] == 0 || unit[regiment.figures] == 0 || !is_on_table(unit) ||
            attacking != (group == Group::attackers))
            continue;
        if (!attacking || unit[regiment.state] != routed) units.push_back(&unit);
    }
    std::ranges::stable_sort(units, {}, [](const Unit* unit) { return (*unit)[regiment.charge_place]; });
    return units;
}

void leave_charge(Battle& battle, const Unit& unit) {
    for (const Slot slot : {regiment.charging.slot, regiment.charge_place.slot, regiment.charge_items.slot}) {
        battle.set(unit, slot, unit.spec(slot).initial);
    }
}

void end_charge(Battle& battle) {
    for (const Unit& unit : battle.units()) leave_charge(battle, unit);
}

Strings DeadlyField::notices(const Battle& battle) const {
    const auto side = active_side(*this, battle);
    return side ? Strings{fmt::format("Side {} is active.", *side)} : Strings{};
}

std::vector<Owed> DeadlyField::owed(const Battle& battle) const {
    std::vector<Owed> owed;
    for (const Unit& unit : battle.units()) {
        if (owes_check(unit))
            owed.push_back({{"morale", unit.id().str()},
                            "lost a figure to fire",
                            &unit,
                            [](Battle& its, const Record& of) { its.set(of, regiment.owes_check, false); },
                            true});
    }
    const auto attackers = declared_group(battle, Group::attackers);
    const auto defenders = declared_group(battle, Group::defenders);
    if (!attackers.empty() && !defenders.empty()) {
        owed.push_back({{"charge-impact"},
                        fmt::format("{} against {}", group_text(attackers), group_text(defenders)),
                        attackers.front(),
                        [](Battle& its, const Record& /*of*/) { end_charge(its); }});
    }
    for (const Unit& unit : battle.units()) {
        if (unit[regiment.owes_rally] && unit[regiment.state] == routed && is_on_table(unit))
            owed.push_back(
                {.words = {"rally", unit.id().str()},
                 .why = "routed: it runs, then tries",
                 .of = &unit,
                 .let_go = [](Battle& its, const Record& of) { its.set(of, regiment.owes_rally, false); },
                 .joins = true,
                 .since = 2});
    }
    return owed;
}

bool DeadlyField::has_to_act(const Battle& battle, const Unit& unit) const {
    return unit[regiment.figures] > 0 && unit[regiment.type] != general &&
           unit[regiment.side] == active_side(*this, battle) && unit[regiment.actions] < charts.actions();
}

void DeadlyField::begin_phase(Context& c) const {
    const auto side = active_side(*this, c.battle());
    for (const Unit& unit : c.battle().units()) {
        c.battle().set(unit, regiment.actions, 0);
        c.battle().set(unit, regiment.acted, false);
        c.battle().set(
            unit, regiment.owes_rally,
            unit[regiment.state] == routed && unit[regiment.side] == side && unit[regiment.type] != general);
    }
    if (side) c.aloud.say("Side {} is active, with {} a unit.", *side, counted(charts.actions(), "action"));
}

void DeadlyField::end_turn(Context& c) const {
    for (const Unit& unit : c.battle().units()) {
        c.battle().set(unit, regiment.owes_check, false);
        leave_charge(c.battle(), unit);
    }
}

}  // namespace referee::adf
