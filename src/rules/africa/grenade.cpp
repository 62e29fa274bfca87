#include "rules/africa/combat.h"
#include "scenario/specials.h"

namespace referee::africa {
namespace {

const Units throwers{{.name = "thrower", .role = Role::attacker}};

struct Lob {
    Symbol landing;
    int scatter = 0;
    Damage damage;

    void report(Sink& sink) const {
        sink.put("on_target", landing == on_target);
        sink.put("landing", landing);
        sink.put("scatter", scatter);
        damage.report(sink);
    }
};

void object_to_distance(Context& c, const Cast& cast) {
    if (c.given.has(operand::range))
        charts_of(c).weapon(grenade).reach.object_to(c, cast[0].front(), c.given[operand::range]);
}

void throw_grenade(Context& c) {
    const Charts& charts = charts_of(c);
    const WeaponRow& weapon = charts.weapon(grenade);
    if (c.given.has(operand::range)) static_cast<void>(weapon.reach.band_at(c.given[operand::range]));
    each_against(c, throwers, unable_to_attack, operand::target, off_the_table,
                 [&](const Party& present, const Party& target) {
                     const Party thrower = as_it_was(c, present);
                     spend_attack(c, thrower);
                     c.aloud.heading("{} throws a grenade at {}", c.aloud.introduce(thrower),
                                     c.aloud.introduce(target));

                     const PlainAttack attack(charts, weapon.die(), &thrower, target);
                     const auto lob = c.resolve(thrower.id(), [&](Chance& chance) {
                         const Die die = charts.grenades.die();
                         const int where = chance.total({.purpose = "landing",
                                                         .die = die,
                                                         .by = thrower.thrower(),
                                                         .hint = "on target, or which way it strays"});
                         const int far = chance.total({.purpose = "scatter",
                                                       .die = die,
                                                       .by = thrower.thrower(),
                                                       .hint = "how far, if it strays"});
                         const Symbol landing =
                             charts.grenades.landings[charts.grenades.chart.row_for(where)];
                         if (landing == on_target) return Lob{landing, 0, attack.resolve(chance)};
                         const int divisor = charts.grenades.scatter_divisor();
                         return Lob{landing, (far + divisor - 1) / divisor, {}};
                     });
                     if (!lob) return;

                     if (lob->landing == on_target) {
                         c.aloud.say("On target.");
                         inflict(c, *target.roster, lob->damage, thrower.roster);
                     } else {
                         c.aloud.say("It lands {}\" {}. If anyone is there: grenade hit UNIT", lob->scatter,
                                     lob->landing);
                     }
                     note_attack(c, thrower, target, Noise::gunfire);
                 });
}

void stray_grenade(Context& c) {
    attack_each(c, charts_of(c).weapon(grenade).die(), "A stray grenade");
}

}  // namespace

std::vector<Command> grenade_commands() {
    return {{.name = "grenade",
             .summary = "throw a grenade, which may stray",
             .example = "grenade red1 blue1 3",
             .topic = Topic::shooting,
             .parameters = {throwers, operand::target, maybe(operand::range), pair_off},
             .chart = "grenade",
             .phases = {attack_phase},
             .attack = Attack::fire,
             .allowance = &one_attack,
             .bars = {unable_to_attack, off_the_table},
             .objects = object_to_distance,
             .gives = {ResultKey::flag("on_target"), ResultKey::word("landing"), "scatter", "hits",
                       "figures_lost", ResultKey::flag("killed")},
             .odds = "hits on_target figures_lost killed",
             .in_turn = when_a_list,
             .simultaneous = true,
             .run = throw_grenade},
            {.name = "grenade hit",
             .summary = "attack whoever is where a stray grenade fell",
             .example = "grenade hit blue2",
             .topic = Topic::shooting,
             .parameters = {several(attacked(in_role(Role::defender, operand::unit)))},
             .chart = "grenade",
             .gives = {"hits", "figures_lost", ResultKey::flag("killed")},
             .odds = "hits figures_lost killed",
             .in_turn = one_carries_another,
             .run = stray_grenade}};
}

}  // namespace referee::africa
