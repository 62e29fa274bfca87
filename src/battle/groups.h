#pragma once

#include "battle/battle.h"

namespace referee {

// An id from what people call something: "19th Indiana; 'Swamp Hogs'" as 19th-indiana-swamp-hogs.
Symbol id_from_name(Symbol name);

// A player, division, brigade or group stands for its units, by an id that is made from its name.
bool is_in_group(const Unit& unit, Symbol id);
struct UnitGroup {
    Symbol id;
    Symbol name;
};
// In the order in which the roster first names them.
std::vector<UnitGroup> groups_in(const Battle& battle);

// A warning for each name that stands for more, or for less, than its author is likely to have meant.
Strings group_warnings(const Battle& battle);

}  // namespace referee
