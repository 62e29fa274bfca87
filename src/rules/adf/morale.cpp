#include "rules/adf/mmp.h"

namespace referee::adf {
namespace {

void check_morale(Context& c, const Party& party) {
    const Charts& charts = charts_of(c);
    c.aloud.heading("{} checks morale", c.aloud.introduce(party));
    const Throw dice = morale_throw(c, party, "morale");
    const auto check = c.resolve(party.id(), [&](Chance& chance) {
        const PassOrFail test = take_test(chance, dice);
        if (test.passed) return Check{test, 0, 0, party[regiment.state]};
        const int margin = dice.aim.number - test.roll;
        const OutcomeRow& row = charts.outcome(margin);
        const bool survives = figures_lost_to(charts, row, *party.roster) < (*party.roster)[regiment.figures];
        return Check{test, margin, row.falls_back() ? margin : 0,
                     survives ? grade_after(row, party[regiment.state]) : destroyed};
    });
    if (!check) return;

    c.battle().set(*party.roster, regiment.owes_check, false);
    if (check->test.passed) return c.aloud.say("{} passes.", party.id());
    const OutcomeRow& row = charts.outcome(check->margin);
    c.aloud.say("It fails by {}: {}.", check->margin, row.id);
    suffer_outcome(c, row, check->margin, std::span(&party, 1));
}

// A unit that falls back from a charge no longer supports the rest of its group.
bool several_in_a_charge(const Battle& battle, const Action& given) {
    const std::vector<const Unit*> named = given.argument(operand::unit).units(battle);
    return std::ranges::count_if(battle.units(), [&](const Unit& unit) {
               return unit[regiment.charge_place] > 0 &&
                      (given.has(operand::unit) ? contains(named, &unit) : owes_check(unit));
           }) > 1;
}

void morale(Context& c) {
    each_named_or_owing(c, no_regiment, owes_check, [&](const Party& party) { check_morale(c, party); });
}

}  // namespace

std::vector<Command> morale_commands() {
    return {{.name = "morale",
             .summary = "check morale; with no unit, for all who owe a check",
             .example = "morale red1,support=2",
             .topic = Topic::morale,
             .parameters = {maybe(several(operand::unit))},
             .chart = "mmp",
             .bars = {no_regiment},
             .steps = {&mmp_step},
             .gives = {"mmp", "roll", ResultKey::flag("passed"), "margin", "fall_back",
                       ResultKey::word("state", {good, disordered, shaken, routed, destroyed})},
             .odds = "margin passed state",
             .in_turn = several_in_a_charge,
             .run = morale}};
}

}  // namespace referee::adf
