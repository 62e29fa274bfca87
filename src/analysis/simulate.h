#pragma once

#include "analysis/runs.h"
#include "commands/script.h"
#include "commands/variations.h"

namespace referee {

struct Trial {
    Runs runs;
    const Variations& variations;
    std::size_t which_case;
    // The result of a line that is no rule, such as status or roll. It is called on any thread.
    FunctionRef<Attempt<Tree>(const CommandLine& line, Tabletop& tabletop, std::uint64_t seed)> answer;
};

// Plays a script many times from one start, and returns the spread of `status` at the end, with `runs`,
// the lines that were skipped and the units that were idle.
Tree simulate(const Tabletop& start, const Script& script, const Catalogue& catalogue, const Trial& trial);

}  // namespace referee
