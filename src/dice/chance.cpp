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

Pool Chance::pool(const Throw& dice, const Rethrow& again) {
    std::vector<int> shown(static_cast<std::size_t>(dice.count));
    Throw one_by_one = dice;
    one_by_one.listing = dice.listing == Listing::secret ? Listing::secret : Listing::each;
    faces(one_by_one, shown);
    // Throws each die again that shows from `least` to `most`, and adds the new face to `base`.
    const auto throw_again = [&](int least, int most, int base) {
        const auto is_due = [&](int face) { return face >= least && face <= most; };
        std::vector<int> fresh(static_cast<std::size_t>(std::ranges::count_if(shown, is_due)));
        if (fresh.empty()) return false;
        faces({.purpose = base > 0 ? "added" : "again",
               .die = dice.die,
               .count = static_cast<int>(fresh.size()),
               .by = dice.by,
               .hint = base > 0 ? "for each top face" : "the second throw",
               .listing = dice.listing == Listing::secret ? Listing::secret : Listing::pooled},
              fresh);
        auto next = fresh.begin();
        for (int& face : shown) face = is_due(face) ? base + *next++ : face;
        return true;
    };
    throw_again(again.least, again.most, 0);
    for (int top = dice.die.sides; top < again.highest(dice.die); top += dice.die.sides) {
        if (!throw_again(top, top, top)) break;
    }
    return Pool(std::move(shown));
}

void check_dice_limit(std::int64_t count) {
    if (count > limits::dice) {
        throw LimitError(fmt::format("that is beyond the limit of {} dice or cards a command", limits::dice));
    }
}

}  // namespace referee
