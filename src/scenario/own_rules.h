#pragma once

#include "rulekit/game.h"
#include "tables/tables.h"

namespace referee {

// A battle's briefings, events, timers, counters and victory conditions as prose rules, a section of each, so
// that they can be looked up with the game's.
// They hold only what `viewer` may see. Even a secret timer's id is left out, unless it is among `asked`.
std::vector<Node> rules_in_prose(const Game& game, const Battle& whole, SideId viewer, const Strings& asked);

}  // namespace referee
