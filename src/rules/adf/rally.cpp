#include "rules/adf/mmp.h"

namespace referee::adf {
namespace {

std::optional<Rallied> try_to_rally(Context& c, const Party& party) {
    Throw dice = morale_throw(c, party, "rally");
    dice.aim.sure = charts_of(c).rally_always_passes.peek();
    const State state = party[regiment.state];
    const auto check = c.resolve(party.id(), [&](Chance& chance) {
        PassOrFail test = take_test(chance, dice);
        test.passed = test.passed || test.roll >= charts_of(c).rally_always_passes();
        if (!test.passed) return Check{test, dice.aim.number - test.roll, 0, state};
        return Check{test, 0, 0, state == good ? good : *(std::ranges::find(grades, state) - 1)};
    });
    if (!check) return std::nullopt;
    use_action(c, party);
    c.battle().set(*party.roster, regiment.owes_rally, false);
    return Rallied{check->test.passed, check->state};
}

// A quick ruling need not say that the unit is out of order.
Bars cannot_rally(const Party& party) {
    return no_regiment(party).forbidden(!party.context->quick() && party[regiment.state] == good,
                                        "is in good order already");
}

void rally(Context& c) {
    rally_each(c, regiment.state.slot, cannot_rally,
               [&](const Party& party) { return try_to_rally(c, party); });
}

}  // namespace

std::vector<Command> rally_commands() {
    return {{.name = "rally",
             .summary = "try to recover one morale grade",
             .example = "rally blue1,officer",
             .topic = Topic::morale,
             .parameters = {several(operand::unit)},
             .chart = "mmp",
             .allowance = &an_action,
             .bars = {cannot_rally},
             .gives = {"mmp", "roll", ResultKey::flag("passed"), "margin", "fall_back",
                       ResultKey::word("state", {good, disordered, shaken, routed, destroyed})},
             .odds = "roll passed",
             .run = rally}};
}

}  // namespace referee::adf
