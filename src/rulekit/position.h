#pragma once

#include "rulekit/context.h"

namespace referee {

// Reveals the unit, if it was hidden.
void break_ambush(Context& c, const Unit& unit);
// For a unit that moves: reveals it, and ends its `until_it_moves` circumstances and its field `cover`.
void leave_ground(Context& c, const Unit& unit, std::optional<Slot> cover);

}  // namespace referee
