#pragma once

#include "rulekit/game.h"
#include "text/csv.h"

// Units as a spreadsheet holds them: a row each, under their fields' names.
namespace referee {

// A row of a roster, in the shape of a [[unit]]. Each item's line and column are those of its cell.
struct RosterRow {
    Symbol file;
    Tree unit;
};

// Gives every row an id. `others` are the scenario's own [[unit]]s, which rows may refer to, and whose ids
// are taken.
std::vector<RosterRow> read_rosters(std::span<const CsvFile> files, const Game& game, const Tree& others,
                                    Problems& problems);

// The rows, headings first, that read back as these units.
std::vector<Strings> roster_rows(const Game& game, const std::vector<Unit>& units);

}  // namespace referee
