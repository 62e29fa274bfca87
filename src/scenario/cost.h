#pragma once

#include "rulekit/tabletop.h"

namespace referee {

// What an entry cost each side, in figures that no longer fight: those lost, and those of units that broke.
class Cost {
public:
    // Undoes these changes, and returns what they had cost.
    static Cost of_unplaying(Tabletop& tabletop, std::span<const Change> changes);
    static Cost between(const Tabletop& before, const Tabletop& after);

    // The same between two of a side's copies, counting only the units that are in both.
    static Cost in_sight(const Tabletop& before, const Tabletop& after);

    [[nodiscard]] int to(SideId side) const;
    // Negative for a side that gained, as by a rally.
    [[nodiscard]] const std::vector<std::pair<SideId, int>>& by_side() const { return by_side_; }

private:
    void count(const Game& game, const Unit* unit, int sign);

    std::vector<std::pair<SideId, int>> by_side_;
};

}  // namespace referee
