#include "dice/enumerator.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace referee {

void Enumerator::spend(std::int64_t work) {
    allowance_.work -= work;
    if (allowance_.work < 0) throw TooMany{};
}

// `weigh` lists the branches with weights in any proportion. It runs only when a fork is first reached.
template <class Weigh>
int Enumerator::choose(Weigh weigh) {
    if (depth_ == known_) {
        if (known_ == forks_.size()) forks_.emplace_back();
        Fork& fork = forks_[known_++];
        fork.taken = 0;
        fork.branches.clear();
        weigh(fork.branches);
        spend(std::ssize(fork.branches));
        double sum = 0;
        for (const Branch& branch : fork.branches) sum += branch.chance;
        for (Branch& branch : fork.branches) branch.chance /= sum;
    }
    spend(1);
    const Fork& fork = forks_[depth_++];
    weight_ *= fork.branches[fork.taken].chance;
    return fork.branches[fork.taken].value;
}

bool Enumerator::advance() {
    while (known_ > 0 && ++forks_[known_ - 1].taken == forks_[known_ - 1].branches.size()) --known_;
    depth_ = 0;
    dice_used_ = 0;
    weight_ = 1;
    if (known_ > 0 && --allowance_.outcomes <= 0) throw TooMany{};
    return known_ > 0;
}

// Outwards from the likeliest value, so that no weight overflows however many dice there are.
template <class Ratio>
void Enumerator::weigh_from_mode(Branches& branches, int least, int mode, int most, Ratio next_over_this) {
    mode = std::clamp(mode, least, most);
    double weight = 1;
    for (int k = mode; k <= most; ++k) {
        branches.push_back({k, weight});
        if (k < most) weight *= next_over_this(k);
    }
    weight = 1;
    for (int k = mode - 1; k >= least; --k) {
        weight /= next_over_this(k);
        branches.push_back({k, weight});
    }
}

int Enumerator::binomial(int trials, double chance) {
    if (trials == 0 || chance <= 0) return 0;
    if (chance >= 1) return trials;
    return choose([&](Branches& branches) {
        weigh_from_mode(branches, 0, static_cast<int>(trials * chance), trials,
                        [&](int k) { return (trials - k) * chance / ((k + 1) * (1 - chance)); });
    });
}

int Enumerator::hypergeometric(int population, int marked, int drawn) {
    const int least = std::max(0, drawn - (population - marked));
    const int most = std::min(drawn, marked);
    if (least == most) return least;
    return choose([&](Branches& branches) {
        const auto mode = static_cast<int>(static_cast<double>(drawn) * marked / population);
        weigh_from_mode(branches, least, mode, most, [&](int k) {
            return static_cast<double>(marked - k) * (drawn - k) /
                   ((k + 1.0) * (population - marked - drawn + k + 1));
        });
    });
}

int Enumerator::total(const Throw& dice) {
    check_dice_limit(dice_used_ += dice.count);
    const auto sides = static_cast<std::size_t>(dice.die.sides);
    return dice.bonus() + choose([&](Branches& branches) {
               std::vector<double> chances{1};
               for (int die = 0; die < dice.count; ++die) {
                   spend(static_cast<std::int64_t>(chances.size() * sides / 16));
                   std::vector<double> next(chances.size() +
                                            static_cast<std::size_t>(dice.die.highest() - dice.die.lowest()));
                   for (std::size_t sum = 0; sum < chances.size(); ++sum) {
                       const double share = chances[sum] / dice.die.sides;
                       for (int side = 0; side < dice.die.sides; ++side)
                           next[sum + static_cast<std::size_t>(dice.die.face(side) - dice.die.lowest())] +=
                               share;
                   }
                   chances = std::move(next);
               }
               int sum = dice.count * dice.die.lowest();
               for (const double chance : chances) branches.push_back({sum++, chance});
           });
}

void Enumerator::faces(const Throw& dice, std::span<int> out) {
    for (int& face : out) face = total({.die = dice.die});
}

void Enumerator::count(const Throw& dice, std::span<const int> ceilings, std::span<int> out) {
    check_dice_limit(dice_used_ += dice.count);
    spend(std::ssize(ceilings) / 4);
    int dice_left = dice.count;
    int floor = 0;
    for (std::size_t i = 0; i < ceilings.size(); ++i) {
        const int faces_left = dice.die.sides - floor;
        const int ceiling = dice.die.sides_up_to(ceilings[i]);
        out[i] = faces_left > 0 ? binomial(dice_left, static_cast<double>(ceiling - floor) / faces_left) : 0;
        dice_left -= out[i];
        floor = ceiling;
    }
}

std::pair<int, int> Enumerator::duel(const Throw& first, const Throw& second, Verdict verdict) {
    const int sides = second.die.sides;
    // One pair of faces stands for all with its verdict. Leaving out the ties is what throwing again does.
    const int pair = choose([&](Branches& branches) {
        spend(std::int64_t{first.die.sides} * sides);
        std::map<int, Branch> by_verdict;
        for (int both = 0; both < first.die.sides * sides; ++both) {
            if (const auto result = verdict((both / sides) + 1, (both % sides) + 1)) {
                by_verdict.try_emplace(*result, Branch{both, 0}).first->second.chance += 1;
            }
        }
        for (const auto& [result, branch] : by_verdict) branches.push_back(branch);
    });
    return {(pair / sides) + 1, (pair % sides) + 1};
}

Drawn Enumerator::draw(const Pack& pack, int count) {
    check_dice_limit(count);
    if (!allowance_.cards && count > 0) throw TooMany{};
    Drawn drawn{.left = pack.left()};
    const EffectCounts* stock = &pack.left_by_effect();
    while (count > drawn.left) {
        for (std::size_t effect = 0; effect < most_effects; ++effect)
            drawn.by_effect[effect] += (*stock)[effect];
        count -= drawn.left;
        stock = &pack.full_by_effect();
        drawn.left = pack.size();
    }
    int population = drawn.left;
    drawn.left -= count;
    for (std::size_t effect = most_effects; effect-- > 0;) {
        const int taken = hypergeometric(population, (*stock)[effect], count);
        drawn.by_effect[effect] += taken;
        population -= (*stock)[effect];
        count -= taken;
    }
    return drawn;
}

}  // namespace referee
