#pragma once

#include "rulekit/ruling.h"
#include "rulekit/tabletop.h"

// Playing a hand edit again, after an earlier entry has been amended.
namespace referee {

// What was typed in a hand edit of one unit. The entry also has the fields that followed from that.
struct UnitEdit {
    UnitId id;
    std::vector<Assignment> fields{};
};

// `before` is the battle as it was when it was edited.
std::vector<UnitEdit> edits_in(const Entry& entry, const Tabletop& before);

// Makes the edit's changes wherever they still apply, as `set` would make them, and notes each that now
// overrides another value than it did. Fails if they no longer fit the battle.
Entry edit_again(Tabletop& tabletop, const Entry& old, const std::vector<UnitEdit>& edits, Strings& notes);

}  // namespace referee
