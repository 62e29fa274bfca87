#pragma once

#include "rulekit/context.h"

// What the commands that add or change units share.
namespace referee {

// Parses one word of items into `edit`. The word may join several items with commas, as in a ruling.
void add_to_edit(Edit& edit, const Parameter& parameter, const std::string& word,
                 const Vocabulary& vocabulary);
// The field's new value, clamped to its bounds.
Assignment incremented(const Unit& unit, const Increment& increment);

// If the items give a turn to arrive and do not set `away`, makes the unit away until that turn.
void await_arrival(const Battle& battle, Items& items);
// Says how long each circumstance lasts, and warns of a player's name that means something else.
void explain_items(Context& c, const Items& items);
// Fails if a new name is taken. Ids and sides share one name space, which ignores case and accents.
void check_new_names(Context& c, const std::vector<UnitId>& ids, SideId side);
// Fails if the roster is inconsistent, or a link between units made after `since` is not allowed.
void check_roster(Context& c, Battle::Mark since);

}  // namespace referee
