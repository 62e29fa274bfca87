#pragma once

#include "commands/script.h"
#include "commands/variations.h"

namespace referee {

struct Trial {
    std::int64_t runs = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    // Called now and then, on the caller's thread. False stops the simulation.
    FunctionRef<bool(std::int64_t done)> carry_on;
    const Variations& variations;
    std::size_t which_case;
    // The result of a line that is no rule, such as status or roll. It is called on any thread.
    FunctionRef<Attempt<Tree>(const CommandLine& line, Tabletop& tabletop, std::uint64_t seed)> answer;
};

// Plays a script many times from one start, and returns the spread of `status` at the end, with `runs`,
// the lines that were skipped and the units that were idle. Each run has its own generator, made from the
// seed and the run's number, and the tallies are whole counts, so the result does not depend on the threads.
Tree simulate(const Tabletop& start, const Script& script, const Catalogue& catalogue, const Trial& trial);

}  // namespace referee
