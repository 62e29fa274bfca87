#pragma once

#include "rulekit/action.h"
#include "rulekit/attempt.h"

namespace referee {

inline const Param<Takes::count> item_number{
    {.name = "n", .about = "the item's number", .optional = true, .bounds = {1, limits::tally}}};

// The command that would take the item of `todo` that was asked for.
Attempt<Strings> owed_item(const Tabletop& tabletop, const Action& given);

}  // namespace referee
