#pragma once

#include <atomic>

#include "commands/script.h"

namespace referee {

struct Trial {
    std::int64_t runs = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    const std::atomic<bool>* stop = nullptr;
    FunctionRef<void(std::int64_t done)> progress;  // called now and then, on the caller's thread
};

// Plays a script many times from one start, and returns the spread of `status` at the end, with `runs`,
// `skipped` and `skipped_lines`. Each run has its own generator, made from the seed and the run's number, and
// the tallies are whole counts, so the result does not depend on the threads.
Tree simulate(const Tabletop& start, const Script& script, const Catalogue& catalogue, const Trial& trial);

}  // namespace referee
