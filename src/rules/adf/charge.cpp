#include "rules/adf/front.h"

namespace referee::adf {
namespace {

void declare(Context& c, const std::vector<Party>& attackers, const std::vector<Party>& defenders) {
    Battle& battle = c.battle();
    check_groups(c, attackers, defenders);
    const Front defender = form_front(c, defenders, defender_side);
    const Front attacker = form_front(c, attackers, attacker_side);
    const Phrase names = phrase("{} charges {}", front_text(c, attacker), front_text(c, defender));
    if (!declared_group(battle, Group::attackers).empty())
        c.aloud.warn("this replaces a charge that was declared and not finished");
    end_charge(battle);
    for (const auto* group : {&attackers, &defenders}) {
        int place = 0;
        for (const Party& party : *group) {
            battle.set(*party.roster, regiment.charging, group == &attackers);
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
    if (!defenders.empty()) act(c, {attackers, defenders}, [&] { declare(c, attackers, defenders); });
}

}  // namespace

std::vector<Command> charge_commands() {
    return {{.name = "charge",
             .summary = "declare a charge, so that defensive fire comes first",
             .example = "charge red1..3 blue1..4",
             .topic = Topic::close_combat,
             .parameters = {attacking_group, defending_group},
             .chart = "mmp",
             .run = declare_charge}};
}

}  // namespace referee::adf
