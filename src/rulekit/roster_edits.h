#pragma once

#include "rulekit/context.h"

// What the commands that add or change units share.
namespace referee {

// Adds one word of a parameter that takes items. Several may be joined with commas, as in a ruling.
void add_to_edit(Edit& edit, const Parameter& parameter, const std::string& word,
                 const Vocabulary& vocabulary);
// What an increment makes of a unit's field.
Assignment incremented(const Unit& unit, const Increment& increment);

// A unit that is given a turn to arrive is away until then, unless it is also told otherwise.
void await_arrival(const Battle& battle, Items& items);
// Says how long each circumstance lasts, and warns of a player's name that means something else.
void explain_items(Context& c, const Items& items);
// Ids and sides share one name space, in which case and accents make no difference.
void check_new_names(Context& c, const std::vector<UnitId>& ids, SideId side);
// Fails unless the roster is sound, and the links made since a mark are allowed.
void check_roster(Context& c, Battle::Mark since);

}  // namespace referee
