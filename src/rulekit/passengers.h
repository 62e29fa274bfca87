#pragma once

#include "rulekit/context.h"

// A passenger is where its vehicle is: away while that is away, and hidden while that is hidden.
namespace referee {

// Applies the knock-on effects, for passengers or their vehicle, of a change to one unit's field.
void carry_passengers(Context& c, const Unit& unit, Slot changed);
// Brings units onto the table, and returns their ids. A passenger waits for a vehicle that is still away.
std::vector<UnitId> bring_on(Context& c, const std::vector<const Unit*>& units);
// Makes each passenger away or hidden if its vehicle is. For a battle that has just been read.
void seat_passengers(const Rules& rules, Battle& battle);

}  // namespace referee
