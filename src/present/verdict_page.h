#pragma once

#include "battle/battle.h"
#include "present/page.h"
#include "text/tree.h"

namespace referee {

// What the commander's games show, in a few sentences.
Page verdict_page(const Tree& result, const Battle& start, int last_turn);
// How many games lasted each number of turns.
Page lengths_page(const Tree& result);

}  // namespace referee
