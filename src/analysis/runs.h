#pragma once

#include <atomic>
#include <future>

#include "analysis/field_tally.h"
#include "base/per_thread.h"
#include "rulekit/context.h"

// What simulations share, with a script or without. Each run has its own generator, made from the seed and
// the run's number, and the tallies are whole counts, so the result does not depend on the threads.
namespace referee {

struct Runs {
    std::int64_t count = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    // Called now and then, on the caller's thread. False stops the simulation.
    FunctionRef<bool(std::int64_t done)> carry_on;

    [[nodiscard]] std::uint64_t seed_of(std::int64_t run) const {
        return Generator(seed, static_cast<std::uint64_t>(run)).next();
    }
};

// How one thread's runs ended.
class Endings {
public:
    explicit Endings(const Tabletop& start) : fields_(start.battle()) {}

    // `tabletop` is a copy of the start, with every change since then in its log.
    void count(const Tabletop& tabletop, const Simulation& run, bool threw_dice);
    // The spread of `status` at the end of all the runs, with `runs`, `idle` and `unplayed`.
    static Tree gather(const std::vector<const Endings*>& all, const Tabletop& start);

private:
    struct Times {
        std::int64_t runs = 0;
        std::int64_t latest_run = -1;
    };

    Spread spread_;
    FieldTally fields_;
    std::unordered_map<UnitId, Times, SymbolHash> attacks_;
    std::vector<Symbol> events_;
    std::int64_t runs_ = 0;
    bool threw_dice_ = false;
};

// Makes a player on each thread, and shares the runs among them. A `Player` has `play_run(run)`.
template <class Player, class Shared>
std::vector<std::unique_ptr<Player>> play_runs(const Runs& runs, const Shared& shared,
                                               std::atomic<bool>& stop, std::int64_t batch) {
    std::atomic<std::int64_t> claimed = 0;
    const auto work = [&] {
        const ThreadObjects own;
        // Made on its own thread, so that no two threads write to the same cache line.
        auto player = std::make_unique<Player>(shared);
        try {
            for (auto first = claimed.fetch_add(batch); first < runs.count && !stop;
                 first = claimed.fetch_add(batch)) {
                for (auto run = first; run < std::min(first + batch, runs.count); ++run)
                    player->play_run(run);
            }
        } catch (...) {
            stop = true;
            throw;
        }
        return player;
    };
    std::vector<std::future<std::unique_ptr<Player>>> threads;
    threads.reserve(static_cast<std::size_t>(runs.threads));
    for (int i = 0; i < runs.threads; ++i) threads.push_back(std::async(std::launch::async, work));
    std::vector<std::unique_ptr<Player>> players;
    for (auto& thread : threads) {
        while (thread.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (!runs.carry_on(std::min(claimed.load(), runs.count))) stop = true;
        }
        players.push_back(thread.get());
    }
    return players;
}

}  // namespace referee
