#pragma once

#include "rulekit/game.h"

namespace referee {

// Reads a house file's formulas for the steps of a built-in ruling.
void read_changes(const Section& changes, const Command& row, const Game& game, Vocabulary& vocabulary,
                  Rulebook& book);

}  // namespace referee
