#include "dice/paths.h"

#include <algorithm>

#include "base/strings.h"

namespace referee {
namespace {

Shares shares_of(const std::vector<double>& chances) {
    Shares shares;
    for (const double chance : chances) shares.push_back({static_cast<int>(shares.size()), chance});
    return shares;
}

}  // namespace

void add_endings(std::vector<Ending>& endings, const std::vector<int>& state, std::vector<Shares> numbers) {
    for (Shares& shares : numbers) {
        std::erase_if(shares, [](const Share& share) { return share.chance <= 0; });
        // The rarest values sort last and are taken first, so that rounding error falls on the likeliest.
        std::ranges::sort(shares, std::greater{},
                          [](const Share& share) { return std::pair(share.chance, share.value); });
    }
    // Each ending takes the next value of every number, with the smallest chance that any of them has left.
    while (std::ranges::none_of(numbers, &Shares::empty)) {
        Ending& ending = endings.emplace_back(Ending{state, 1});
        ending.numbers.reserve(state.size() + numbers.size());
        for (const Shares& shares : numbers) ending.chance = std::min(ending.chance, shares.back().chance);
        for (Shares& shares : numbers) {
            ending.numbers.push_back(shares.back().value);
            shares.back().chance -= ending.chance;
            if (shares.back().chance <= 0) shares.pop_back();
        }
    }
}

Paths Paths::start_of(const Course& course) {
    Paths paths;
    paths.add({1, std::vector<std::vector<double>>(course.tallies.size(), {1})}, 1, course);
    return paths;
}

void Paths::enter(const Course& course, const std::vector<int>& state) {
    for (std::size_t i = 0; i < state.size(); ++i) *course.state[i] = state[i];
    for (int* tally : course.tallies) *tally = 0;
}

std::int64_t Paths::add(const Bundle& from, double chance, const Course& course) {
    state_.clear();
    for (const int* number : course.state) state_.push_back(*number);
    Bundle& to = bundles_[state_];
    to.chance += from.chance * chance;
    to.tallies.resize(from.tallies.size());
    std::size_t values = 0;
    std::size_t new_values = 0;
    for (std::size_t i = 0; i < from.tallies.size(); ++i) {
        const auto added = static_cast<std::size_t>(*course.tallies[i]);
        const std::vector<double>& before = from.tallies[i];
        std::vector<double>& after = to.tallies[i];
        const std::size_t size = std::max(after.size(), before.size() + added);
        new_values += size - after.size();
        after.resize(size);
        for (std::size_t value = 0; value < before.size(); ++value)
            after[value + added] += before[value] * chance;
        values += after.size();
    }
    // Each newly stored value counts as a whole unit of work, so the work limit also bounds the memory.
    constexpr std::size_t values_a_step = 16;
    return static_cast<std::int64_t>(state_.size() + new_values + (values / values_a_step));
}

std::vector<Ending> Paths::endings() const {
    std::vector<Ending> endings;
    for (const auto& [state, bundle] : bundles_) {
        if (bundle.tallies.empty()) {
            endings.push_back({state, bundle.chance});
        } else {
            add_endings(endings, state, each<Shares>(bundle.tallies, shares_of));
        }
    }
    return endings;
}

}  // namespace referee
