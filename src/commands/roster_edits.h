#pragma once

#include "rulekit/context.h"

// What add and set share.
namespace referee {

inline const Param<Takes::items> unit_items{{.name = "item", .many = true}};

// One item an argument, though words may also be joined with commas as in a ruling.
Items read_items(Context& c, const Strings& words, Match sides);
// Ids and sides share one name space, in which case and accents make no difference.
void check_new_names(Context& c, const std::vector<UnitId>& ids, SideId side);
void check_whole_roster(Context& c);

}  // namespace referee
