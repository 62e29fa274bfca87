#include "rules/africa/combat.h"
#include "scenario/specials.h"

namespace referee::africa {
namespace {

const Circumstance alone{"alone"};
const AttackSteps fire_steps;

struct Shot {
    int attack = 0;
    int defence = 0;
    Damage damage;
    bool reactive = false;

    void report(Sink& sink) const {
        sink.put("attack", attack);
        sink.put("defence", defence);
        sink.put("margin", attack - defence);
        damage.report(sink);
        sink.put("reactive", reactive);
    }
};

enum class Occasion : std::uint8_t { ordered, reactive };

Bars without_firearm(const Party& firer) {
    return Bars()
        .impossible(firer[stand.weapon] == unarmed, "has no firearm; use melee, or give it a weapon")
        .impossible(firer[stand.weapon] == grenade, "has only grenades; use the grenade command");
}

// A reactive attack is at the range of the attack that earned it, unless another is given.
Range range_for(const Context& c, const Party& firer) {
    return c.given.has(operand::range) ? c.given[operand::range] : Range{{firer[stand.reacts_at]}};
}

void object_to_range(Context& c, const Cast& cast) {
    const Party& firer = cast[0].front();
    charts_of(c).weapon(firer[stand.weapon]).reach.object_to(c, firer, range_for(c, firer));
}

Sum attack_modifiers(const Charts& charts, const Party& firer, const Party& target, const Reach::Band& band) {
    static const Symbol vs_afv{"vs-afv"};
    static const Symbol vs_foot{"vs-foot"};
    const WeaponRow& weapon = charts.weapon(firer[stand.weapon]);
    Sum sum{attacker_side};
    sum.add(term(band.name, band.modifier));
    if (target[stand.type] == afv) sum.add(term(vs_afv, weapon.vs_afv));
    if (charts.arm(target.seen) != Arm::vehicle) sum.add(term(vs_foot, weapon.vs_foot));
    charts.fire.modifiers.add_to(sum, firer, target);
    sum.add(own_modifier(firer.own));
    return sum;
}

std::optional<Shot> shoot(Context& c, const Party& firer, const Party& target, Occasion occasion) {
    const Charts& charts = charts_of(c);
    const Range range = range_for(c, firer);
    const WeaponRow& weapon = charts.weapon(firer[stand.weapon]);
    const Reach::Band& band = weapon.reach.band_at(range);
    const Sum attack = attack_modifiers(charts, firer, target, band);
    Sum defence{defender_side};
    charts.fire.modifiers.add_to(defence, firer, target);
    defence.add(own_modifier(target.own));

    if (c.aloud) {
        c.aloud.heading("{} {} {} {}", c.aloud.introduce_armed(firer),
                        occasion == Occasion::reactive ? "fires back at" : "fires on",
                        c.aloud.introduce(target), range_text(range, band.name));
    }
    c.result.put("band", band.name);
    const auto shot = c.resolve(firer.id(), [&](Chance& chance) {
        Shot result;
        result.attack =
            fire_steps.attack(chance, attack_throw(weapon.die(), firer.thrower(), attack), firer, &target);
        result.defence = fire_steps.defence(chance, defence_throw(charts, target, defence), firer, &target);
        result.damage = Damage(charts, *target.roster,
                               fire_steps.hits(std::max(result.attack - result.defence, 0), firer, &target));
        result.reactive =
            occasion == Occasion::ordered && earns_reaction(charts, target, result.attack - result.defence);
        return result;
    });
    if (!shot) return shot;

    inflict(c, *target.roster, shot->damage, firer.roster);
    if (shot->reactive) grant_reaction(c, target, firer, range.band.empty() ? range.inches : band.limit());
    note_attack(c, firer, target, Noise::gunfire);
    return shot;
}

Bars cannot_fire(const Party& firer) {
    return without_firearm(firer).with(unable_to_attack(firer));
}

Bars no_target(const Party& target) {
    const bool shielded = charts_of(*target.context).arm(target.seen) == Arm::leader && !target.says(alone);
    return off_the_table(target).forbidden(
        shielded, "is a leader, and can be fired on only when alone; if he is, add ,alone");
}

void fire(Context& c) {
    fire_in_turn<Damage>(c, cannot_fire, no_target, [&](const Party& firer, const Party& target) {
        spend_attack(c, firer);
        const auto shoot_as = [&](const Party& as) { return shoot(c, as, target, Occasion::ordered); };
        // Only a firer that was hit this turn needs the copy that `as_it_was` makes.
        const auto shot = firer[stand.fresh_hits] > 0 ? shoot_as(as_it_was(c, firer)) : shoot_as(firer);
        return shot ? std::optional(shot->damage) : std::nullopt;
    });
}

void fire_back(Context& c) {
    const auto cannot_react = [&](const Party& firer) {
        return Bars()
            .impossible(c.battle().unit(firer[stand.reacts_to]) == nullptr,
                        "has no reactive attack to take; 'todo' lists those owed")
            .with(without_firearm(firer))
            .forbidden(is_out(firer.seen), "did not live to take its reactive attack")
            .with(unable_to_act(firer));
    };
    for (const Party& firer : c.units.able(operand::unit, cannot_react)) {
        if (c.battle().unit(firer[stand.reacts_to]) == nullptr) continue;
        const Unit& attacker = *c.battle().unit(firer[stand.reacts_to]);
        const std::vector<Party> named = c.units.all(operand::target);
        const Party target = named.empty() ? c.units.party(attacker) : named.front();
        if (target.roster != &attacker) {
            return c.refuse("{} may fire back only at {}", firer.id(), attacker.id());
        }
        if (target[stand.away]) c.forbid("{} {}", target.id(), not_on_table);
        const auto reply = [&](const Party&) {
            shoot(c, firer, target, Occasion::reactive);
            c.battle().set(*firer.roster, stand.reacts_to, {});
            c.battle().set(*firer.roster, stand.reacts_at, 0);
            c.battle().set(*firer.roster, stand.reacted, true);
        };
        act_as(c, firer, c.given.is_list(operand::unit), reply, &target);
    }
}

}  // namespace

Range Africa::banded(const Context& c, const Unit& firer, std::optional<Range> range) const {
    const bool thrown = c.given.command->first_word() == grenade.view();
    if (!range && !thrown && !firer[stand.reacts_to].empty()) range = Range{{firer[stand.reacts_at]}};
    if (!range || (!thrown && !is_armed(firer))) return range.value_or(Range{});
    return charts.weapon(thrown ? grenade : firer[stand.weapon]).reach.banded(*range);
}

std::vector<Command> fire_commands() {
    return {{.name = "fire",
             .summary = "shoot: the attack die against the target's",
             .example = "fire red1 blue2,hard 6",
             .topic = Topic::shooting,
             .parameters = {operand::firer, with_words(operand::target, {alone}), operand::range, pair_off},
             .chart = "fire",
             .phases = {attack_phase},
             .attack = Attack::fire,
             .allowance = &one_attack,
             .bars = {cannot_fire, no_target},
             .excuses = {alone},
             .objects = object_to_range,
             .steps = fire_steps.all(),
             .gives = {ResultKey::word("band"), "attack", "defence", "margin", ResultKey::flag("reactive"),
                       "hits", "figures_lost", ResultKey::flag("killed")},
             .odds = "hits figures_lost killed reactive",
             .in_turn = when_a_list,
             .simultaneous = true,
             .run = fire},
            {.name = "fire --reactive",
             .summary = "take a reactive attack; its target and range are remembered",
             .example = "fire --reactive blue1",
             .topic = Topic::shooting,
             .parameters = {in_role(Role::attacker, operand::unit),
                            maybe(operand::target),
                            maybe(operand::range),
                            {.name = "--reactive", .about = "the free attack that a bad miss earned"}},
             .chart = "fire",
             .phases = {reactive_phase},
             .attack = Attack::fire,
             .objects = object_to_range,
             .steps = fire_steps.all(),
             .gives = {ResultKey::word("band"), "attack", "defence", "margin", ResultKey::flag("reactive"),
                       "hits", "figures_lost", ResultKey::flag("killed")},
             .odds = "hits figures_lost killed",
             .in_turn = when_a_list,
             .run = fire_back}};
}

}  // namespace referee::africa
