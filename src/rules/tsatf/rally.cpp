#include "rules/tsatf/morale.h"

namespace referee::tsatf {
namespace {

// A quick ruling need not say that the unit is shaken.
Bars cannot_rally(const Party& party) {
    return wiped_out(party).forbidden(!party.context->quick() && party[troops.state] == ok,
                                      "is neither shaken nor routed");
}

void rally(Context& c) {
    rally_each(c, troops.state.slot, cannot_rally, [&](const Party& party) -> std::optional<Rallied> {
        const auto test = test_unit(c, party, Trial::rally);
        if (!test) return std::nullopt;
        spend(c.battle(), *party.roster, one_rally);
        const State better = party[troops.state] == routed ? shaken : ok;
        return Rallied{test->passed, test->passed ? better : (*party.roster)[troops.state]};
    });
}

}  // namespace

std::vector<Command> rally_commands() {
    return {{.name = "rally",
             .summary = "try to rally a shaken or routed unit",
             .example = "rally red1",
             .topic = Topic::morale,
             .parameters = {several(operand::unit)},
             .chart = "morale",
             .allowance = &one_rally,
             .bars = {cannot_rally},
             .steps = {&rally_step},
             .gives = {"need", "roll", ResultKey::flag("passed")},
             .odds = "roll passed",
             .run = rally}};
}

}  // namespace referee::tsatf
