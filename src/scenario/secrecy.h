#pragma once

#include "formula/expression.h"
#include "rulekit/game.h"
#include "text/phrase.h"

// A reply is made for the umpire (an empty viewer), for one side, or for everyone.
namespace referee {

// A viewer who is on no side, and so sees only what every side may. No side can have this id.
inline const SideId onlooker{"all"};

// The battle without what a side must not see, as its fields declare (`Secrecy`). Everything shown to a side
// is made from this copy, so no page has to remember what to leave out. Casualties are seen by all, so a unit
// that is out of sight leaves its losses behind, as a removed unit with no name.
Battle seen_by(const Game& game, const Battle& battle, SideId viewer);

// Whether this is the id of such a unit. No other id can have a #.
inline bool is_stand_in(Symbol id) {
    return id.view().starts_with('#');
}

// Whether a formula has the same value in `seen`, which is the viewer's copy, as in the whole battle.
bool is_in_sight(const Expression& formula, const Battle& seen, SideId viewer);

// Units for the umpire to read out: "swords1..2; hidden (secret): rifles1".
Phrase listed_aloud(const Battle& battle, const std::vector<UnitId>& ids);
// The same, under their players' names: "Ann: fort, patrol. Bob: mg".
Phrase listed_by_player(const Battle& battle, const std::vector<UnitId>& ids);

}  // namespace referee
