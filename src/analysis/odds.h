#pragma once

#include "commands/play.h"
#include "dice/expression.h"

// Odds come from running a rule's own chance step over every outcome, so they cannot disagree with play.
// Beyond 200,000 outcomes they are sampled, from `seed`.
namespace referee {

// A ruling whose result is the spread of the real one's, with `exact` and `margin_of_error`.
Ruling odds_of(Tabletop& tabletop, const Call& call, std::uint64_t seed);
Ruling odds_of(const DiceExpression& dice, std::uint64_t seed);

}  // namespace referee
