#pragma once

#include "session/job.h"

// The time between two battles.
namespace referee {

// Takes a house file's `rest` clauses for each survivor, with the battle's own dice. Give it a copy of the
// battle.
Ruling rest_survivors(Tabletop& tabletop);

// A scenario with the survivors of the battle at `path`, which is only read. `rest` is what became of them
// between.
struct NextBattle {
    Tabletop tabletop;
    Ruling rest;
};
NextBattle load_next_battle(Job& job, const std::string& name, const Strings& rosters,
                            const std::string& path);

}  // namespace referee
