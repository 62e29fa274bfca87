#pragma once

#include "rulekit/context.h"

// What the commands that add or change units share.
namespace referee {

inline const Param<Takes::items> unit_items{{.name = "item", .many = true}};

// A number that goes up or down, and stops at its ends: fatigue+=1.
struct Increment {
    Slot slot;
    double by;
    std::string spelled;

    [[nodiscard]] Assignment from(const Unit& unit) const;
};
// Removes the words that are steps, and returns them.
std::vector<Increment> take_increments(const Kind& unit_kind, Strings& words);

// One item an argument, though words may also be joined with commas as in a ruling. Names are left as typed.
Items read_items(const Vocabulary& vocabulary, const Strings& words);
// A unit that is given a turn to arrive is away until then, unless it is also told otherwise.
void await_arrival(const Battle& battle, Items& items);
// Says how long each circumstance lasts, and warns of a player's name that means something else.
void explain_items(Context& c, const Items& items);
// Ids and sides share one name space, in which case and accents make no difference.
void check_new_names(Context& c, const std::vector<UnitId>& ids, SideId side);
void check_whole_roster(Context& c);

}  // namespace referee
