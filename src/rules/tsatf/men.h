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

    // Applies a card. A rank that the unit lacks passes down, then up; a fit man is hit if there is one.
    void suffer(Rank rank, Harm harm);
    // Harms a man of exactly this rank and health. A second wound incapacitates.
    void suffer(Rank rank, bool was_wounded, Harm harm);
};

// Stores `men` in the unit's fields.
void put_men(Battle& battle, const Unit& unit, const Men& men);
// As `put_men`, and tells the players what to do with the figures.
void settle_losses(Context& c, const Unit& unit, const Men& men);

}  // namespace referee::tsatf
