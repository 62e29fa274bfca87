#include "rules/tsatf/packs.h"

namespace referee::tsatf {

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
            owed.push_back(
                {{"charge", unit.id().str(), foe->id().str()}, "to close, after any defensive fire"});
        } else if (!unit[troops.charging] && unit[troops.state] != routed) {
            owed.push_back({{"melee", unit.id().str(), foe->id().str()}, "they are in contact"});
        }
    }
    for (const Unit& unit : battle.units()) {
        if (owes_critical_test(charts, unit))
            owed.push_back({{"morale", unit.id().str()}, "under strength", true});
    }
    return owed;
}

void SwordAndFlame::begin_phase(Context& c) const {
    c.battle().clear(turned_cards);
}

void SwordAndFlame::end_turn(Context& c) const {
    Battle& battle = c.battle();
    if (!battle.all(drawn_hit_cards).empty()) c.aloud.say("Reshuffle the hit pack.");
    battle.clear(drawn_hit_cards);
    for (const Unit& unit : battle.units()) {
        battle.set(unit, troops.tested, false);
        battle.set(unit, troops.charging, false);
        battle.set(unit, troops.foe, {});
        if (unit[troops.jam_turns] > 0) {
            battle.set(unit, troops.jam_turns, unit[troops.jam_turns] - 1);
        } else if (unit[troops.jammed]) {
            battle.set(unit, troops.jammed, false);
            c.aloud.say("{} clears its jam.", id_of(unit));
        }
    }
}

}  // namespace referee::tsatf
