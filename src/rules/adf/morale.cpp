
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

void morale(Context& c) {
    const auto owes = [](const Unit& unit) {
        return unit[regiment.owes_check] && unit[regiment.figures] > 0;
    };
    each_named_or_owing(c, wiped_out, owes, [&](const Party& party) { check_morale(c, party); });
}

}  // namespace

std::vector<Command> morale_commands() {
    return {{.name = "morale",
             .summary = "check morale; with no unit, for all who owe a check",
             .example = "morale red1,support=2",
             .topic = Topic::morale,
             .parameters = {maybe(several(operand::unit))},
             .chart = "mmp",
             .odds = "margin passed state",
             .run = morale}};
}

}  // namespace referee::adf
