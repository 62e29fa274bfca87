#pragma once

#include "rulekit/game.h"

// Circumstances that stay with a unit, so that they need not be typed in each ruling.
namespace referee {

// A unit's own. Fails if the tables have no such word.
std::vector<Said> lasting_of(const Unit& unit, const Vocabulary& vocabulary);
// Those that hold because another unit is attached to it.
std::vector<Circumstance> attached_to(const Game& game, const Battle& battle, const Unit& unit);
Value as_lasting(const std::vector<Said>& said);
// The same without those that the items deny, exclude or say again.
std::vector<Said> still_lasting(const Unit& unit, const Items& items, const Vocabulary& vocabulary);
// What `add` and `set` make of items for this unit: their fields, with their circumstances as one more.
std::vector<Assignment> with_lasting(const Unit& unit, const Items& items, const Vocabulary& vocabulary);

}  // namespace referee
