#include "rules/adf/rules.h"

namespace referee::adf {
namespace {

const Param<Takes::count> figures_hit{{.name = "figures"}};

void record_losses(Context& c) {
    // A general is hit only if named alone, not as part of a list.
    each_able(c, operand::unit, c.given.is_list(operand::unit) ? no_regiment : wiped_out,
              [&](const Party& target) {
                  const int figures = std::min(c.given[figures_hit], (*target.roster)[regiment.figures]);
                  c.aloud.heading("{} is hit", c.aloud.introduce(target));
                  c.result.put("figures_lost", figures);
                  take_fire(c, *target.roster, figures);
              });
}

}  // namespace

std::vector<Command> hit_commands() {
    return {{.name = "hit",
             .summary = "record figures lost on a paper chart",
             .example = "hit red1 1",
             .topic = Topic::roster,
             .parameters = {attacked(operand::unit), figures_hit},
             .chart = "fire",
             .gives = {"figures_lost"},
             .run = record_losses}};
}

}  // namespace referee::adf
