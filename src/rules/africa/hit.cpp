#include "rules/africa/combat.h"

namespace referee::africa {
namespace {

const Param<Takes::count> hits_taken{{.name = "hits"}};

void record_hits(Context& c) {
    each_able(c, operand::unit, off_the_table, [&](const Party& target) {
        const Damage damage(charts_of(c), *target.roster, c.given[hits_taken]);
        c.aloud.heading("{} is hit", c.aloud.introduce(target));
        c.result.put_all(damage);
        inflict(c, *target.roster, damage);
    });
}

}  // namespace

std::vector<Command> hit_commands() {
    return {{.name = "hit",
             .summary = "record hits that were settled at the table",
             .example = "hit blue1 4",
             .topic = Topic::roster,
             .parameters = {attacked(operand::unit), hits_taken},
             .chart = "damage",
             .gives = {"hits", "figures_lost", ResultKey::flag("killed")},
             .run = record_hits}};
}

}  // namespace referee::africa
