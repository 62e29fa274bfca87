#pragma once

#include "commands/play.h"

namespace referee {

// What goes in place of a past entry.
struct Replacement {
    CommandLine line;
    Overrides house{};
};

// Who is asked for any dice that an amendment lacks, and what they have answered so far.
struct Asking {
    Strings answers{};
    Throwers throwers{};
};

struct Amendment {
    std::vector<Entry> entries;     // in place of the old ones, with their numbers
    Strings notes;                  // dice thrown afresh, and entries dropped or judged anew
    std::vector<UnitId> overtaken;  // units whose strength a later entry changes again
    std::vector<int> altered;       // the later entries whose result is now different
};

// Replaces the first of `past` (every entry from there to the latest), or with no replacement drops it, and
// replays the rest with the dice and cards that were announced. If it halts, the tabletop is left part-way.
Attempt<Amendment> amend(Tabletop& tabletop, const Catalogue& catalogue, const std::vector<Entry>& past,
                         const std::optional<Replacement>& replacement, const Asking& asking, bool force);

// Parses a past entry so that it can be played again. `tabletop` is the state before that entry.
ParsedCommand parse_entry(const Catalogue& catalogue, const Tabletop& tabletop, const Entry& entry);

}  // namespace referee
