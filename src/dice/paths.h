#pragma once

#include <map>
#include <vector>

#include "dice/chance.h"

namespace referee {

// One way for a draw or an iteration to end. An iteration's `numbers` are its state and then its tallies, in
// the order of its `Course`.
struct Ending {
    std::vector<int> numbers;
    double chance;
};

// One value of a number, and its chance.
struct Share {
    int value;
    double chance;
};
using Shares = std::vector<Share>;

// Adds a few endings in which each of `numbers` has its true marginal distribution. The joint distribution of
// two numbers is not preserved. Each ending's numbers begin with `state`.
void add_endings(std::vector<Ending>& endings, const std::vector<int>& state, std::vector<Shares> numbers);

// The paths of an iteration after the same number of steps, with paths in the same state merged.
class Paths {
public:
    // The chance of being in one state, and of being there with each value of each tally.
    struct Bundle {
        double chance = 0;
        std::vector<std::vector<double>> tallies{};
    };

    // The single path before the first step.
    static Paths start_of(const Course& course);
    // Puts the course in a state, with its tallies at 0.
    static void enter(const Course& course, const std::vector<int>& state);

    [[nodiscard]] const std::map<std::vector<int>, Bundle>& bundles() const { return bundles_; }
    // Extends the paths of `from` by one step, which had probability `chance` and left `course` as it is now.
    // Returns the work done.
    std::int64_t add(const Bundle& from, double chance, const Course& course);

    [[nodiscard]] std::vector<Ending> endings() const;

private:
    std::map<std::vector<int>, Bundle> bundles_;
    std::vector<int> state_;  // a member only to reuse its memory
};

}  // namespace referee
