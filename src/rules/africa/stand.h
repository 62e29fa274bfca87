#pragma once

#include "battle/kinds.h"

// What a battle of Modern Africa holds: stands, missions and minefields.
namespace referee::africa {

using StandType = Id<struct StandTypeTag>;
using Training = Id<struct TrainingTag>;
using WeaponId = Id<struct WeaponTag>;
using Armour = Id<struct ArmourTag>;
using Order = Id<struct OrderTag>;
using Cover = Id<struct CoverTag>;
using State = Id<struct StateTag>;

inline const StandType infantry{"infantry"}, lieutenant{"lieutenant"}, sergeant{"sergeant"}, afv{"afv"};
inline const Training militia{"militia"}, regular{"regular"}, elite{"elite"};
inline const WeaponId unarmed{"none"}, grenade{"grenade"};
inline const Armour unarmoured{"none"};
inline const Order no_order{"none"}, attack_order{"attack"}, charge_order{"charge"}, move_order{"move"},
    reorganize_order{"reorganize"}, defend_order{"defend"}, dummy_order{"dummy"};
inline const Cover no_cover{"no-cover"};
inline const State ok{"ok"}, fleeing{"fleeing"}, killed{"killed"}, gone{"gone"};

inline const Phase command_phase{"command"}, tracking_phase{"track-artillery"}, orders_phase{"orders"},
    reveal_phase{"reveal"}, attack_phase{"attack"}, charge_phase{"charge"}, move_phase{"move"},
    reorganize_phase{"reorganize"}, off_board_phase{"off-board"}, reactive_phase{"reactive-fire"},
    morale_phase{"morale"};

struct StandKind : UnitKind {
    Field<StandType> type = saved(Saved::always, choice<StandType>("type", "what it is"));
    Field<Training> training = choice<Training>("training", "its training", {regular, militia, elite});
    Field<WeaponId> weapon = saved(Saved::always, choice<WeaponId>("weapon", "its weapon class"));
    Field<Armour> armour = saved(Saved::unless_implied, choice<Armour>("armour", "an AFV's armour"));
    Field<UnitId> leader = unit("leader", "whose command it is in");
    Field<bool> radio = flag("radio", "it has a radio");
    Field<UnitId> aboard = unit("aboard", "the vehicle that carries it");
    Field<Order> order = situation(secret(Secrecy::value,
                                          choice<Order>("order", "its order this turn",
                                                        {no_order, attack_order, charge_order, move_order,
                                                         reorganize_order, defend_order, dummy_order}),
                                          reveal_phase));
    Field<Symbol> static_order =
        secret(Secrecy::value, text("static", "a standing order, which keeps its order from lapsing"));
    Field<bool> controlled =
        saved(Saved::unless_implied, flag("controlled", "it can be given orders this turn"));
    Field<Cover> cover = situation(
        choice<Cover>("cover", "its cover, until it moves", {no_cover, Cover("soft"), Cover("hard")}));
    Field<bool> broken_down = flag("broken-down", "a vehicle that cannot move");
    Field<int> hits = number("hits", "hits taken", {0, limits::number});
    Field<int> figures =
        saved(Saved::unless_implied, number("figures", "figures, or marks, left", {0, limits::figures}));
    Field<int> lost_before =
        number("lost_before", "figures lost before this battle, which are not counted", {0, limits::figures});
    Field<bool> damaged =
        saved(Saved::unless_implied, flag("damaged", "it has lost a figure or been marked"));
    Field<State> state =
        saved(Saved::unless_implied, choice<State>("state", "how it stands", {ok, fleeing, killed, gone}));
    Field<int> checks = number("checks_taken");

    // These last for one turn.
    Field<int> fresh_hits = number("fresh_hits");  // the part of `hits` taken this turn
    Field<bool> attacked = flag("attacked");
    Field<bool> moved = flag("moved");
    Field<bool> made_kill = flag("has_killed");
    Field<bool> checked = flag("checked");  // morale, or for a leader, command
    Field<UnitId> reacts_to = unit("reacts_to");
    Field<double> reacts_at = decimal("reacts_at");
    Field<bool> reacted = flag("reacted");
    Field<UnitId> pools_with = unit("pools_with");  // the first stand named in its reorganization
    Field<int> pool_place = number("pool_place");
};
inline const StandKind stand;

inline bool is_out(const Unit& unit) {
    return unit[stand.state] == killed || unit[stand.state] == gone || unit[stand.removed];
}
inline bool killed_this_turn(const Unit& unit) {
    return unit[stand.state] == killed && unit[stand.fresh_hits] > 0;
}

using Support = Id<struct SupportTag>;
inline const Support artillery{"artillery"}, mortar{"mortar"}, air{"air"};
using Strike = Id<struct StrikeTag>;
inline const Strike crash{"crash"}, friendly_fire{"friendly-fire"}, no_show{"no-show"}, wide{"wide"},
    near{"near"}, on_target{"on-target"};

struct MissionKind : Kind {
    MissionKind() : Kind("mission", "missions") {}
    Field<Support> type =
        saved(Saved::always, choice<Support>("type", "what was requested", {artillery, mortar, air}));
    Field<SideId> side = required(text<SideId>("side", "who requested it", FieldType::side));
    Field<Symbol> place = text("place", "where it is aimed");
    Field<bool> western = flag("western", "an air strike that uses the Western table");
    Field<int> due = required(number("due", "the turn it arrives"));
    Field<int> landed =
        secret(Secrecy::record_until_set, number("landed", "the turn it arrived; 0 until then"));
    Field<Strike> outcome = text<Strike>("outcome", "how an air strike went");
    Field<bool> latest = flag("latest");  // the shelling, or the air strike, that `hit` belongs to
};
inline const MissionKind mission;

inline bool is_due(const Record& request, int turn) {
    return request[mission.landed] == 0 && request[mission.due] <= turn;
}

using MineType = Id<struct MineTypeTag>;
inline const MineType anti_tank{"anti-tank"}, anti_personnel{"anti-personnel"};

struct MinefieldKind : Kind {
    MinefieldKind() : Kind("minefield", "minefields") {}
    Field<MineType> type =
        required(choice<MineType>("type", "anti-tank or anti-personnel", {anti_tank, anti_personnel}));
    Field<SideId> side = text<SideId>("side", "who laid it, and knows of it", FieldType::side);
    Field<Symbol> place = text("place", "where it is");
    Field<bool> met = secret(Secrecy::record_until_set, flag("met", "it is no longer secret"));
};
inline const MinefieldKind minefield;

}  // namespace referee::africa
