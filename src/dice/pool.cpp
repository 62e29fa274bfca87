#include "dice/pool.h"

#include <cmath>

#include "base/strings.h"
#include "dice/enumerator.h"

namespace referee {
namespace {

// Odds leave out a run of explosions that is less likely than this.
constexpr double negligible = 1e-16;

}  // namespace

int Rethrow::most_explosions(Die die) const {
    constexpr double digits = 12;
    return explodes && die.sides > 1 ? static_cast<int>(std::ceil(digits / std::log10(die.sides))) : 0;
}

Pool::Pool(std::vector<int> faces) {
    std::ranges::sort(faces);
    runs_ = each<Run>(faces, [](int face) { return Run{face, face, 1}; });
}

Pool::Pool(Enumerator& odds, const Throw& dice, const Rethrow& again)
    : odds_(&odds), die_(dice.die), again_(again) {
    runs_.reserve(static_cast<std::size_t>(std::min(dice.count, die_.sides)));
    if (dice.count > 0) runs_.push_back({die_.lowest(), again.highest(die_), dice.count});
}

double Pool::above(int face) const {
    if (face >= again_.highest(die_)) return 0;
    const double sides = die_.sides;
    const auto between = [&](int least, int most) {
        return std::max(die_.sides_up_to(most) - die_.sides_up_to(least - 1), 0) / sides;
    };
    // A die ends above a face if it falls there and stays, or if it is thrown again and falls there.
    const int from = std::min(face + 1, die_.highest());
    double chance = between(from, die_.sides) - between(std::max(from, again_.least), again_.most) +
                    (between(again_.least, again_.most) * between(from, die_.sides));
    for (face -= die_.sides; face >= 0; face -= die_.sides)
        chance *= between(std::min(face + 1, die_.sides), die_.sides);
    return chance;
}

void Pool::divide_after(int face) {
    const auto run = std::ranges::find_if(runs_, [&](const Run& each) { return each.most > face; });
    if (run == runs_.end() || run->least > face) return;
    const double beyond = above(run->most);
    const double higher = (above(face) - beyond) / (above(run->least - 1) - beyond);
    const bool too_rare = again_.explodes && odds_->weight() * higher * run->dice < negligible;
    const Run upper{face + 1, run->most, too_rare ? 0 : odds_->binomial(run->dice, higher)};
    const Run lower{run->least, face, run->dice - upper.dice};
    *run = upper.dice > 0 ? upper : lower;
    if (upper.dice > 0 && lower.dice > 0) runs_.insert(run, lower);
}

int Pool::up_to(int face) {
    divide_after(face);
    int dice = 0;
    for (const Run& run : runs_) dice += run.most <= face ? run.dice : 0;
    return dice;
}

int Pool::size() const {
    int dice = 0;
    for (const Run& run : runs_) dice += run.dice;
    return dice;
}

Pool::Run& Pool::narrowed(std::size_t place, End end) {
    while (true) {
        Run& run = runs_[end == End::lowest ? place : runs_.size() - 1 - place];
        if (run.least == run.most) return run;
        divide_after(end == End::lowest ? run.least : run.most - 1);
    }
}

void Pool::keep(int count, End end) {
    if (count >= size()) return;
    std::size_t kept = 0;
    for (; count > 0; ++kept) {
        Run& run = narrowed(kept, end);
        run.dice = std::min(run.dice, count);
        count -= run.dice;
    }
    const auto first_dropped = runs_.begin() + static_cast<std::ptrdiff_t>(end == End::lowest ? kept : 0);
    runs_.erase(first_dropped, first_dropped + static_cast<std::ptrdiff_t>(runs_.size() - kept));
}

int Pool::at(End end) {
    return runs_.empty() ? 0 : narrowed(0, end).least;
}

void Pool::settle() {
    for (std::size_t place = 0; place < runs_.size(); ++place) narrowed(place, End::lowest);
}

int Pool::total() const {
    int sum = 0;
    for (const Run& run : runs_) {
        if (run.least == run.most) {
            sum += run.least * run.dice;
            continue;
        }
        sum += (run.least * run.dice) +
               odds_->sum_of(
                   run.dice, run.most - run.least + 1,
                   [&](int place) { return above(run.least + place - 1) - above(run.least + place); },
                   again_.explodes ? negligible : 0);
    }
    return sum;
}

}  // namespace referee
