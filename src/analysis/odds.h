#pragma once

#include "commands/play.h"
#include "formula/dice_formula.h"

// Questions about play that change nothing: odds here, the dice needed in need.h, and simulate.h. Each runs
// the rules themselves, so none can disagree with play. Odds run a rule's chance step over every outcome;
// beyond 200,000 they are sampled, from `seed`.
namespace referee {

// A ruling whose result is the spread of the real one's, with `exact` and `margin_of_error`.
Attempt<Ruling> odds_of(Tabletop& tabletop, const ParsedCommand& parsed, std::uint64_t seed);
Ruling odds_of(const DiceFormula& dice, std::uint64_t seed);

// The spread of each operand's fields, and of the counters, once all that follows from a ruling has been
// played. It has its own `exact` and `margin_of_error`.
enum class Care : std::uint8_t { rough, full };
Tree odds_of_the_end(Tabletop& tabletop, const ParsedCommand& parsed, std::uint64_t seed, Care care);

struct Likelihood {
    double chance = 0;
    bool exact = true;
};
// That a test of the battle holds once a command has been played. It is for a rough figure, so it is soon
// sampled.
Likelihood chance_after(const Tabletop& tabletop, const ParsedCommand& parsed, std::uint64_t seed,
                        FunctionRef<bool(const Tabletop&)> test);

}  // namespace referee
