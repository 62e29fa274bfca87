#pragma once

#include <list>

#include "present/report_page.h"

namespace referee {

// Picks the few entries that did most to decide a battle: those that cost the losers most, less what they
// cost the winner, and the one that met the victory condition. With no winner, they are those that cost any
// side most.
class Moments {
public:
    explicit Moments(const Tabletop& now);

    // Latest first, with the battle as it was before the entry.
    void consider(const Entry& entry, const Cost& cost, const Tabletop& before);
    // In order, each with its chance.
    [[nodiscard]] std::vector<Moment> chosen(const Catalogue& catalogue) const;

private:
    struct Candidate {
        Moment moment;
        Tabletop before;
        int weight;
    };

    [[nodiscard]] int weight_of(const Cost& cost, const Cost& as_played) const;

    SideId winner_;  // empty for none, or a draw
    int last_turn_;
    bool seeks_clincher_;
    std::list<Candidate> best_;  // heaviest first
};

}  // namespace referee
