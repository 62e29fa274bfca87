#pragma once

#include "battle/battle.h"
#include "rules/adf/regiment.h"

// Charges that have been declared and have yet to strike. A unit is in at most one.
namespace referee::adf {

struct DeclaredCharge {
    int number = 0;
    // The units that are still in it, in the order named.
    std::vector<const Unit*> attackers{};
    std::vector<const Unit*> defenders{};

    [[nodiscard]] bool can_strike() const { return !attackers.empty() && !defenders.empty(); }
    [[nodiscard]] bool has(const Unit& unit) const {
        return contains(attackers, &unit) || contains(defenders, &unit);
    }
    // "u1..3 against c1+c2"
    [[nodiscard]] std::string text() const;
};

// The earliest first.
std::vector<DeclaredCharge> declared_charges(const Battle& battle);
// The charge that a unit was declared in; its groups are empty if there is none.
DeclaredCharge charge_of(const Battle& battle, const Unit& unit);

void leave_charge(Battle& battle, const Unit& unit);
// Every unit of that charge leaves it.
void end_charge(Battle& battle, int number);

}  // namespace referee::adf
