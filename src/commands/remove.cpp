#include "rulekit/context.h"
#include "scenario/victory.h"

namespace referee {
namespace {

// Clears links to units that have left the roster, except that a unit keeps its link to a lost commander.
void cut_links(Context& c) {
    Battle& battle = c.battle();
    for (const Unit& unit : battle.units()) {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            if (unit.spec(slot).type != FieldType::unit) continue;
            const Unit* linked = battle.unit(UnitId(unit.at(slot).symbol()));
            const bool cut =
                linked == nullptr || (unit.spec(slot).bookkeeping() && unit[any_unit.removed]) ||
                ((*linked)[any_unit.removed] &&
                 (unit.spec(slot).bookkeeping() || c.game().rules().commander(unit) != id_of(*linked)));
            if (cut) battle.set(unit, slot, Symbol{});
        }
    }
}

// A unit that is still fighting is no loss, but the figures that it has lost stay lost.
void withdraw(Context& c, const Unit& unit) {
    if (c.aloud && victory_counts_on(c.game(), c.battle(), unit))
        c.aloud.warn("a victory condition counts on {}, which now passes a test with != and fails any other",
                     id_of(unit));
    const Condition condition = c.game().rules().condition(unit);
    if (condition.figures >= condition.full) return c.battle().remove(unit);
    c.battle().set(unit, any_unit.removed, true);
    c.battle().set(unit, any_unit.withdrawn, true);
}

void remove_units(Context& c) {
    std::vector<UnitId> ids;
    std::vector<UnitId> losses;
    for (const Party& party : c.units.all(operand::unit)) {
        ids.push_back(party.id());
        if (c.game().rules().condition(party.seen).presence == Presence::fighting) {
            withdraw(c, *party.roster);
        } else {
            c.battle().set(*party.roster, any_unit.removed, true);
            if (!party[any_unit.withdrawn]) losses.push_back(party.id());
        }
    }
    cut_links(c);
    c.aloud.heading("Removed {} from the roster", join(as_runs(ids), ", "));
    if (!losses.empty())
        c.aloud.say("{} still {} as lost.", in_words(as_runs(losses), "and"),
                    losses.size() == 1 ? "counts" : "count");
    if (c.result) c.result.put_whole("removed", Tree::of_texts(each(ids, &Symbol::str)));
}

}  // namespace

std::vector<Command> remove_commands() {
    return {{.name = "remove",
             .summary = "take units off the roster; a casualty stays a loss",
             .example = "remove red3",
             .topic = Topic::roster,
             .effect = Effect::edit,
             .parameters = {several(operand::unit)},
             .sets_up = true,
             .in_report = false,
             .run = remove_units}};
}

}  // namespace referee
