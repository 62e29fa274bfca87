#include "rulekit/context.h"

namespace referee {
namespace {

void pass(Context& c) {
    std::vector<UnitId> ids;
    for (const Party& party : c.units.all(operand::unit)) {
        c.battle().set(*party.roster, any_unit.acted, true);
        ids.push_back(party.id());
    }
    c.aloud.heading("{} {}", in_words(as_runs(ids), "and"), ids.size() == 1 ? "passes" : "pass");
    if (c.result) c.result.put_whole("passed", Tree::of_texts(each(ids, &Symbol::str)));
}

}  // namespace

std::vector<Command> pass_commands() {
    return {{.name = "pass",
             .summary = "mark units that do nothing, so that they are not waited for",
             .example = "pass red1 red2",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {several(operand::unit)},
             .in_report = false,
             .everyday = true,
             .run = pass}};
}

}  // namespace referee
