#pragma once

#include "commander/appraiser.h"

// What one unit should do next. It knows distances and no map, so it serves a real table too.
namespace referee {

// An enemy that the unit can see.
struct Sighting {
    UnitId id;
    Appraiser::Profile profile;
    double inches;
    bool is_quarry = false;         // its plan makes for this one
    int supports = 0;               // the enemy's friends that would join a charge on it
    int helpers = 0;                // the unit's friends that would join its charge
    bool is_under_fire = false;     // it has been fired on this turn
    bool is_among_friends = false;  // it is hand to hand with a friend of the unit's
};

struct Situation {
    Appraiser::Profile unit;
    const Tactics& tactics;
    const Temper& temper;
    std::span<const Sighting> enemies;  // the nearest first
    bool is_broken = false;
    bool is_in_cover = false;
    bool lies_in_wait = false;
    bool has_moved = false;  // in this turn
    enum class Goal : std::uint8_t { none, ahead, reached };
    Goal goal = Goal::none;  // a place that its plan makes for
    int turns_waited = 0;    // within reach of a charge

    [[nodiscard]] double content_with() const { return tactics.fire + temper.fire; }
};

struct Order {
    enum class To : std::uint8_t { stay, recover, flee, fire, charge, approach, go_on, wander };

    To to = To::stay;
    const Sighting* enemy = nullptr;
    Promise promise{};
    double reach = 0;           // of a charge: the chance to reach
    double stop_at = 0;         // of an approach: how far from the enemy
    bool is_desperate = false;  // of a charge: the odds are poor, but it has no other way to fight
};

// The orders that are worth giving, the best first. The last is always to stay.
std::vector<Order> judge(const Situation& now, Appraiser& appraiser);
// The shots that are worth taking at all, the best first.
std::vector<Order> shots_for(const Situation& now, Appraiser& appraiser);

bool is_a_leader(const Tabletop& tabletop, const Unit& unit);
// The tactics that suit a unit with no plan.
const Tactics& usual_tactics(const Tabletop& tabletop, const Unit& unit, const Appraiser::Profile& enemy,
                             Appraiser& appraiser);

}  // namespace referee
