#pragma once

#include "commander/staff.h"

namespace referee {

// Decides for one unit at a time, and has the umpire carry it out.
class Captain {
public:
    Captain(Umpire& umpire, Staff& staff, Appraiser& appraiser, std::size_t pairing);

    // Takes the unit's best order among those that the phase offers. Returns false if it does nothing.
    bool act(Marker& marker, const Repertoire& offered);
    void write_order(Marker& marker);
    // A shot in the enemy's phase: at anyone, or only at the unit that has just come into good range.
    void react(Marker& marker, const Marker* mover = nullptr);
    // Plays what is owed and belongs to this phase.
    void settle_debts();

private:
    Situation situation_of(Marker& marker, std::span<const Sighting> enemies);
    std::vector<Order> orders_for(Marker& marker, const Situation& now);
    // Where a leader should go, or a unit that would be as well off in cover nearby.
    std::optional<Point> better_position(Marker& marker, const Situation& now);
    bool carry_out(Marker& marker, const Order& order, const Repertoire& offered);
    bool fire(const Marker& marker, const Order& shot);
    bool charge(Marker& marker, const Order& order, const Repertoire& offered);
    bool go(Marker& marker, const Repertoire& offered, Point point, Umpire::Way way = Umpire::Way::toward);

    Umpire& umpire_;
    Staff& staff_;
    Appraiser& appraiser_;
    Battlefield& field_;
    const Doctrine& doctrine_;
    std::vector<SideId> sides_;
    std::size_t pairing_;
    std::vector<UnitId> on_the_move_;  // the leaders of units that have orders to move this turn
    int orders_turn_ = 0;
};

}  // namespace referee
