#include "rules/tsatf/packs.h"

namespace referee::tsatf {
namespace {

void spend(Context& c, const Unit& unit, Field<bool> done, std::string_view verb) {
    if (unit[done])
        c.aloud.warn("{} has already {} this turn; if the turn is over, undo and type end-turn", id_of(unit),
                     verb);
    c.battle().set(unit, done, true);
    c.battle().set(unit, troops.acted, true);
}

}  // namespace

void call_off(Battle& battle, const Unit& unit) {
    battle.set(unit, troops.charging, false);
    battle.set(unit, troops.foe, {});
}

void spend_move(Context& c, const Party& party) {
    spend(c, *party.roster, troops.moved, "moved");
}

void spend_volley(Context& c, const Party& party) {
    spend(c, *party.roster, troops.fired, "fired");
}

Strings SwordAndFlame::notices(const Battle& battle) const {
    const Pack pack = hit_pack(charts, battle);
    if (pack.left() == pack.size()) return {};
    return {fmt::format("Hit pack: {} of {} cards left.", pack.left(), pack.size())};
}

std::vector<Owed> SwordAndFlame::owed(const Battle& battle) const {
    std::vector<Owed> owed;
    for (const Unit& unit : battle.units()) {
        const Unit* foe = unit[troops.foe].empty() ? nullptr : battle.unit(unit[troops.foe]);
        if (foe == nullptr || (*foe)[troops.figures] == 0 || unit[troops.figures] == 0 || !is_on_table(*foe))
            continue;
        if (unit[troops.charging] && unit[troops.state] == ok) {
            owed.push_back({{"charge", unit.id().str(), foe->id().str()},
                            "to close, after any defensive fire",
                            &unit,
                            call_off});
        } else if (!unit[troops.charging] && unit[troops.state] != routed) {
            owed.push_back(
                {{"melee", unit.id().str(), foe->id().str()}, "they are in contact", &unit, call_off});
        }
    }
    for (const Unit& unit : battle.units()) {
        if (owes_critical_test(charts, unit))
            owed.push_back({{"morale", unit.id().str()},
                            "under strength",
                            &unit,
                            [](Battle& its, const Record& of) { its.set(of, troops.tested, true); },
                            true});
    }
    return owed;
}

bool SwordAndFlame::has_to_act(const Battle& battle, const Unit& unit) const {
    if (unit[troops.figures] == 0) return false;
    if (battle.phase() == fire_phase) return !unit[troops.fired] && !cannot_fire(Party(unit));
    if (battle.phase() == melee_phase) return !unit[troops.foe].empty();
    if (battle.phase() == morale_phase) return owes_critical_test(charts, unit);
    return !unit[troops.moved];
}

void SwordAndFlame::begin_phase(Context& c) const {
    for (const Unit& unit : c.battle().units()) c.battle().set(unit, troops.acted, false);
    c.battle().clear(turned_cards);
}

void SwordAndFlame::end_turn(Context& c) const {
    Battle& battle = c.battle();
    if (!battle.all(drawn_hit_cards).empty()) c.aloud.say("Reshuffle the hit pack.");
    battle.clear(drawn_hit_cards);
    for (const Unit& unit : battle.units()) {
        for (const Field<bool> field : {troops.tested, troops.moved, troops.fired})
            battle.set(unit, field, false);
        call_off(battle, unit);
        if (unit[troops.jam_turns] > 0) {
            battle.set(unit, troops.jam_turns, unit[troops.jam_turns] - 1);
        } else if (unit[troops.jammed]) {
            battle.set(unit, troops.jammed, false);
            c.aloud.say("{} clears its jam.", id_of(unit));
        }
    }
}

}  // namespace referee::tsatf
