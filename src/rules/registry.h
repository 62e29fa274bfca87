#pragma once

#include "rulekit/ruleset.h"

// The games, a folder each. A game has no I/O and knows no other: it is its unit's fields, its charts read
// from tables/GAME.toml, and a file for each command. A rule's numbers are all in its tables, where a house
// file can change them.
namespace referee {

// Every game that the program knows.
Rulesets all_rulesets();

}  // namespace referee
