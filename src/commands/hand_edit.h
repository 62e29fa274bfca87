#pragma once

#include "rulekit/ruling.h"
#include "rulekit/tabletop.h"

// Playing a hand edit again, after an earlier entry has been amended.
namespace referee {

// The fields that the user changed in a hand edit of one unit, without those derived from them.
struct UnitEdit {
    UnitId id;
    std::vector<Assignment> fields{};
};

// `before` is the battle as it was when it was edited.
std::vector<UnitEdit> edits_in(const Entry& entry, const Tabletop& before);

// Reapplies a hand edit as `set` would, wherever its records still exist. Adds a note for each field whose
// previous value now differs. Fails if the changes no longer fit the battle.
Entry edit_again(Tabletop& tabletop, const Entry& old, const std::vector<UnitEdit>& edits, Strings& notes);

}  // namespace referee
