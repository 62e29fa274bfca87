#pragma once

#include "commands/catalogue.h"

namespace referee {

// Reads "10 regular rifles at soft cover 30" as "10,regular-rifle soft 30", and "red blue 15 cm" with its
// distance as one operand. Returns nullopt if the operands are not a sentence, or are valid as typed (a unit
// may be called "at", and v may be short for van). With a `roster` the words name units; without one they
// describe units.
std::optional<Strings> read_sentence(const Command& command, const Strings& operands, const Game& game,
                                     const Battle* roster);
// A quick test that needs no battle: if it is false, `read_sentence` gives nothing.
bool may_be_sentence(const Command& command, const Strings& operands);

}  // namespace referee
