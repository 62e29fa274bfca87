#include "rulekit/context.h"

namespace referee {
namespace {

void remove_units(Context& c) {
    Battle& battle = c.battle();
    std::vector<UnitId> ids;
    for (const Party& party : c.units.all(operand::unit)) {
        ids.push_back(party.id());
        battle.remove(*party.roster);
    }
    for (const Unit& unit : battle.units()) {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            const bool dangles = unit.spec(slot).type == FieldType::unit &&
                                 battle.unit(UnitId(unit.at(slot).symbol())) == nullptr;
            if (dangles) battle.set(unit, slot, Symbol{});
        }
    }
    c.aloud.heading("Removed {} from the roster", join(as_runs(ids), ", "));
    if (c.result) c.result.put_whole("removed", Tree::of_texts(each(ids, &Symbol::str)));
}

}  // namespace

std::vector<Command> remove_commands() {
    return {{.name = "remove",
             .summary = "take units off the roster",
             .example = "remove red3",
             .topic = Topic::roster,
             .effect = Effect::edit,
             .parameters = {several(operand::unit)},
             .sets_up = true,
             .run = remove_units}};
}

}  // namespace referee
