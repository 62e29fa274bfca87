#pragma once

#include "rulekit/ruleset.h"

// The games, a folder each. A game has no I/O and knows no other: it is its unit's fields, its charts read
// from tables/GAME.toml, and a file for each command. No number of a rule is in its C++, so a house file can
// change all.
namespace referee {

// Every game that the program knows.
Rulesets all_rulesets();

}  // namespace referee
