#include "present/luck.h"

#include <cmath>

#include "text/numbers.h"

namespace referee {

void Luck::add(const Thrown& thrown) {
    if (thrown.aim.kind == Aim::Kind::nothing) return;
    const Die die = thrown.die;
    const double mean = (die.lowest() + die.highest()) / 2.0;
    const int count = thrown.count();
    dice_ += count;
    pips_ += thrown.aim.kind == Aim::Kind::at_most ? (count * 2 * mean) - thrown.pips() : thrown.pips();
    expected_ += count * mean;
    for (int side = 0; side < die.sides; ++side)
        variance_ += count * std::pow(die.face(side) - mean, 2) / die.sides;
}

double Luck::better_than() const {
    return dice_ == 0 ? 0.5 : std::erfc((expected_ - pips_) / std::sqrt(2 * variance_)) / 2;
}

std::string_view Luck::verdict() const {
    constexpr int fewest_to_judge = 10;
    constexpr double unusual = 0.1;
    if (dice_ < fewest_to_judge) return "too few to judge";
    if (better_than() < unusual) return "unlucky";
    return better_than() > 1 - unusual ? "lucky" : "about as expected";
}

void Luck::report(Tree& side) const {
    side.add("dice", dice_);
    side.add("pips", pips_);
    side.add("expected", expected_);
    side.add("better_than", tidy(better_than()));
}

void Luck::add_row(Grid& grid, Symbol side) const {
    if (dice_ == 0) return;
    grid.rows.push_back({{side.str()},
                         {std::to_string(dice_)},
                         {Value(pips_).text()},
                         {Value(expected_).text()},
                         {fmt::format("{:.0f}% of games", std::clamp(better_than() * 100, 1.0, 99.0))},
                         {std::string(verdict())}});
}

}  // namespace referee
