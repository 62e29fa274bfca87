#pragma once

#include "rulekit/context.h"

// A passenger is where its vehicle is: away while that is away, and hidden while that is hidden.
namespace referee {

// What follows for passengers, or for their vehicle, from a change to one unit's field.
void carry_passengers(Context& c, const Unit& unit, Slot changed);
// Brings units on, and returns those that came. A passenger waits for a vehicle that is still away.
std::vector<UnitId> bring_on(Context& c, const std::vector<const Unit*>& units);
// Seats the passengers of a whole battle that has just been read.
void seat_passengers(const Rules& rules, Battle& battle);

}  // namespace referee
