#pragma once

#include "rulekit/game.h"

namespace referee {

// Warns of units that can never arrive, and of conditions that can never hold. `file` is the scenario, as
// written.
void warn_of_the_impossible(const Game& game, const Battle& battle, const Tree& file, Symbol name,
                            Problems& problems);

}  // namespace referee
