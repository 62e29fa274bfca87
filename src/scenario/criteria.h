#pragma once

#include "formula/expectation.h"
#include "rulekit/game.h"

namespace referee {

// A list of tests on status keys, parsed once.
class Criteria {
public:
    explicit Criteria(const Value& list);
    // A test of a key that has gone, as with a sound unit removed, does not hold. If the battle is a side's
    // view, nor does one that units out of its sight could make false.
    [[nodiscard]] bool hold(const Game& game, const Battle& battle, SideId viewer = {}) const;
    // Fails if a key is unknown or a test makes no sense of it.
    void check(const Game& game, const Battle& battle) const;
    // Whether a test names the unit, or counts what its side has left.
    [[nodiscard]] bool counts_on(const Unit& unit) const;
    // A test that can never hold, but that release 1 let into a battle; null if there is none.
    [[nodiscard]] const Expectation* percentage() const {
        return find_by(tests_, true, &Expectation::is_percentage);
    }

private:
    std::vector<Expectation> tests_;
    std::vector<Strings> paths_;
};

}  // namespace referee
