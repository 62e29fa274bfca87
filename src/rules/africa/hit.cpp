#include "rules/africa/combat.h"

namespace referee::africa {
namespace {

void record_hits(Context& c) {
    for (const Party& target : c.parties("unit", off_the_table)) {
        const Context::UnitResults results(c, target.id(), c.is_list("unit"));
        const Damage damage(charts_of(c), *target.roster, c.count("hits"));
        c.heading("{} is hit", c.introduce(target));
        c.put_all(damage);
        inflict(c, *target.roster, damage);
    }
}

}  // namespace

std::vector<Command> hit_commands() {
    return {{.name = "hit",
             .summary = "record hits that were settled at the table",
             .example = "hit blue1 4",
             .topic = Topic::roster,
             .parameters = {{.name = "unit", .takes = Takes::units}, {.name = "hits", .takes = Takes::count}},
             .chart = "damage",
             .run = record_hits}};
}

}  // namespace referee::africa
