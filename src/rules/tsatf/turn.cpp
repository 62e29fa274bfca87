#include "rules/tsatf/packs.h"

namespace referee::tsatf {
namespace {

Bars if_done(const Party& party, Field<bool> done, std::string_view why) {
    return Bars().untimely((*party.roster)[done], why);
}

Bars has_moved(const Context& /*context*/, const Party& party) {
    return if_done(party, troops.moved, "has already moved this turn");
}

// A charge over a distance is a move too. To finish one that was declared is no second charge.
Bars has_charged(const Context& c, const Party& party) {
    const bool measured = std::ranges::any_of(
        c.given.arguments, [](const Argument& given) { return given.parameter->takes == Takes::distance; });
    if (measured && (*party.roster)[troops.moved]) return has_moved(c, party);
    return (*party.roster)[troops.charging] ? Bars()
                                            : if_done(party, troops.charged, "has already charged this turn");
}

Bars has_fought(const Context& /*context*/, const Party& party) {
    return (*party.roster)[troops.foe].empty() ? if_done(party, troops.fought, "has already fought this turn")
                                               : Bars();
}

bool fight_together(const Unit& one, const Unit& other) {
    return one[troops.foe] == other[troops.foe] && one[troops.side] == other[troops.side] &&
           !other[troops.charging];
}

void call_off_melee(Battle& battle, const Record& first) {
    for (const Unit& unit : battle.units()) {
        if (&unit != &first && fight_together(first, unit)) call_off(battle, unit);
    }
    call_off(battle, first);
}

// All of a side's units that have closed with one foe fight it together.
void add_to_melee(const Game& game, const Unit& unit, const Unit& foe, std::vector<Owed>& owed) {
    Owed* melee = find_by(owed, true, [&](const Owed& item) { return fight_together(unit, *item.of); });
    if (melee == nullptr) {
        owed.push_back({game.action("melee").of(unit).of(foe), "they are in contact", &unit, call_off_melee});
    } else if (!melee->action.arguments.empty()) {
        melee->action.arguments.front().add(id_of(unit));
    }
}

}  // namespace

const Allowance one_move{[] { return troops.moved.slot; }, has_moved};
const Allowance one_charge{[] { return troops.charged.slot; }, has_charged};
const Allowance one_melee{[] { return troops.fought.slot; }, has_fought};
const Allowance one_volley{[] { return troops.fired.slot; },
                           [](const Context&, const Party& party) {
                               return if_done(party, troops.fired, "has already fired this turn");
                           }};
const Allowance one_test{[] { return troops.tested.slot; },
                         [](const Context&, const Party& party) {
                             return if_done(party, troops.tested, "has already tested its morale this turn");
                         }};
const Allowance one_rally{[] { return troops.rallied.slot; },
                          [](const Context&, const Party& party) {
                              return if_done(party, troops.rallied, "has already tried to rally this turn");
                          }};

void take_action(Context& c, const Party& party, const Allowance& allowance) {
    spend(c.battle(), *party.roster, allowance);
    c.battle().set(*party.roster, troops.acted, true);
}

void call_off(Battle& battle, const Unit& unit) {
    for (const Slot slot :
         {troops.charging.slot, troops.foe.slot, troops.charge_items.slot, troops.foe_items.slot})
        battle.set(unit, slot, unit.spec(slot).initial);
}

Party recalled(Context& c, const Party& party, const Value& said, Items& items) {
    if (!party.items->spelled.empty() || !said.has_items()) return party;
    for (const Value& item : said.items())
        c.game().vocabulary().add_item(items, item.text(), {"morale", Role::unit});
    return c.units.party(*party.roster, items);
}

void break_off(Battle& battle, const Unit& unit) {
    for (const Unit& other : battle.units()) {
        if (&other == &unit || other[troops.foe] == id_of(unit)) call_off(battle, other);
    }
}

Strings SwordAndFlame::notices(const Battle& battle) const {
    const Pack pack = hit_pack(charts, battle);
    if (pack.left() == pack.size()) return {};
    return {fmt::format("Hit pack: {} of {} cards left.", pack.left(), pack.size())};
}

std::vector<Owed> SwordAndFlame::owed(const Game& game, const Battle& battle) const {
    std::vector<Owed> owed;
    std::vector<Owed> melees;  // after every charge, which may add a unit to one
    for (const Unit& unit : battle.units()) {
        const Unit* foe = unit[troops.foe].empty() ? nullptr : battle.unit(unit[troops.foe]);
        if (foe == nullptr || (*foe)[troops.figures] == 0 || unit[troops.figures] == 0 ||
            !is_on_table(*foe) || !is_on_table(unit) || (*foe)[troops.side] == unit[troops.side])
            continue;
        if (unit[troops.charging]) {
            if (unit[troops.state] == ok)
                owed.push_back({game.action("charge").of(unit).of(*foe), "to close, after any defensive fire",
                                &unit, call_off});
        } else if (unit[troops.state] != routed) {
            add_to_melee(game, unit, *foe, melees);
        }
    }
    std::ranges::move(melees, std::back_inserter(owed));
    for (const Unit& unit : battle.units()) {
        if (owes_critical_test(charts, unit))
            owed.push_back({game.action("morale").of(unit), "under strength", &unit,
                            [](Battle& its, const Record& of) { its.set(of, troops.tested, true); }});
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

std::vector<UnitId> waiting_for(const Rules& rules, const Battle& battle, Symbol side) {
    std::vector<UnitId> ids;
    for (const Unit& unit : battle.units()) {
        if (unit[troops.side] == side && rules.is_waiting(battle, unit)) ids.push_back(id_of(unit));
    }
    return ids;
}

Business SwordAndFlame::business(const Game& game, const Battle& battle) const {
    if (battle.phase() != move_phase && battle.phase() != fire_phase) return {};
    const Command* card = &game.command("card");
    for (const Record& top : battle.all(top_card)) {
        if (std::ssize(waiting_for(*this, battle, top[top_card.side])) >= top[top_card.waiting])
            return {card, false, true, SideId(top[top_card.side]), fmt::format("A {} card", top.id())};
    }
    // A third side has no card.
    const std::vector<SideId> sides = battle.sides();
    return {card,
            std::any_of(sides.begin(), sides.begin() + std::min(std::ssize(sides), std::ssize(colour_names)),
                        [&](SideId side) { return !waiting_for(*this, battle, side).empty(); }),
            !battle.all(turned_cards).empty()};
}

void SwordAndFlame::begin_phase(Context& c) const {
    for (const Unit& unit : c.battle().units()) c.battle().set(unit, troops.acted, false);
    c.battle().clear(turned_cards);
    c.battle().clear(top_card);
}

void SwordAndFlame::end_turn(Context& c) const {
    Battle& battle = c.battle();
    if (!battle.all(drawn_hit_cards).empty()) c.aloud.say("Reshuffle the hit pack.");
    battle.clear(drawn_hit_cards);
    for (const Unit& unit : battle.units()) {
        for (const Field<bool> field :
             {troops.tested, troops.moved, troops.fired, troops.charged, troops.fought, troops.rallied})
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
