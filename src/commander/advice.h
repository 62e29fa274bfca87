#pragma once

#include "commander/judgement.h"

namespace referee {

// One order for a unit on a real table.
struct Advice {
    std::string order;  // "Charge patrol"
    std::string reason;
    std::string command;  // empty if the unit does nothing
};

// The unit's orders, the best first, given the enemies that it can see. Each is one that the rules allow now.
// The tabletop is left as it was.
std::vector<Advice> advise(Tabletop& tabletop, const Unit& unit,
                           std::span<const std::pair<const Unit*, Inches>> enemies,
                           const std::optional<std::string>& tactics);

}  // namespace referee
