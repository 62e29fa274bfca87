#pragma once

#include "rulekit/game.h"

namespace referee {

// A viewer who is on no side, and so sees only what every side may. No side can have this id.
inline const SideId onlooker{"all"};

// The battle without what a side must not see, as its fields declare (`Secrecy`). Everything shown to a side
// is made from this copy, so no page has to remember what to leave out.
Battle seen_by(const Game& game, const Battle& battle, SideId viewer);

}  // namespace referee
