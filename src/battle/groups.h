#pragma once

#include "battle/battle.h"

namespace referee {

// An id from what people call something: "19th Indiana; 'Swamp Hogs'" as 19th-indiana-swamp-hogs.
Symbol id_from_name(Symbol name);

// Whether the unit's player, division, brigade or group has a name that makes this id.
bool is_in_group(const Unit& unit, Symbol id);

// A player, division, brigade or group, which stands for its units. Bodies that share a name are told apart
// by their side, division or kind, and have those in their ids: union-first, anderson-division.
struct UnitGroup {
    Symbol id{};
    Symbol name{};
    Symbol plain{};  // the id that its name makes
    // These are set only for a name that is shared.
    std::optional<Slot> field{};
    SideId side{};
    Symbol division{};

    [[nodiscard]] bool has(const Unit& unit) const;
    // Whether it is the body that this field of the unit names.
    [[nodiscard]] bool is_named_by(const Unit& unit, Field<Symbol> naming) const;
    // What to type for it.
    [[nodiscard]] Symbol spelled() const { return field ? id : name; }
};
// In the order in which the roster first names them.
std::vector<UnitGroup> groups_in(const Battle& battle);
// A name that has come to be shared, as by a capture, gives all of its units.
std::optional<UnitGroup> group_with_id(const Battle& battle, Symbol id);

bool is_a_player(const Battle& battle, const UnitGroup& group);

// A warning for each group whose name, as an operand, means a unit or a side.
Strings group_warnings(const Battle& battle);

}  // namespace referee
