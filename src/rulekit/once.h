#pragma once

#include <deque>

#include "base/per_thread.h"
#include "rulekit/game.h"

namespace referee {

// Memoizes `make` by `key`, such as the text of a formula, which a simulation meets in every turn of every
// run. The cache is per thread, and is cleared when the game changes.
template <class Made, class Key>
const Made& once_for(const Game& game, const Key& key, FunctionRef<Made()> make) {
    struct Known {
        std::deque<std::pair<Key, Made>> made;
        std::uint64_t game = 0;
    };
    auto& [known, known_game] = per_thread<Known>();
    if (std::exchange(known_game, game.serial()) != game.serial()) known.clear();
    const auto* found = find_by(known, key, &std::pair<Key, Made>::first);
    return (found != nullptr ? *found : known.emplace_back(key, make())).second;
}

}  // namespace referee
