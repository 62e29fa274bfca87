#pragma once

#include "rulekit/tabletop.h"

namespace referee {

inline const Param<Takes::count> item_number{
    {.name = "n", .about = "the item's number", .optional = true, .bounds = {1, limits::tally}}};

// The action of the `todo` item whose number was given.
Attempt<Action> owed_item(const Tabletop& tabletop, const Action& given);

}  // namespace referee
