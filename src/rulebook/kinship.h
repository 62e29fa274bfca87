#pragma once

#include "rulebook/scene.h"

// What a house file's ruling takes from the built-in one that it replaces, or counts as.
namespace referee {

// `row` must have its name, chart and operands. `replaced` may be null.
void inherit(Command& row, const Command* replaced, const Section& counts_as, const Game& game,
             Vocabulary& vocabulary);

// A distance that the working looks up with band() may be typed as one of that chart's columns.
void take_own_bands(Command& row, const RulingNames& names);

}  // namespace referee
