#pragma once

#include <list>

#include "present/report_page.h"

namespace referee {

// Picks the few log entries that did most to decide a battle: the entry that met the victory condition, and
// those where the losers' cost most exceeds the winner's. With no winner, picks the entries that cost any
// side most.
class Moments {
public:
    Moments(const Tabletop& now, SideId viewer);

    // Call for each entry, latest first, with the battle as it was before that entry.
    void consider(const Entry& entry, const Cost& cost, const Tabletop& before);
    // The chosen entries in log order, each with its probability.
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
