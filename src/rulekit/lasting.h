#pragma once

#include "rulekit/game.h"

// Circumstances that stay with a unit, so that they need not be typed in each ruling.
namespace referee {

// The unit's lasting circumstances. Fails if the tables lack one of them.
std::vector<Said> lasting_of(const Unit& unit, const Vocabulary& vocabulary);
// The circumstances that hold because another unit, such as an officer, is attached to `unit`.
std::vector<Circumstance> attached_to(const Game& game, const Battle& battle, const Unit& unit);
Value as_lasting(const std::vector<Said>& said);
// `lasting_of`, without the circumstances that `items` deny, exclude or repeat.
std::vector<Said> still_lasting(const Unit& unit, const Items& items, const Vocabulary& vocabulary);
// The assignments that `add` and `set` make: the items' fields, plus the unit's updated `lasting` field.
std::vector<Assignment> with_lasting(const Unit& unit, const Items& items, const Vocabulary& vocabulary);

}  // namespace referee
