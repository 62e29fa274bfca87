#pragma once

#include "formula/formula.h"
#include "rulekit/game.h"

namespace referee {

// A list of tests on status keys, all of which must hold.
class Criteria {
public:
    enum class Of : std::uint8_t { victory, event };

    // A simulation judges every turn of every run, so each list is read once.
    static const Criteria& read(const Game& game, const Value& list, Of of);
    // Fails if a key is unknown in this battle, or the test makes no sense of it.
    static void check(const Game& game, const Battle& battle, std::string_view test, Of of);

    // A test of a key that has gone, as with a sound unit removed, does not hold. If the battle is a side's
    // view, nor does one that units out of its sight could make false.
    [[nodiscard]] bool hold(const Game& game, const Battle& battle, SideId viewer = {}) const;
    // The indexes of the tests that do not hold.
    [[nodiscard]] std::vector<std::size_t> unmet(const Game& game, const Battle& battle) const;
    // Whether a test names the unit, or counts what its side has left.
    [[nodiscard]] bool counts_on(const Unit& unit) const;
    [[nodiscard]] const std::vector<Formula>& tests() const { return tests_; }
    // Why it can never hold, if a test that makes no sense has got into a battle; otherwise empty.
    [[nodiscard]] const std::string& fault() const { return fault_; }

private:
    std::vector<Formula> tests_;
    std::string fault_;
};

}  // namespace referee
