#pragma once

#include <array>

#include "battle/kinds.h"

namespace referee::adf {

using Quality = Id<struct QualityTag>;
using WeaponId = Id<struct WeaponTag>;
using Cover = Id<struct CoverTag>;
using State = Id<struct StateTag>;
using UnitType = Id<struct UnitTypeTag>;

inline const UnitType of_the_line{"regiment"}, general{"officer"};
inline const WeaponId unarmed{"none"};
inline const Cover no_cover{"no-cover"};
inline const State good{"good"}, disordered{"disordered"}, shaken{"shaken"}, routed{"routed"},
    destroyed{"destroyed"};
// The morale grades, best first.
inline const std::array<State, 4> grades{good, disordered, shaken, routed};

struct RegimentKind : UnitKind {
    static constexpr Bounds men{0, limits::figures};
    Field<int> figures = saved(Saved::always, number("figures", "figures now", men));
    Field<int> strength = saved(Saved::always, number("strength", "figures at the start", men));
    Field<int> stands = saved(Saved::always, number("stands", "stands at the start", {1, limits::figures}));
    Field<int> stands_lost =
        saved(Saved::unless_implied, number("stands_lost", "how many stands are gone", men));
    Field<Quality> quality =
        saved(Saved::always, choice<Quality>("quality", "it sets the basic morale point"));
    Field<Symbol> bmp =
        saved(Saved::unless_implied, text("bmp", "basic morale points by stands lost, as in 4/6/8"));
    Field<State> state =
        saved(Saved::unless_implied,
              choice<State>("state", "its morale grade", {good, disordered, shaken, routed, destroyed}));
    Field<WeaponId> weapon = saved(Saved::always, choice<WeaponId>("weapon", "what it fires"));
    Field<Cover> cover = situation(
        choice<Cover>("cover", "its cover, until it moves", {no_cover, Cover("soft"), Cover("hard")}));
    Field<bool> charging = situation(flag("charging", "it has declared a charge"));
    Field<int> actions = number("actions", "actions, or reactions, used this phase");

    // The word officer is a circumstance, so the type is given only as type=officer.
    Field<UnitType> type =
        keyed_only(choice<UnitType>("type", "an officer is a general", {of_the_line, general}));
    Field<UnitId> officer = unit("officer", "the general who is attached to it");
    Field<int> head_count = number("men", "its real strength, which gives its figures", {0, limits::tally});

    Field<int> lost_before = giving_way(number("lost_before", "figures lost before this battle", men));

    Field<bool> own_bmp = flag("own_bmp");  // `bmp` is the unit's own label, not the tables'
    Field<bool> owes_check = flag("owes_check");
    Field<bool> owes_rally = flag("owes_rally");  // the unit was routed when its side became active
    // A declared charge: its number, this unit's place in its group (from 1), and the items typed for it.
    Field<int> charge_number = number("charge_number");
    Field<int> charge_place = number("charge_place");
    Field<Value> charge_items = list("charge_items", {});
};
inline const RegimentKind regiment;

inline bool owes_check(const Unit& unit) {
    return unit[regiment.owes_check] && unit[regiment.figures] > 0 && !unit[regiment.removed] &&
           unit[regiment.type] != general;
}

}  // namespace referee::adf
