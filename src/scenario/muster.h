#pragma once

#include "rulekit/tabletop.h"

// A battle's units as they leave it, for a spreadsheet or for the next battle.
namespace referee {

enum class Muster : std::uint8_t { as_it_stands, survivors };
// Copies of the units, with no link to a unit that is left out.
std::vector<Unit> muster(const Game& game, const Battle& battle, Muster which);

bool survives(const Game& game, const Unit& unit);
// The fields that mean something outside the unit's battle.
std::vector<Assignment> lasting_fields(const Game& game, const Unit& unit);

// Whether a scenario gives that field of one of its units.
using Stated = FunctionRef<bool(const Unit&, Slot)>;
// Brings the units of an earlier battle, and the counters that carry, into a scenario that has just been
// read.
void carry_over(const Tabletop& earlier, const Game& game, Battle& battle, Stated stated, Problems& problems);

}  // namespace referee
