#include "rules/tsatf/morale.h"

namespace referee::tsatf {

MoraleTest::MoraleTest(const Charts& charts, const Party& party, Trial trial, SumSide side, const Party* foe)
    : sum_{side} {
    const auto& needs =
        find_by(charts.morale.grades, party[troops.morale], &GradeRow::id)->needs.at(index_of(trial));
    const bool led = party[troops.leaders] > 0;
    const Dice dice = trial == Trial::critical ? charts.morale.critical_dice() : Dice{1, charts.morale.die()};
    const int listed = needs().at(led ? 0 : 1);
    const int need = trial == Trial::stand ? stand_step(listed, *foe, &party)
                     : trial == Trial::close
                         ? close_step(listed, party, foe)
                         : (trial == Trial::rally ? rally_step : critical_step)(listed, party);
    dice_ = {.purpose = trial_names.at(index_of(trial)),
             .die = dice.die,
             .count = dice.count,
             .by = party.thrower(),
             .aim = {Aim::Kind::at_most, need, need == listed ? needs.source() : Source::user},
             .hint = led ? "with a leader" : "with no leader"};
    charts.morale.modifiers.add_to(sum_, party, Role::unit);
    sum_.add(own_modifier(party.own));
}

PassOrFail MoraleTest::resolve(Chance& chance) const {
    Throw dice = dice_;
    dice.sum = &sum_;
    return take_test(chance, dice);
}

std::optional<PassOrFail> test_unit(Context& c, const Party& party, Trial trial) {
    const MoraleTest test(charts_of(c), party, trial, unit_side);
    c.result.put("need", test.need());
    return c.resolve(party.id(), [&](Chance& chance) { return test.resolve(chance); });
}

bool owes_critical_test(const Charts& charts, const Unit& unit) {
    return unit[troops.figures] > 0 && unit[troops.figures] < unit[troops.strength] * charts.morale.below() &&
           unit[troops.state] != routed && !unit[troops.tested] && !unit[troops.away];
}

namespace {

Bars exempt(const Party& party) {
    return wiped_out(party).forbidden(party[troops.state] == routed, "is already routed; try to rally it");
}

void critical_morale(Context& c) {
    const auto owes = [&](const Unit& unit) { return owes_critical_test(charts_of(c), unit); };
    each_named_or_owing(c, exempt, owes, [&](const Party& party) {
        c.aloud.heading("{} tests morale, with {} of {} figures", c.aloud.introduce(party),
                        party[troops.figures], party[troops.strength]);
        const auto test = test_unit(c, party, Trial::critical);
        if (!test) return;
        spend(c.battle(), *party.roster, one_test);
        if (!test->passed) c.battle().set(*party.roster, troops.state, routed);
        c.aloud.say("{} {}.", party.id(), test->passed ? "passes" : "fails, and is routed");
    });
}

}  // namespace

std::vector<Command> morale_commands() {
    return {{.name = "morale",
             .summary = "the critical test; with no unit, for all who owe it",
             .example = "morale red1",
             .topic = Topic::morale,
             .parameters = {maybe(several(operand::unit))},
             .chart = "morale",
             .phases = {morale_phase},
             .allowance = &one_test,
             .bars = {exempt},
             .steps = {&critical_step},
             .gives = {"need", "roll", ResultKey::flag("passed")},
             .odds = "roll passed",
             .run = critical_morale}};
}

}  // namespace referee::tsatf
