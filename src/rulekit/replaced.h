#pragma once

#include "rulekit/game.h"

// What is left of the shipped tables once a house file has replaced some rulings.
namespace referee {

// Whether every ruling that the node is a part of is now the user's.
bool is_replaced(const Game& game, const Node& node);

// The game's tables for a search: with the ways of asking for each rule, and without what is replaced.
// Questions about that lead to the user's ruling instead.
Node tables_in_play(const Game& game);

}  // namespace referee
