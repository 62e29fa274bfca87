#include "dice/chance.h"

#include <algorithm>
#include <numeric>

#include "base/error.h"
#include "base/limits.h"

namespace referee {

void Chance::iterate(const Course& /*course*/, Iteration step) {
    for (bool more = true; more;) more = step(*this);
}

int Chance::kept(const Throw& dice, int keep, End end) {
    if (keep >= dice.count) return total(dice);
    std::vector<int> ceilings(static_cast<std::size_t>(dice.die.sides));
    std::iota(ceilings.begin(), ceilings.end(), 1);
    std::vector<int> counts(ceilings.size());
    Throw one_by_one = dice;
    one_by_one.listing = Listing::each;
    count(one_by_one, ceilings, counts);
    int sum = dice.bonus();
    for (std::size_t step = 0; step < counts.size(); ++step) {
        const std::size_t face = end == End::lowest ? step : counts.size() - 1 - step;
        const int taken = std::min(keep, counts[face]);
        sum += taken * ceilings[face];
        keep -= taken;
    }
    return sum;
}

void check_dice_limit(std::int64_t count) {
    if (count > limits::dice) {
        throw LimitError(fmt::format("that is beyond the limit of {} dice or cards a command", limits::dice));
    }
}

}  // namespace referee
