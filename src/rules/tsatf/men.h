#pragma once

#include "rules/tsatf/rules.h"

namespace referee::tsatf {

// A unit's men by rank and health, and what a card or a lost fight does to one of them.
struct Men {
    std::array<int, rank_names.size()> fit{};
    std::array<int, rank_names.size()> wounded{};
    int incapacitated = 0;
    int killed = 0;

    Men() = default;
    explicit Men(const Unit& unit);

    [[nodiscard]] int figures() const;
    [[nodiscard]] int all_wounded() const;
    [[nodiscard]] int of_rank(Rank rank) const { return fit[index_of(rank)] + wounded[index_of(rank)]; }

    // A card: it passes down, then up, to a rank that the unit has, and falls on a fit man if there is one.
    void suffer(Rank rank, Harm harm);
    // One particular man. A second wound incapacitates.
    void suffer(Rank rank, bool was_wounded, Harm harm);
};

// Makes these the unit's men.
void put_men(Battle& battle, const Unit& unit, const Men& men);
// The same, and says what to do with the figures.
void settle_losses(Context& c, const Unit& unit, const Men& men);

}  // namespace referee::tsatf
