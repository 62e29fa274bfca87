#pragma once

#include <unordered_map>

#include "commander/shared_odds.h"
#include "rulekit/tabletop.h"
#include "scenario/ground.h"

namespace referee {

// What is the same in every game of a scenario: its places, and each unit's plan and starting mark.
struct Setup {
    // `tactics` are for all of a side's units, over any plan's. `apart` is for units with no plan.
    struct Wishes {
        std::vector<std::pair<SideId, Symbol>> tactics{};
        std::optional<double> apart{};
    };
    Setup(const Tabletop& scenario, const Wishes& wishes);
    Setup(const Setup&) = delete;
    Setup& operator=(const Setup&) = delete;

    struct Posting {
        Plan plan{};
        Point mark{};
        std::uint64_t key = 0;  // from its id, for its own share of luck
    };

    const Tabletop& start;
    Doctrine doctrine;
    std::vector<std::pair<Spot, const Record*>> places;
    std::unordered_map<UnitId, Posting, SymbolHash> postings;
    // The table's corners.
    Point low;
    Point high;

    mutable SharedOdds odds;

private:
    void form_lines(double apart);
    void form_up_at_places();
};

// Each unit's plan. A name that no longer stands for any unit is passed over.
std::unordered_map<UnitId, Plan, SymbolHash> plans_in(const Battle& battle, const Doctrine& doctrine);

// A number that depends only on a name, and is the same on every system.
std::uint64_t key_of(Symbol name);

}  // namespace referee
