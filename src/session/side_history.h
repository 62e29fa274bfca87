#pragma once

#include "commands/catalogue.h"
#include "store/saved_battle.h"

namespace referee {

// A battle's entries as one side saw them, latest first, each with that side's copy of the battle before and
// after it. An entry's own text may hold secrets, so each is told afresh from those two copies. It has no
// number, since the gaps would count the enemy's secret commands; `Entry::number` is negative, and in order.
using VisitSeen = FunctionRef<void(const Entry& entry, const Tabletop& before, const Tabletop& after)>;
void each_entry_seen(SavedBattle& saved, const Catalogue& catalogue, SideId viewer, VisitSeen visit,
                     int from = 0);

}  // namespace referee
