#pragma once

#include "rulekit/game.h"

namespace referee {

// Warns of units that can never arrive, and of conditions that can never hold. `file` is the scenario, as
// written, and `scripted` the outlines of the lines that its events and house rules may play.
void warn_of_the_impossible(const Game& game, const Battle& battle, std::span<const Action> scripted,
                            const Tree& file, Symbol name, Problems& problems);

}  // namespace referee
