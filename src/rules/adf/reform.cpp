#include "rules/adf/rules.h"

namespace referee::adf {
namespace {

Bars not_disordered(const Party& party) {
    const State state = party[regiment.state];
    return no_regiment(party)
        .forbidden(state == good, "is in good order already")
        .forbidden(state == shaken || state == routed, "is worse than disordered; rally it first");
}

void reform(Context& c) {
    each_able(c, operand::unit, not_disordered, [&](const Party& party) {
        c.aloud.heading("{} reforms, and is in good order", c.aloud.introduce(party));
        use_action(c, party);
        c.battle().set(*party.roster, regiment.state, good);
        c.result.put("state", good);
    });
}

}  // namespace

std::vector<Command> reform_commands() {
    return {{.name = "reform",
             .summary = "spend an action to end disorder",
             .example = "reform blue1",
             .topic = Topic::morale,
             .parameters = {several(operand::unit)},
             .chart = "reform",
             .allowance = &an_action,
             .bars = {not_disordered},
             .gives = {ResultKey::word("state")},
             .run = reform}};
}

}  // namespace referee::adf
