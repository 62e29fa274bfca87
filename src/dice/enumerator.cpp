#include "dice/enumerator.h"

#include <algorithm>

namespace referee {
namespace {

void make_chances(Shares& weights) {
    double sum = 0;
    for (const Share& share : weights) sum += share.chance;
    for (Share& share : weights) share.chance /= sum;
}

}  // namespace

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
        make_chances(fork.branches);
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

// Works outwards from the likeliest value, so that no weight overflows however many dice there are.
template <class Ratio>
void Enumerator::weigh_from_mode(Shares& branches, int least, int mode, int most, Ratio next_over_this) {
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
    return choose([&](Shares& branches) {
        weigh_from_mode(branches, 0, static_cast<int>(trials * chance), trials,
                        [&](int k) { return (trials - k) * chance / ((k + 1) * (1 - chance)); });
    });
}

Shares Enumerator::hypergeometric(int population, int marked, int drawn) {
    Shares shares;
    const auto mode = static_cast<int>(static_cast<double>(drawn) * marked / std::max(population, 1));
    weigh_from_mode(shares, std::max(0, drawn - (population - marked)), mode, std::min(drawn, marked),
                    [&](int k) {
                        return static_cast<double>(marked - k) * (drawn - k) /
                               ((k + 1.0) * (population - marked - drawn + k + 1));
                    });
    make_chances(shares);
    return shares;
}

const std::vector<int>& Enumerator::choose_ending(FunctionRef<std::vector<Ending>()> find) {
    const int taken = choose([&](Shares& branches) {
        for (const Ending& ending : forks_[depth_].endings = find())
            branches.push_back({static_cast<int>(branches.size()), ending.chance});
    });
    return forks_[depth_ - 1].endings[static_cast<std::size_t>(taken)].numbers;
}

int Enumerator::sum_of(int dice, int faces, FunctionRef<double(int)> weight, double negligible) {
    return choose([&](Shares& branches) {
        Shares die;
        for (int face = 0; face < faces; ++face) die.push_back({face, weight(face)});
        make_chances(die);
        std::vector<double> chances{1};
        for (int thrown = 0; thrown < dice; ++thrown) {
            spend(static_cast<std::int64_t>(chances.size() * die.size() / 16));
            std::vector<double> next(chances.size() + die.size() - 1);
            for (std::size_t sum = 0; sum < chances.size(); ++sum) {
                for (std::size_t face = 0; face < die.size(); ++face)
                    next[sum + face] += chances[sum] * die[face].chance;
            }
            while (next.back() <= negligible) next.pop_back();
            chances = std::move(next);
        }
        for (std::size_t sum = 0; sum < chances.size(); ++sum) {
            if (chances[sum] > 0) branches.push_back({static_cast<int>(sum), chances[sum]});
        }
    });
}

int Enumerator::total(const Throw& dice) {
    check_dice_limit(dice_used_ += dice.count);
    const Die die = dice.die;
    const auto sides_showing = [&](int place) {
        return die.sides_up_to(die.lowest() + place) - die.sides_up_to(die.lowest() + place - 1);
    };
    return dice.bonus() + (dice.count * die.lowest()) +
           sum_of(dice.count, die.highest() - die.lowest() + 1, sides_showing);
}

Pool Enumerator::pool(const Throw& dice, const Rethrow& again) {
    check_dice_limit(dice_used_ += dice.count);
    return {*this, dice, again};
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
    // One pair of faces stands for all pairs with its verdict. Omitting ties equals throwing them again.
    const int pair = choose([&](Shares& branches) {
        spend(std::int64_t{first.die.sides} * sides);
        std::vector<int> verdicts;
        for (int both = 0; both < first.die.sides * sides; ++both) {
            const auto result = verdict((both / sides) + 1, (both % sides) + 1);
            if (!result) continue;
            const auto place =
                static_cast<std::size_t>(std::ranges::find(verdicts, *result) - verdicts.begin());
            if (place == verdicts.size()) {
                verdicts.push_back(*result);
                branches.push_back({both, 0});
            }
            branches[place].chance += 1;
        }
    });
    return {(pair / sides) + 1, (pair % sides) + 1};
}

void Enumerator::iterate(const Course& course, Iteration step) {
    if (!allowance_.keys_only) return Chance::iterate(course, step);
    merge_paths(course, [&](Enumerator& inner) { return step(inner); });
}

// The whole iteration is one fork. Its branches are found a step at a time, by enumerating the step from each
// state.
void Enumerator::merge_paths(const Course& course, FunctionRef<bool(Enumerator&)> step) {
    const auto find = [&] {
        Enumerator inner({allowance_.work, allowance_.work});
        Paths ended;
        for (Paths going = Paths::start_of(course); !going.bundles().empty();) {
            Paths next;
            for (const auto& [state, bundle] : going.bundles()) {
                for (bool more = true; more; more = inner.advance()) {
                    Paths::enter(course, state);
                    Paths& after = step(inner) ? next : ended;
                    inner.spend(after.add(bundle, inner.weight(), course));
                }
            }
            std::swap(going, next);
        }
        allowance_.work = inner.allowance_.work;
        return ended.endings();
    };
    auto number = choose_ending(find).begin();
    for (int* part : course.state) *part = *number++;
    for (int* tally : course.tallies) *tally = *number++;
}

// Counts the dice that show each side in turn, from the end that is kept, until `keep` dice are taken.
int Enumerator::kept(const Throw& dice, int keep, End end) {
    if (keep >= dice.count) return total(dice);
    check_dice_limit(dice_used_ += dice.count);
    int sides_left = dice.die.sides;
    int taken = 0;
    int sum = 0;
    merge_paths({{&sides_left, &taken}, {&sum}}, [&](Enumerator& inner) {
        const int showing = std::min(keep - taken, inner.binomial(dice.count - taken, 1.0 / sides_left));
        sum += showing * dice.die.face(end == End::highest ? sides_left - 1 : dice.die.sides - sides_left);
        taken += showing;
        sides_left = taken < keep ? sides_left - 1 : 0;
        return taken < keep;
    });
    return sum + dice.bonus();
}

Drawn Enumerator::draw(const Pack& pack, int count) {
    check_dice_limit(count);
    if (!allowance_.keys_only && count > 0) throw TooMany{};
    Drawn drawn{.left = pack.left()};
    const EffectCounts* stock = &pack.left_by_effect();
    while (count > drawn.left) {
        for (std::size_t effect = 0; effect < most_effects; ++effect)
            drawn.by_effect[effect] += (*stock)[effect];
        count -= drawn.left;
        stock = &pack.full_by_effect();
        drawn.left = pack.size();
    }
    const int population = std::exchange(drawn.left, drawn.left - count);
    if (count == 0) return drawn;
    const std::vector<int>& counts = choose_ending([&] {
        std::vector<Ending> endings;
        add_endings(endings, {}, each<Shares>(*stock, [&](int marked) {
                        return hypergeometric(population, marked, count);
                    }));
        return endings;
    });
    for (std::size_t effect = 0; effect < most_effects; ++effect) drawn.by_effect[effect] += counts[effect];
    return drawn;
}

}  // namespace referee
