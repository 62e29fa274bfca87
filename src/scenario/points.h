#pragma once

#include "rulekit/game.h"

namespace referee {

// A side's victory points: 0 if it has no formula for them, or one that cannot be worked out now.
Value points_of(const Game& game, const Battle& battle, SideId side);
// Whether the side's points depend only on what the viewer can see. `seen` is his copy of the battle.
bool sees_points(const Game& game, const Battle& seen, SideId side, SideId viewer);
// Fails if the formula has an error. With no battle, any id is accepted.
void check_points(const Game& game, const Battle* battle, std::string_view formula);
// A warning for each side whose points cannot be worked out.
Strings points_warnings(const Game& game, const Battle& battle);

}  // namespace referee
