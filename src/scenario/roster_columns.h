#pragma once

#include "rulekit/game.h"
#include "text/sheet.h"

namespace referee {

// The headings that a roster's columns may have.
Strings roster_headings(const Kind& unit_kind);

// The unit's key for each column; empty for a column that is left out. A column is known by its heading, or
// else by the words in it.
Strings read_columns(const Sheet& sheet, const Game& game, Problems& problems);

// A cell as a word of a field: "rifled musket" is rifled-musket. Empty for a dash, which means none.
std::string word_in(const Sheet::Cell& cell);

}  // namespace referee
