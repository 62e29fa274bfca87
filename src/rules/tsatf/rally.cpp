#include "rules/tsatf/morale.h"

namespace referee::tsatf {
namespace {

void rally(Context& c) {
    const auto steady = [](const Party& party) {
        return Bars().forbidden(party[troops.state] == ok, "is neither shaken nor routed");
    };
    rally_each(c, troops.state.slot, wiped_out, steady, [&](const Party& party) -> std::optional<Rallied> {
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
             .gives = {"need", "roll", ResultKey::flag("passed")},
             .odds = "roll passed",
             .run = rally}};
}

}  // namespace referee::tsatf
