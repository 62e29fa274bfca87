#include "rules/plain/rules.h"

namespace referee::plain {
namespace {

const Param<Takes::count> figures_hit{{.name = "figures"}};

void record_losses(Context& c) {
    const auto wiped_out = [](const Party& party) { return no_figures(party, body.figures); };
    each_able(c, operand::unit, wiped_out, [&](const Party& target) {
        const Unit& unit = *target.roster;
        const int lost = std::min(c.given[figures_hit], unit[body.figures]);
        c.aloud.heading("{} is hit", c.aloud.introduce(target));
        c.result.put("figures_lost", lost);
        c.battle().set(unit, body.figures, unit[body.figures] - lost);
        if (!c.aloud) return;
        if (lost == 0) return c.aloud.say("No loss.");
        if (unit[body.figures] == 0)
            return c.aloud.say("{} loses {}, and is destroyed.", target.id(), counted(lost, "figure"));
        c.aloud.say("Remove {} from {} ({} left).", counted(lost, "figure"), target.id(), unit[body.figures]);
    });
}

}  // namespace

std::vector<Command> hit_commands() {
    return {{.name = "hit",
             .summary = "record figures lost",
             .example = "hit red1 1",
             .topic = Topic::roster,
             .parameters = {attacked(operand::unit), figures_hit},
             .chart = "units",
             .gives = {"figures_lost"},
             .run = record_losses}};
}

}  // namespace referee::plain
