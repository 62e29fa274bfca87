#pragma once

#include "formula/formula.h"
#include "rulekit/game.h"

namespace referee {

// A list of tests on status keys, all of which must hold.
class Criteria {
public:
    enum class Of : std::uint8_t { victory, event };

    // Parses the list, with a cache, since a simulation tests it in every turn of every run.
    static const Criteria& read(const Game& game, const Value& list, Of of);
    // Fails if the test uses a key that this battle lacks, or uses a key with the wrong type.
    static void check(const Game& game, const Battle& battle, std::string_view test, Of of);

    // A test is false if its key has no value, as for a removed unit. With a `viewer`, a test is also false
    // if units hidden from that side could make it false.
    [[nodiscard]] bool hold(const Game& game, const Battle& battle, SideId viewer = {}) const;
    // The indexes of the tests that do not hold.
    [[nodiscard]] std::vector<std::size_t> unmet(const Game& game, const Battle& battle) const;
    // Whether a test names the unit, or counts what its side has left.
    [[nodiscard]] bool counts_on(const Unit& unit) const;
    [[nodiscard]] const std::vector<Formula>& tests() const { return tests_; }
    // The error, if a test could not be parsed, in which case the criteria never hold; otherwise empty.
    [[nodiscard]] const std::string& fault() const { return fault_; }

private:
    Of of_ = Of::victory;
    std::vector<Formula> tests_;
    std::string fault_;
};

}  // namespace referee
