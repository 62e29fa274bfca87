#include <list>

#include "rules/tsatf/fray_called.h"
#include "scenario/specials.h"

namespace referee::tsatf {
namespace {

const Param<Takes::count> round_limit{
    {.name = "--rounds", .about = "stop after this many rounds", .bounds = {1, limits::dice}}};
const Param<Takes::choice> won_at_table{{.name = "--won",
                                         .about = "it was fought at the table: attacker or defender",
                                         .choices = {"attacker", "defender"}}};
const Param<Takes::text> losses_at_table{
    {.name = "--losses", .about = "killed/wounded of each side: 2/1,4/2; 2/1/lk if a leader was killed"}};

const Circumstance mounted_vs_foot{"mounted-vs-foot"};

void apply_toll(Context& c, const Crowd& crowd, const Toll& toll, std::size_t unit) {
    const Unit& roster = *crowd.units[unit].roster;
    Men men(roster);
    // The wounded first, so that a man wounded in this fight is not taken for one who began it so.
    for (const bool wounded : {true, false}) {
        for (std::size_t at = 0; at < crowd.files.size(); ++at) {
            const File& file = crowd.files[at];
            for (std::size_t harm = 0;
                 harm < harm_names.size() && file.wounded == wounded && file.unit == unit; ++harm) {
                for (int man = 0; man < toll.parts[at].harmed.at(harm); ++man) {
                    // The roster may lack a man whom the referee described for this ruling only.
                    const bool there = (wounded ? men.wounded : men.fit).at(index_of(file.rank)) > 0;
                    there ? men.suffer(file.rank, wounded, static_cast<Harm>(harm))
                          : men.suffer(file.rank, static_cast<Harm>(harm));
                }
            }
        }
    }
    settle_losses(c, roster, men);
    break_ambush(c, roster);
}

void give_way(Context& c, const Party& loser) {
    if ((*loser.roster)[troops.figures] == 0) return;
    break_off(c.battle(), *loser.roster);
    shake(c, loser);
    c.aloud.say("{} falls back, {}.", loser.id(), (*loser.roster)[troops.state]);
    leave_position(c, loser);
}

void show_crowd(Context& c, const Crowd& crowd) {
    for (std::size_t unit = 0; unit < crowd.units.size(); ++unit) {
        const Sum& shared = crowd.shared[unit];
        Phrases extras;
        for (const File& file : crowd.files) {
            if (file.unit != unit) continue;
            for (const Term& extra : std::span(file.sum.terms).subspan(shared.terms.size())) {
                const Phrase text =
                    phrase("{} if {}", sourced(fmt::format("{:+}", extra.value), extra.source), extra.name);
                if (find_by(extras, text.text(), &Phrase::text) == nullptr) extras.push_back(text);
            }
        }
        const UnitId id = crowd.units[unit].id();
        c.aloud.show(crowd.units.size() > 1 ? id.view() : crowd.side.view(), shared, id,
                     phrase("{}{}", counted(crowd.men(unit), "man", "men"),
                            extras.empty() ? "" : phrase("; {}", join(extras, ", "))));
    }
}

void show_meeting(Context& c, const Crowd& attacking, const Crowd& defending) {
    const bool several = attacking.units.size() > 1;
    c.aloud.heading(
        "{} {} {} hand to hand",
        in_words(each<Phrase>(attacking.units, [&](const Party& party) { return c.aloud.introduce(party); }),
                 "and"),
        several ? "fight" : "fights", c.aloud.introduce(defending.units.front()));
    show_crowd(c, attacking);
    show_crowd(c, defending);
    if (several)
        c.aloud.remark("The attackers {}, and each unit takes its own losses.",
                       sourced("line up together", Source::house));
}

// Visits each attacker with the defender as its foe, and the defender with each attacker.
void each_pair(std::span<const Party> attackers, const Party& defender,
               FunctionRef<void(const Unit&, UnitId foe)> visit) {
    for (const Party& attacker : attackers) {
        visit(*attacker.roster, defender.id());
        visit(*defender.roster, attacker.id());
    }
}

void apply_fray(Context& c, const Crowd& attacking, const Crowd& defending, const Fray& fray) {
    for (std::size_t round = 0; round < fray.pairs.size(); ++round)
        c.aloud.show(fmt::format("round {}", round + 1), join(fray.pairs[round], "  "), {});
    const bool attacker_won = fray.winner() == attacker_side;
    if (fray.winner() == nobody_won) {
        c.aloud.say("After {}, {} and {} men are still in the fight.", counted(fray.rounds, "round"),
                    fray.attacker.left(), fray.defender.left());
    } else if (c.aloud) {
        const Crowd& winner = attacker_won ? attacking : defending;
        c.aloud.say(
            "{} {}{}.", winner.names(), winner.units.size() > 1 ? "win" : "wins",
            fray.called.empty() ? " in " + counted(fray.rounds, "round") : ", as fought at the table");
    }
    for (std::size_t unit = 0; unit < attacking.units.size(); ++unit)
        apply_toll(c, attacking, fray.attacker, unit);
    apply_toll(c, defending, fray.defender, 0);
    if (fray.winner() != nobody_won) {
        for (const Party& loser : (attacker_won ? defending : attacking).units) give_way(c, loser);
    }
    each_pair(attacking.units, defending.units.front(), [&](const Unit& unit, UnitId foe) {
        if (unit[troops.foe] == foe) call_off(c.battle(), unit);
    });
    for (const Party& attacker : attacking.units) {
        c.battle().set(*attacker.roster, troops.acted, true);
        // A fight that was stopped early may go on.
        if (fray.winner() != nobody_won) spend(c.battle(), *attacker.roster, one_melee);
    }
    note_attack(c, attacking.units.front(), defending.units.front(), Noise::none);
}

void fight_out(Context& c, std::vector<Party> attackers, Party defender) {
    const Charts& charts = charts_of(c);
    const auto on_foot = [](const Party& party) { return party[troops.mount] == foot; };
    for (Party& attacker : attackers) {
        if (!on_foot(attacker) && on_foot(defender)) attacker.suppose(mounted_vs_foot);
    }
    if (!on_foot(defender) && std::ranges::all_of(attackers, on_foot)) defender.suppose(mounted_vs_foot);
    const Crowd attacking(charts, attacker_side, std::move(attackers), defender);
    const Crowd defending(charts, defender_side, {defender}, attacking.units.front());
    if (c.aloud) show_meeting(c, attacking, defending);
    const Told told{c.given.has(won_at_table) ? std::optional(c.given[won_at_table].str()) : std::nullopt,
                    split_any(c.given[losses_at_table], ",")};
    const bool limited = c.given.has(round_limit);
    const auto fray = c.resolve(attacking.units.front().id(), [&](Chance& chance) {
        if (auto called = limited ? std::nullopt : as_called(attacking, defending, told, chance))
            return std::move(*called);
        return fight(charts, attacking, defending,
                     limited ? std::optional(c.given[round_limit]) : std::nullopt,
                     c.aloud && !c.forecasting(), chance);
    });
    if (fray) apply_fray(c, attacking, defending, *fray);
}

void object_to_melee(Context& c, const Cast& cast) {
    each_pair(cast[0], cast[1].front(), [&](const Unit& unit, UnitId foe) {
        if (!unit[troops.charging] || unit[troops.foe] != foe) return;
        c.object(
            {Gravity::untimely, "a declared charge comes first",
             fmt::format("{} had declared a charge, and this passes over its test to close and {}'s to stand",
                         id_of(unit), foe)},
            fmt::format("to take them, undo and type: charge {} {}", id_of(unit), foe));
    });
}

Bars cannot_attack(const Party& party) {
    return wiped_out(party).forbidden(party[troops.state] == routed, "is routed, and cannot attack");
}

void melee(Context& c) {
    if (c.given.has(losses_at_table) && !c.given.has(won_at_table))
        bad_input("--losses needs the winner too: add --won attacker or --won defender");
    if (c.given.has(won_at_table) && c.given.has(round_limit))
        bad_input("--rounds does not go with --won, which ends the melee");
    auto attackers = c.units.able(operand::attacker, cannot_attack);
    auto defender = c.units.first(operand::defender, wiped_out);
    if (attackers.empty() || !defender) return;
    // What was said in the charge, such as cover, still holds. A signed number was for its tests alone.
    std::list<Items> said;
    const auto recall = [&](Party& party, const Value& words) {
        if (!party.items->spelled.empty()) return;
        party = recalled(c, party, words, said.emplace_back());
        party.own = 0;
    };
    for (Party& attacker : attackers) {
        const Unit& unit = *attacker.roster;
        if (unit[troops.foe] != defender->id()) continue;
        recall(attacker, unit[troops.charge_items]);
        recall(*defender, unit[troops.foe_items]);
    }
    act(c, {attackers, std::span(&*defender, 1)}, [&] { fight_out(c, attackers, *defender); });
}

}  // namespace

std::vector<Command> melee_commands() {
    return {{.name = "melee",
             .summary = "fight man against man until one side gives way",
             .example = "melee red1 blue1",
             .topic = Topic::close_combat,
             .parameters = {operand::attacker, operand::defender, round_limit, won_at_table, losses_at_table},
             .chart = "melee",
             .phases = {melee_phase},
             .attack = Attack::melee,
             .allowance = &one_melee,
             .bars = {cannot_attack, wiped_out},
             .objects = object_to_melee,
             .gives = {ResultKey::word("winner", {attacker_side, defender_side, nobody_won}),
                       "attacker_killed", "attacker_wounded", "defender_killed", "defender_wounded"},
             .odds = "defender_killed winner attacker_killed",
             .run = melee}};
}

}  // namespace referee::tsatf
