#include "rules/tsatf/morale.h"
#include "rules/tsatf/move.h"
#include "scenario/specials.h"

namespace referee::tsatf {
namespace {

const Param<Takes::distance> charge_distance{{.name = "distance", .optional = true}};
const Param<Takes::nothing> declare_flag{
    {.name = "--declare", .letter = "-D", .about = "stop after the move, so that the defender can fire"}};

using Ending = Id<struct EndingTag>;
const Ending fell_short{"short"}, declared{"declared"}, failed_to_close{"failed-to-close"},
    defender_ran{"defender-ran"}, contact{"melee"};

struct Onset {
    Ending outcome;
    double inches = 0;

    void report(Sink& sink) const {
        sink.put("outcome", outcome);
        sink.put("inches", inches);
    }
};

Bars cannot_charge(const Party& party) {
    return wiped_out(party)
        .forbidden(party[troops.state] == shaken, "is shaken, and cannot charge until it rallies")
        .forbidden(party[troops.state] == routed, "is routed, and cannot charge");
}

// The unit's typed items, plus the lasting circumstances that end when it moves.
Value said_of(const Party& party) {
    Strings words = party.items->spelled;
    for (const Said& said : party.said) {
        if (said.until_it_moves) words.push_back(said.text());
    }
    return Value::list(words);
}

void apply_onset(Context& c, const Party& attacker, const Party& defender, const Onset& onset) {
    Battle& battle = c.battle();
    const Ending outcome = onset.outcome;
    take_action(c, attacker, one_charge);
    battle.set(*attacker.roster, troops.charging, outcome == declared);
    const bool goes_on = outcome == declared || outcome == contact;
    battle.set(*attacker.roster, troops.foe, goes_on ? defender.id() : UnitId{});
    for (const auto& [field, party] :
         {std::pair(troops.charge_items, &attacker), {troops.foe_items, &defender}})
        battle.set(*attacker.roster, field, goes_on ? said_of(*party) : Value::list(Strings{}));
    if (outcome == fell_short) c.aloud.say("The charge falls short, after {}\".", onset.inches);
    if (outcome == declared)
        c.aloud.say("{} is charging. {} may fire before it closes.", attacker.id(), defender.id());
    if (outcome == contact) c.aloud.say("{} closes, and {} stands.", attacker.id(), defender.id());
    if (outcome == failed_to_close) {
        shake(c, attacker);
        c.aloud.say("{} fails to close, and is shaken.", attacker.id());
    }
    if (outcome == defender_ran) {
        shake(c, defender);
        c.aloud.say("{} closes. {} runs, and is {}.", attacker.id(), defender.id(),
                    (*defender.roster)[troops.state]);
        leave_position(c, defender);
        break_off(battle, *defender.roster);
    }
    leave_position(c, attacker);
    note_attack(c, attacker, defender, Noise::none);
}

std::optional<Onset> charge_one(Context& c, Party attacker, const Party& defender, bool has_run) {
    const Charts& charts = charts_of(c);
    const bool measured = c.given.has(charge_distance);
    const Inches distance = c.given[charge_distance].inches;
    c.aloud.heading("{} charges {}{}", c.aloud.introduce(attacker), c.aloud.introduce(defender),
                    measured ? " from " + distance.text() : "");
    attacker.seen.put(troops.charging, true);
    const auto pace = measured ? std::optional(Pace(charts, attacker)) : std::nullopt;
    if (pace) {
        pace->show(c);
        take_action(c, attacker, one_move);
    }
    const bool declaring = c.given[declare_flag];
    const auto onset = c.resolve(attacker.id(), [&](Chance& chance) {
        const double inches = pace ? pace->inches(chance, nullptr) : 0;
        if (inches < distance.value) return Onset{fell_short, inches};
        if (declaring) return Onset{declared, inches};
        if (!MoraleTest(charts, attacker, Trial::close, attacker_side, &defender).resolve(chance).passed)
            return Onset{failed_to_close, inches};
        const bool stands =
            !has_run &&
            MoraleTest(charts, defender, Trial::stand, defender_side, &attacker).resolve(chance).passed;
        return Onset{stands ? contact : defender_ran, inches};
    });
    if (onset) apply_onset(c, attacker, defender, *onset);
    return onset;
}

void charge(Context& c) {
    std::vector<UnitId> ran;  // defenders that ran from an earlier attacker in this command
    each_against(c, operand::attacker, cannot_charge, operand::defender, wiped_out,
                 [&](const Party& attacker, const Party& defender) {
                     const Unit& unit = *attacker.roster;
                     const bool was_declared = unit[troops.charging] && unit[troops.foe] == defender.id();
                     std::array<Items, 2> said;
                     Party charger =
                         recalled(c, attacker, was_declared ? unit[troops.charge_items] : Value{}, said[0]);
                     const Party charged =
                         recalled(c, defender, was_declared ? unit[troops.foe_items] : Value{}, said[1]);
                     const auto onset =
                         charge_one(c, std::move(charger), charged, contains(ran, defender.id()));
                     if (onset && onset->outcome == defender_ran) ran.push_back(defender.id());
                 });
}

}  // namespace

std::vector<Command> charge_commands() {
    return {
        {.name = "charge",
         .summary = "throw to reach, to close and to stand",
         .example = "charge red1 blue1 12 --declare",
         .topic = Topic::close_combat,
         .parameters = {with_words(in_role(Role::unit, operand::attacker), {road, rough}),
                        in_role(Role::unit, operand::defender), charge_distance, declare_flag, pair_off},
         .chart = "morale",
         .attack = Attack::melee,
         .allowance = &one_charge,
         .bars = {cannot_charge, wiped_out},
         .steps = {&close_step, &stand_step},
         .gives = {ResultKey::word("outcome", {fell_short, declared, failed_to_close, defender_ran, contact}),
                   "inches"},
         .odds = "outcome",
         .in_turn = when_a_list,
         .run = charge}};
}

}  // namespace referee::tsatf
