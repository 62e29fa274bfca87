#include "rules/africa/combat.h"

namespace referee::africa {
namespace {

void announce(Context& c, const Unit& target, const Damage& damage, bool was_damaged) {
    const std::string hits = counted(damage.hits, "hit");
    if (damage.killed) return c.aloud.say("{}. {} is killed, and comes off the table.", hits, id_of(target));
    if (damage.figures_lost == 0) {
        return c.aloud.say("{}. {} holds, with {} on it until the turn ends.", hits, id_of(target),
                           counted(target[stand.hits] % charts_of(c).hits_a_figure(), "surplus hit"));
    }
    if (charts_of(c).arm(target) != Arm::infantry)
        return c.aloud.say("{}. Mark {} damaged.", hits, id_of(target));
    c.aloud.say("{}. Remove {} from {} ({} left){}.", hits, counted(damage.figures_lost, "figure"),
                id_of(target), target[stand.figures], was_damaged ? "" : " and mark it damaged");
}

bool can_fire(const Unit& unit) {
    return unit[stand.weapon] != unarmed && unit[stand.weapon] != grenade;
}

Bars has_attacked(const Context& c, const Party& party) {
    return Bars()
        .untimely((*party.roster)[stand.attacked], "has already attacked this turn")
        .untimely((*party.roster)[stand.moved] && c.given.command->attack == Attack::fire,
                  "has moved this turn, and a stand cannot both move and fire");
}

}  // namespace

const Allowance one_attack{[] { return stand.attacked.slot; }, has_attacked};

Party as_it_was(const Context& c, Party party) {
    c.game().rules().as_it_acts(party.seen);
    return party;
}

Bars off_the_table(const Party& party) {
    if (party[stand.state] == gone) return Bars().forbidden(true, "has left the table");
    return Bars().impossible(party[stand.state] == killed && !killed_this_turn(party.seen),
                             "is already killed");
}

Bars unable_to_act(const Party& party) {
    return off_the_table(party).forbidden(party[stand.state] == fleeing, "is fleeing");
}

Bars uncontrolled(const Party& party) {
    return Bars().forbidden(!party[stand.controlled] && party[stand.static_order].empty(),
                            "is uncontrolled this turn, and has no static order");
}

Bars unable_to_attack(const Party& party) {
    const Order order = party[stand.order];
    return unable_to_act(party)
        .forbidden(order != no_order && order != attack_order, "has an order other than attack")
        .with(uncontrolled(party));
}

void warn_if_dead(Context& c, const Unit& unit) {
    if (!killed_this_turn(unit)) return;
    c.aloud.warn(
        "{} was killed this turn and acts only because actions are simultaneous; if the turn is over, undo "
        "and type end-turn",
        id_of(unit));
}

void spend_attack(Context& c, const Party& attacker) {
    const Unit& unit = *attacker.roster;
    warn_if_dead(c, unit);
    spend(c.battle(), unit, one_attack);
    c.battle().set(unit, stand.acted, true);
}

Damage::Damage(const Charts& charts, const Unit& target, int margin) : hits(std::max(margin, 0)) {
    const int left = charts.figures_at(target, target[stand.hits] + hits);
    figures_lost = target[stand.figures] - left;
    killed = left == 0;
}

Damage& Damage::operator+=(const Damage& more) {
    hits += more.hits;
    figures_lost += more.figures_lost;
    killed = killed || more.killed;
    return *this;
}

void Damage::report(Sink& sink) const {
    sink.put("hits", hits);
    sink.put("figures_lost", figures_lost);
    sink.put("killed", killed);
}

void inflict(Context& c, const Unit& target, const Damage& damage, const Unit* attacker) {
    if (damage.hits == 0) return c.aloud.say("No hits.");
    if (is_out(target) && !c.aloud) return;
    if (is_out(target))
        return c.aloud.say("{}, but {} is already {}.", counted(damage.hits, "hit"), id_of(target),
                           target[stand.state]);
    const Charts& charts = charts_of(c);
    Battle& battle = c.battle();
    const bool was_damaged = target[stand.damaged];
    const int before = target[stand.hits];
    set_hits(charts, battle, target, std::min(before + damage.hits, charts.full_hits(target)));
    battle.set(target, stand.fresh_hits, target[stand.fresh_hits] + target[stand.hits] - before);
    if (c.aloud) announce(c, target, damage, was_damaged);
    if (!damage.killed) return;
    if (attacker != nullptr) battle.set(*attacker, stand.made_kill, true);
    if (charts.arm(target) != Arm::vehicle) return;
    for (const Unit& passenger : battle.units()) {
        if (passenger[stand.aboard] != id_of(target) || is_out(passenger)) continue;
        battle.set(passenger, stand.aboard, {});
        if (!is_on_table(passenger)) continue;
        c.aloud.say("{} was aboard, and is thrown clear.", id_of(passenger));
        inflict(c, passenger, Damage(charts, passenger, charts.passenger_hits()));
    }
}

PlainAttack::PlainAttack(const Charts& charts, Die die, const Party* attacker, const Party& target)
    : charts_(charts),
      target_(target),
      die_(die),
      by_(attacker != nullptr ? attacker->thrower() : Thrower{}) {
    if (attacker != nullptr) attack_.add(own_modifier(attacker->own));
    defence_.add(own_modifier(target.own));
}

Damage PlainAttack::resolve(Chance& chance) const {
    const int attack = chance.total(attack_throw(die_, by_, attack_));
    const int defence = chance.total(defence_throw(charts_, target_, defence_));
    return {charts_, *target_.roster, attack - defence};
}

void attack_each(Context& c, Die die, std::string_view by_what) {
    each_able(c, operand::unit, off_the_table, [&](const Party& target) {
        c.aloud.heading("{} attacks {}", by_what, c.aloud.introduce(target));
        const PlainAttack attack(charts_of(c), die, nullptr, target);
        if (const auto damage =
                c.resolve(target.id(), [&](Chance& chance) { return attack.resolve(chance); })) {
            inflict(c, *target.roster, *damage);
        }
    });
}

bool one_carries_another(const Battle& battle, const Action& given) {
    const std::vector<const Unit*> units = given.argument(operand::unit).units(battle);
    return std::ranges::any_of(
        units, [&](const Unit* unit) { return contains(units, battle.unit((*unit)[stand.aboard])); });
}

bool earns_reaction(const Charts& charts, const Party& target, int margin) {
    return margin <= -charts.fire.reactive() && can_fire(target.seen) && target[stand.state] == ok &&
           !target[stand.reacted] && target[stand.reacts_to].empty();
}

void grant_reaction(Context& c, const Party& target, const Party& attacker, Inches range) {
    if (!charts_of(c).weapon(target[stand.weapon]).reach.covers(range)) {
        return c.aloud.say("{} earns a reactive attack, but cannot reach {}.", target.id(), attacker.id());
    }
    c.aloud.say("{} earns a reactive attack on {}.", target.id(), attacker.id());
    c.battle().set(*target.roster, stand.reacts_to, attacker.id());
    c.battle().set(*target.roster, stand.reacts_at, range.value);
}

void add_owed_reactions(const Game& game, const Battle& battle, std::vector<Owed>& owed) {
    for (const Unit& unit : battle.units()) {
        if (unit[stand.reacts_to].empty() || unit[stand.state] != ok || !can_fire(unit)) continue;
        const Unit* attacker = battle.unit(unit[stand.reacts_to]);
        if (attacker != nullptr && !is_out(*attacker) && is_on_table(*attacker) &&
            (*attacker)[stand.side] != unit[stand.side] &&
            charts_of(game).weapon(unit[stand.weapon]).reach.covers({unit[stand.reacts_at]})) {
            owed.push_back({game.action("fire --reactive").of(unit),
                            fmt::format("a free attack on {}", attacker->id()), &unit,
                            [](Battle& its, const Record& of) { its.set(of, stand.reacts_to, {}); }});
        }
    }
}

}  // namespace referee::africa
