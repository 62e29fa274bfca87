#pragma once

#include "rulekit/context.h"

namespace referee {

// It shows itself, if it was hidden.
void break_ambush(Context& c, const Unit& unit);
// It moves: out of hiding, and away from the circumstances that last until then. Cover is each game's own.
void leave_ground(Context& c, const Unit& unit);

}  // namespace referee
