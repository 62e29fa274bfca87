#include "rules/adf/front.h"

namespace referee::adf {
namespace {

// Whether a new charge by `attackers` replaces this one, because it includes all of its attackers.
bool is_replaced(const DeclaredCharge& charge, std::span<const Party> attackers) {
    return std::ranges::all_of(charge.attackers, [&](const Unit* unit) {
        return find_by(attackers, unit, &Party::roster) != nullptr;
    });
}

void object_to_charge(Context& c, const Cast& cast) {
    object_to_groups(c, cast);
    for (const DeclaredCharge& charge : declared_charges(c.battle())) {
        if (!charge.can_strike()) continue;
        if (!is_replaced(charge, cast[0])) {
            object_to_joining(c, cast, charge);
            continue;
        }
        c.object(
            {Gravity::untimely, "a charge has been declared",
             fmt::format("{} has declared a charge, and not finished it", id_of(*charge.attackers.front()))},
            "this one takes its place");
    }
}

void declare(Context& c, const std::vector<Party>& attackers, const std::vector<Party>& defenders) {
    Battle& battle = c.battle();
    const Front defender = form_front(c, defenders, defender_side);
    const Front attacker = form_front(c, attackers, attacker_side);
    const Phrase names = phrase("{} charges {}", front_text(c, attacker), front_text(c, defender));
    int number = 0;
    for (const DeclaredCharge& charge : declared_charges(battle)) {
        if (charge.can_strike() && !is_replaced(charge, attackers)) {
            number = std::min(charge.number + 1, limits::tally);
            continue;
        }
        end_charge(battle, charge.number);
    }
    for (const auto* group : {&attackers, &defenders}) {
        int place = 0;
        for (const Party& party : *group) {
            battle.set(*party.roster, regiment.charging, group == &attackers);
            battle.set(*party.roster, regiment.charge_number, number);
            battle.set(*party.roster, regiment.charge_place, ++place);
            battle.set(*party.roster, regiment.charge_items, Value::list(party.items->spelled));
        }
    }
    c.aloud.heading("{}", names);
    for (const Party& party : attackers) {
        use_action(c, party);
        leave_position(c, *party.roster);
    }
    c.aloud.say("The charge is declared. The defenders may fire before the impact.");
}

void declare_charge(Context& c) {
    const auto attackers = c.units.able(attacking_group, cannot_charge);
    const auto defenders = c.units.able(defending_group, no_regiment);
    if (!attackers.empty() && !defenders.empty())
        act(c, {attackers, defenders}, [&] { declare(c, attackers, defenders); });
}

}  // namespace

std::vector<Command> charge_commands() {
    return {{.name = "charge",
             .summary = "declare a charge, so that defensive fire comes first",
             .example = "charge red1..3 blue1..4",
             .topic = Topic::close_combat,
             .parameters = {attacking_group, defending_group},
             .chart = "mmp",
             .attack = Attack::melee,
             .allowance = &an_action,
             .bars = {cannot_charge, no_regiment},
             .objects = object_to_charge,
             .run = declare_charge}};
}

}  // namespace referee::adf
