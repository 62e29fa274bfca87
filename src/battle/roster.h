#pragma once

#include "battle/groups.h"
#include "text/names.h"

// Naming units and sides, and keeping a roster consistent.
namespace referee {

// What the first item of an operand names.
struct Selector {
    enum class Scope : std::uint8_t { unit, run, side, group, all };

    Scope scope = Scope::unit;
    std::vector<UnitId> ids{};
    SideId side{};
    UnitGroup group{};
    std::string spelled{};

    // A side, a group and `all` mean whoever is on the roster at the time. Returns a unit that was named and
    // has since left the roster, if there is one.
    UnitId each_unit(const Battle& battle, FunctionRef<void(const Unit&)> visit) const;
};

// A name that stood for units until they were removed.
class RemovedUnit : public Error {
public:
    explicit RemovedUnit(std::string_view typed)
        : Error(Exit::bad_input, fmt::format("unknown unit '{}'; it has been removed", typed)), name(typed) {}
    Symbol name;
};

// A unit by its id or display name, a run such as blue1..4, a side, a group, or all.
Selector select_units(const Battle& battle, std::string_view typed);
const Unit& unit_named(const Battle& battle, std::string_view typed);
// The names of the players, divisions, brigades and groups that have units on the roster.
Strings group_names(const Battle& battle);
// Whether `typed` is a complete name that select_units accepts, and not an abbreviation.
bool is_whole_name(const Battle& battle, std::string_view typed);
SideId side_named(const Battle& battle, std::string_view typed);
// Whether `typed` is the whole of a unit's display name or a group's, commas and all.
bool is_display_name(const Battle& battle, std::string_view typed);

// Fails unless the text can be an id: something that an operand and a status key can both hold.
void check_id(std::string_view id, std::string_view noun);
// The ids that `id` with `count` stands for, such as blue1 and blue2; just `id` if there is no count.
std::vector<UnitId> numbered_ids(std::string_view id, std::optional<int> count);
void check_unit_limit(std::size_t units);

// Throws a FieldError if a field of `unit` names a missing unit, or makes a cycle of such links.
void check_links(const Battle& battle, const Unit& unit);

// The first side that is neither `one` nor `another`: where a neutral goes when it is attacked.
std::optional<SideId> third_side(const Battle& battle, SideId one, SideId another);

}  // namespace referee
