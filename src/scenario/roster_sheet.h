#pragma once

#include "rulekit/game.h"
#include "text/csv.h"

// Units as a spreadsheet holds them: a row each, under their fields' names.
namespace referee {

// A row of a roster, shaped as a [[unit]] is. Each item has its row for a line, and its column.
struct RosterRow {
    Symbol file;
    Tree unit;
};

// Every row has an id. `others` are the file's own [[unit]]s, which a row may name, and whose ids it must not
// be given.
std::vector<RosterRow> read_rosters(std::span<const Sheet> sheets, const Kind& unit_kind, const Tree& others,
                                    Problems& problems);

enum class Muster : std::uint8_t { as_it_stands, survivors };
// The rows, headings first, that read back as these units.
std::vector<Strings> roster_rows(const Game& game, const Battle& battle, Muster muster);

}  // namespace referee
