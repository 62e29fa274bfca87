#include "rules/adf/declared.h"

#include "text/names.h"

namespace referee::adf {

std::string DeclaredCharge::text() const {
    const auto group = [](const std::vector<const Unit*>& units) {
        return join(as_runs(each(units, [](const Unit* unit) { return unit->id().str(); })), "+");
    };
    return fmt::format("{} against {}", group(attackers), group(defenders));
}

std::vector<DeclaredCharge> declared_charges(const Battle& battle) {
    std::vector<DeclaredCharge> charges;
    for (const Unit& unit : battle.units()) {
        if (unit[regiment.charge_place] == 0) continue;
        DeclaredCharge* known = find_by(charges, unit[regiment.charge_number], &DeclaredCharge::number);
        DeclaredCharge& charge =
            known != nullptr ? *known : charges.emplace_back(DeclaredCharge{unit[regiment.charge_number]});
        const bool attacking = unit[regiment.charging];
        if (unit[regiment.figures] == 0 || unit[regiment.type] == general || !is_on_table(unit) ||
            (attacking && unit[regiment.state] == routed))
            continue;
        std::vector<const Unit*>& group = attacking ? charge.attackers : charge.defenders;
        const auto place = [](const Unit* member) { return (*member)[regiment.charge_place]; };
        group.insert(std::ranges::upper_bound(group, place(&unit), {}, place), &unit);
    }
    std::ranges::sort(charges, {}, &DeclaredCharge::number);
    return charges;
}

DeclaredCharge charge_of(const Battle& battle, const Unit& unit) {
    if (unit[regiment.charge_place] == 0) return {};
    const std::vector<DeclaredCharge> charges = declared_charges(battle);
    return *find_by(charges, unit[regiment.charge_number], &DeclaredCharge::number);
}

void leave_charge(Battle& battle, const Unit& unit) {
    for (const Slot slot : {regiment.charging.slot, regiment.charge_number.slot, regiment.charge_place.slot,
                            regiment.charge_items.slot})
        battle.set(unit, slot, unit.spec(slot).initial);
}

void end_charge(Battle& battle, int number) {
    for (const Unit& unit : battle.units()) {
        if (unit[regiment.charge_place] > 0 && unit[regiment.charge_number] == number)
            leave_charge(battle, unit);
    }
}

}  // namespace referee::adf
