#include "rules/africa/combat.h"
#include "scenario/specials.h"

namespace referee::africa {
namespace {

const Circumstance gang{"gang"};
const AttackSteps melee_steps;

struct Combat {
    Party attacker;
    Sum attack{attacker_side};
    Sum defence{defender_side};
};

struct Brawl {
    std::vector<int> margins;  // one for each combat
    Damage damage;
    int attacker_hits = 0;
    std::optional<std::size_t> provoker;  // the combat whose failure earned the defender a reactive attack

    void report(Sink& sink) const {
        damage.report(sink);
        sink.put("reactive", provoker.has_value());
        sink.put("attacker_hits", attacker_hits);
    }
};

bool orders_melee(const Party& party) {
    return party[stand.order] == attack_order || party[stand.order] == charge_order;
}

Combat line_up(const Charts& charts, Party attacker, const Party& defender) {
    Combat combat{std::move(attacker)};
    for (Sum* sum : {&combat.attack, &combat.defence}) {
        charts.melee.modifiers.add_to(*sum, combat.attacker, defender);
    }
    combat.attack.add(own_modifier(combat.attacker.own));
    combat.defence.add(own_modifier(defender.own));
    return combat;
}

int margin_of(const Charts& charts, const Combat& combat, const Party& defender, Chance& chance) {
    const Throw attack = attack_throw(charts.melee.die(), combat.attacker.thrower(), combat.attack);
    const Throw defence = defence_throw(charts, defender, combat.defence);
    const auto is_changed = [&](const RuleStep& step) { return step.is_changed(*defender.context); };
    if (is_changed(melee_steps.attack) || is_changed(melee_steps.defence) || is_changed(melee_steps.hits)) {
        const int total = melee_steps.attack(chance, attack, combat.attacker, &defender);
        return total - melee_steps.defence(chance, defence, combat.attacker, &defender);
    }
    // Only the difference matters, so a gang has far fewer outcomes for its odds.
    const auto [first, second] =
        chance.duel(attack, defence, [](int one, int other) { return std::optional(one - other); });
    return first + attack.bonus() - second - defence.bonus();
}

Brawl fight(const Charts& charts, const std::vector<Combat>& combats, const Party& defender, Chance& chance) {
    Brawl brawl;
    int hits = 0;
    for (const Combat& combat : combats) {
        const int margin = margin_of(charts, combat, defender, chance);
        hits += melee_steps.hits(std::max(margin, 0), combat.attacker, &defender);
        if (charts.melee.loser_takes_hits()) {
            brawl.attacker_hits += std::max(-margin, 0);
        } else if (!brawl.provoker && earns_reaction(charts, defender, margin)) {
            brawl.provoker = brawl.margins.size();
        }
        brawl.margins.push_back(margin);
    }
    brawl.damage = Damage(charts, *defender.roster, hits);
    if (brawl.damage.killed) brawl.provoker.reset();
    return brawl;
}

void fight_out(Context& c, const std::vector<Party>& attackers, const Party& present, const Party& defender) {
    const Charts& charts = charts_of(c);
    std::vector<Combat> combats;
    for (Party attacker : attackers) {
        spend_attack(c, attacker);
        if (attackers.size() > 1) attacker.suppose(gang);
        combats.push_back(line_up(charts, as_it_was(c, attacker), defender));
    }
    if (c.aloud) {
        const Phrases names =
            each<Phrase>(combats, [&](const Combat& combat) { return c.aloud.introduce(combat.attacker); });
        c.aloud.heading("{} {} {} hand to hand", in_words(names, "and"),
                        names.size() > 1 ? "fight" : "fights", c.aloud.introduce(defender));
    }
    const auto brawl =
        c.resolve(defender.id(), [&](Chance& chance) { return fight(charts, combats, defender, chance); });
    if (!brawl) return;

    const bool makes_kill = brawl->damage.killed && !is_out(*defender.roster);
    inflict(c, *defender.roster, brawl->damage);
    for (std::size_t i = 0; i < combats.size(); ++i) {
        const Unit& attacker = *combats[i].attacker.roster;
        const int margin = brawl->margins[i];
        break_ambush(c, attacker);
        if (margin > 0 && makes_kill) c.battle().set(attacker, stand.made_kill, true);
        if (margin < 0 && brawl->attacker_hits > 0)
            inflict(c, attacker, Damage(charts, attacker, -margin), defender.roster);
    }
    if (const auto provoker = brawl->provoker) grant_reaction(c, present, combats[*provoker].attacker, {});
    break_ambush(c, *defender.roster);
    note_attack(c, attackers.front(), defender, Noise::none);
}

Bars cannot_fight(const Party& attacker, bool set_upon) {
    const bool ordered = attacker[stand.order] == no_order || orders_melee(attacker) || set_upon;
    return unable_to_act(attacker)
        .with(uncontrolled(attacker))
        .with(!ordered, {.gravity = Gravity::forbidden,
                         .why = "has no attack or charge order, and nor has the defender",
                         .depends_on_others = true});
}

// For a house file's melee, whose second operand is the defenders.
Bars cannot_fight_any(const Party& attacker) {
    const Context& c = *attacker.context;
    const auto sets_upon = [](const Unit* unit) { return orders_melee(Party(*unit)); };
    return cannot_fight(attacker, c.given.arguments.size() > 1 &&
                                      std::ranges::any_of(c.given.arguments[1].units(c.battle()), sets_upon));
}

void melee(Context& c) {
    const auto present = c.units.first(operand::defender, off_the_table);
    const bool set_upon = present && orders_melee(*present);
    const auto attackers = c.units.able(
        operand::attacker, [&](const Party& attacker) { return cannot_fight(attacker, set_upon); });
    if (!present || attackers.empty()) return;
    act(c, {attackers, std::span(&*present, 1)},
        [&] { fight_out(c, attackers, *present, as_it_was(c, *present)); });
}

}  // namespace

std::vector<Command> melee_commands() {
    return {{.name = "melee",
             .summary = "fight hand to hand; a+b is a gang",
             .example = "melee red1+red2 blue1",
             .topic = Topic::close_combat,
             .parameters = {operand::attacker, operand::defender},
             .chart = "melee",
             .phases = {attack_phase, charge_phase},
             .attack = Attack::melee,
             .allowance = &one_attack,
             .bars = {cannot_fight_any, off_the_table},
             .steps = melee_steps.all(),
             .gives = {"hits", "figures_lost", ResultKey::flag("killed"), ResultKey::flag("reactive"),
                       "attacker_hits"},
             .odds = "hits figures_lost killed reactive",
             .simultaneous = true,
             .run = melee}};
}

}  // namespace referee::africa
