#pragma once

#include "rulekit/tabletop.h"

// The confidence intervals of a simulation's result.
namespace referee {

// Gives every side a win rate, and each rate its interval.
void add_win_intervals(Tree& winner, const Battle& battle, std::int64_t runs);

// Widens each mean's interval where its runs are too alike for Student's, and cuts it to what is possible.
void finish_intervals(Tree& result, const Tabletop& start, std::int64_t runs);

}  // namespace referee
