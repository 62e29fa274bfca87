#pragma once

#include "rulekit/ruling.h"
#include "rulekit/tabletop.h"
#include "store/history.h"

// Reading what an earlier release wrote.
namespace referee {

// An older entry has a line's words and not its spans. This finds them as well as the words allow, so that
// the entry keeps its legend and its display names.
Phrase with_likely_spans(std::string text, Line::Style style, const Ruling& ruling);

// A house value that today's tables would refuse, as one that they take. The battle file and the journal both
// go through this, so they still agree.
void migrate_house_value(Symbol& key, Value& value);
// The same for each [[house]] of a battle file.
void migrate_house_values(Tree& file);

// Releases up to 2.0 left on the table the passengers of a vehicle that was away or hidden. This puts them
// with it.
void migrate_passengers(Tabletop& tabletop);
// That change is in no entry. So when a move through the history has brought out a vehicle, this asks the
// history where its passengers are.
void migrate_passengers(Tabletop& tabletop, const Battle& before, History& history);

// Releases up to 2.0 could save a unit whose fields contradict each other, as one in good order with no
// figures. This works out again as few of the fields that follow from others as it takes.
void settle_spoilt_units(Tabletop& tabletop);

}  // namespace referee
