#pragma once

#include "rulekit/tabletop.h"

// The confidence intervals of a simulation's result.
namespace referee {

// Gives every side a win rate, and each rate its interval.
void add_win_intervals(Tree& winner, const Battle& battle, std::int64_t runs);

// Clamps each mean's interval to the values that its key of `status` can have. With few runs, an interval
// would otherwise include impossible values.
void keep_intervals_possible(Tree& result, const Tabletop& start);

}  // namespace referee
