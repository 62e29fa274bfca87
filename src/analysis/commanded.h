#pragma once

#include "analysis/runs.h"
#include "commander/commander.h"
#include "rulekit/ruling.h"

// Simulation with no script: the commander plays both sides.
namespace referee {

struct Commanded {
    Tree result;               // as a script's, with `spread`, `tempers_matter` and `turns`
    std::int64_t typical = 0;  // a run with the likeliest winner, and of middling length
};
Commanded simulate(const Setup& setup, const Runs& runs);

// One of those runs, played again as a battle: how it starts, and then each of its entries.
struct RecordedGame {
    Tabletop start;
    Entry opening;
    std::vector<Entry> entries;
};
RecordedGame record_game(const Setup& setup, const Runs& runs, std::int64_t run);

// Where units went and fell in the first few runs.
Trail trail_of(const Setup& setup, const Runs& runs);

}  // namespace referee
