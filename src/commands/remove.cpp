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

// Removing a unit that is still fighting erases it, losses included, which may not be what was meant.
void warn_of_forgetting(Context& c, const Unit& unit) {
    const Condition condition = c.game().rules().condition(unit);
    if (condition.figures < condition.full)
        c.aloud.warn(
            "{} was still fighting, so the side's losses drop its {}; to keep those, undo and type: set "
            "{} away",
            id_of(unit), counted(condition.full - condition.figures, "casualty", "casualties"), id_of(unit));
    if (c.aloud && victory_counts_on(c.game(), c.battle(), unit))
        c.aloud.warn("a victory condition counts on {}, and is now judged without it; see status --briefing",
                     id_of(unit));
}

void remove_units(Context& c) {
    std::vector<UnitId> ids;
    std::vector<UnitId> losses;
    for (const Party& party : c.units.all(operand::unit)) {
        ids.push_back(party.id());
        if (c.game().rules().condition(party.seen).presence == Presence::fighting) {
            warn_of_forgetting(c, *party.roster);
            c.battle().remove(*party.roster);
        } else {
            c.battle().set(*party.roster, any_unit.removed, true);
            losses.push_back(party.id());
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
