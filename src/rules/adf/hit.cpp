#include "rules/adf/rules.h"

namespace referee::adf {
namespace {

const Param<Takes::count> figures_hit{{.name = "figures"}};

const Param<Takes::nothing> no_check{
    {.name = "--no-check", .about = "the loss is not to fire, so it owes no morale check"}};

// A house file's loss in a charge or a morale test is not to fire.
bool is_to_fire(const Context& c) {
    for (const Context* outer = c.outer(); outer != nullptr; outer = outer->outer()) {
        const Command& ruling = *outer->given.command;
        if (ruling.attack == Attack::melee || ruling.topic == Topic::morale) return false;
        if (ruling.attack == Attack::fire) break;
    }
    return !c.given[no_check];
}

void record_losses(Context& c) {
    // A general is hit only if named alone, not as part of a list.
    each_able(c, operand::unit, c.given.is_list(operand::unit) ? no_regiment : wiped_out,
              [&](const Party& target) {
                  const int figures = std::min(c.given[figures_hit], (*target.roster)[regiment.figures]);
                  c.aloud.heading("{} is hit", c.aloud.introduce(target));
                  c.result.put("figures_lost", figures);
                  figures > 0 && !is_to_fire(c) ? lose_figures(c, *target.roster, figures)
                                                : take_fire(c, *target.roster, figures);
              });
}

}  // namespace

std::vector<Command> hit_commands() {
    return {{.name = "hit",
             .summary = "record figures lost on a paper chart",
             .example = "hit red1 1",
             .topic = Topic::roster,
             .parameters = {attacked(operand::unit), figures_hit, no_check},
             .chart = "fire",
             .gives = {"figures_lost"},
             .run = record_losses}};
}

}  // namespace referee::adf
