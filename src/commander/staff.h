#pragma once

#include "commander/umpire.h"

namespace referee {

// What only Modern Africa has: command ranges, written orders and off-board support. In any other game the
// lines that these play do not exist, and nothing happens.
class Staff {
public:
    explicit Staff(Umpire& umpire) : umpire_(umpire) {}

    // After the leaders' rolls, leaves uncontrolled each unit that is beyond its leader's range.
    void judge_command(const Tree& rolls);
    // Whether orders are written in this phase.
    [[nodiscard]] bool takes_orders() const;
    // A standing order holds even while the unit is uncontrolled.
    void write_order(const Marker& marker, Order::To what, bool is_standing);
    // Asks for the support that the plans have, for each side that has none on its way.
    void call_for_support();
    // If `action` was a mission's arrival, attacks whoever is under its template.
    void follow_up(const Action& action, const Tree& result);

private:
    struct Call {
        std::string mission;
        SideId side;
        Symbol type;
        Point aim;
    };

    [[nodiscard]] double radius_of(Symbol type) const;
    // Where most of a side's enemies in sight stand together, clear of its own units.
    [[nodiscard]] const Marker* best_aim(SideId side, double radius) const;

    Umpire& umpire_;
    std::vector<Call> calls_;
};

}  // namespace referee
