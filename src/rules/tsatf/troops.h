#pragma once

#include "battle/kinds.h"

// What a battle of The Sword and the Flame holds: units, and the cards drawn from its two packs.
namespace referee::tsatf {

using WeaponId = Id<struct WeaponTag>;
using Magazine = Id<struct MagazineTag>;
using Mount = Id<struct MountTag>;
using Grade = Id<struct GradeTag>;
using Formation = Id<struct FormationTag>;
using Cover = Id<struct CoverTag>;
using State = Id<struct StateTag>;

inline const WeaponId unarmed{"none"};
inline const Magazine single{"single"}, box{"box"}, tubular{"tubular"};
inline const Mount foot{"foot"}, horse{"horse"}, camel{"camel"};
inline const Formation open_order{"open-order"}, close_order{"close-order"};
inline const Cover no_cover{"no-cover"}, soft{"soft"}, hard{"hard"};
inline const State ok{"ok"}, shaken{"shaken"}, routed{"routed"}, destroyed{"destroyed"};
inline const Phase move_phase{"move"}, fire_phase{"fire"}, melee_phase{"melee"}, morale_phase{"morale"};

struct TroopsKind : UnitKind {
    static constexpr Bounds men{0, limits::figures};
    Field<int> figures =
        saved(Saved::always, number("figures", "men still fighting, leaders and walking wounded too", men));
    Field<int> strength = saved(Saved::always, number("strength", "figures at the start", men));
    Field<int> leaders = saved(Saved::always, number("leaders", "how many of the figures are leaders", men));
    Field<int> key = number("key", "how many of the figures are key figures", men);
    Field<int> wounded = number("wounded", "how many of the figures are walking wounded", men);
    Field<int> wounded_leaders = number("wounded_leaders", "how many of the wounded are leaders", men);
    Field<int> wounded_key = number("wounded_key", "how many of the wounded are key figures", men);
    Field<int> incapacitated = number("incapacitated", "men too badly hurt to fight");
    Field<int> killed = number("killed", "men killed");
    Field<WeaponId> weapon = saved(Saved::always, choice<WeaponId>("weapon", "its row of the firing table"));
    Field<Magazine> magazine = choice<Magazine>("magazine", "its rifles' magazine", {single, box, tubular});
    Field<Mount> mount = choice<Mount>("mount", "what it rides", {foot, horse, camel});
    Field<Grade> morale = saved(Saved::always, choice<Grade>("morale", "its row of the morale tests"));
    Field<Formation> formation = situation(choice<Formation>(
        "formation", "its formation",
        {open_order, close_order, Formation("mass"), Formation("column"), Formation("square")}));
    Field<Cover> cover =
        situation(choice<Cover>("cover", "its cover, until it moves", {no_cover, soft, hard}));
    Field<bool> irregular = flag("irregular", "native or irregular troops");
    Field<bool> fanatic = flag("fanatic", "it has the fanatics' edge in melee");
    Field<bool> captured = flag("captured", "a machine gun in native hands");
    Field<bool> jammed = flag("jammed", "its gun is jammed");
    Field<bool> charging = situation(flag("charging", "it has declared a charge"));
    Field<State> state = saved(Saved::unless_implied,
                               choice<State>("state", "how it stands", {ok, shaken, routed, destroyed}));

    Field<int> jam_turns = saved(Saved::unless_implied, number("jam_turns"));  // turns jammed after this one
    Field<UnitId> foe = unit("foe");  // the unit that it is charging or, once it has closed, owes a melee
    // The items typed for this unit, and for its foe, when it declared its charge.
    Field<Value> charge_items = list("charge_items", {});
    Field<Value> foe_items = list("foe_items", {});

    // These last for one turn.
    Field<bool> tested = flag("tested");
    Field<bool> moved = flag("moved");
    Field<bool> fired = flag("fired");
    Field<bool> charged = flag("charged");
    Field<bool> fought = flag("fought");
    Field<bool> rallied = flag("rallied");
};
inline const TroopsKind troops;

// Cards that are out of a pack. The id is the card's name.
struct DrawnKind : Kind {
    explicit DrawnKind(std::string_view name) : Kind(name, "") {}
    Field<int> count = number("count", {}, {0, limits::number});
};
inline const DrawnKind drawn_hit_cards{"drawn"};
inline const DrawnKind turned_cards{"turned"};

// The playing card that was turned last, with its colour as its id. It is spent once fewer units are waiting.
struct TopCardKind : Kind {
    TopCardKind() : Kind("card", "") {}
    Field<Symbol> side = text("side");
    Field<int> waiting = number("waiting");
};
inline const TopCardKind top_card;

}  // namespace referee::tsatf
