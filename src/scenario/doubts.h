#pragma once

#include "rulekit/game.h"

namespace referee {

// Whether any line of the battle's events or house rulings is an `add`.
bool may_add_units(const Battle& battle);

// Warns of units that can never arrive, and of conditions that can never hold. `file` is the scenario, as
// written.
void warn_of_the_impossible(const Game& game, const Battle& battle, const Tree& file, Symbol name,
                            Problems& problems);

}  // namespace referee
