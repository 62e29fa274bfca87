#pragma once

#include <map>
#include <mutex>

#include "commander/sandtable.h"

namespace referee {

// The sand table's answers that any thread has worked out. An answer depends only on its question, so it does
// not matter which thread asked first.
class SharedOdds {
public:
    // The same number for units that are alike, on every thread.
    std::size_t number_of(const Unit& unit, std::size_t hash) {
        const std::scoped_lock lock(mutex_);
        for (auto [known, end] = units_.equal_range(hash); known != end; ++known) {
            if (known->second.first == unit) return known->second.second;
        }
        return units_.emplace(hash, std::pair(unit, units_.size()))->second.second;
    }

    // Each unit's number and count, and the range in steps. Fire has no counts, and an assault no range.
    using Question = std::tuple<std::size_t, int, std::size_t, int, std::uint64_t>;
    Promise answer(const Question& question, FunctionRef<Promise()> work_out) {
        std::unique_lock lock(mutex_);
        if (const auto known = answers_.find(question); known != answers_.end()) return known->second;
        lock.unlock();
        const Promise promise = work_out();
        lock.lock();
        return answers_.try_emplace(question, promise).first->second;
    }

private:
    std::mutex mutex_;
    std::multimap<std::size_t, std::pair<Unit, std::size_t>> units_;
    std::map<Question, Promise> answers_;
};

}  // namespace referee
