#include "commands/roster_edits.h"
#include "scenario/status.h"

namespace referee {
namespace {

struct Fields {
    const Unit& unit;
    void report(Sink& sink) const { report_record(unit, sink); }
};

void set(Context& c) {
    const Items items = read_items(c, c.given[unit_items], Match::prefix);
    const std::vector<Party> parties = c.units.all(operand::unit);
    if (parties.empty()) return;
    if (c.aloud)
        c.aloud.heading("Set {}: {}", join(as_runs(each<UnitId>(parties, &Party::id)), ", "),
                        join(items.spelled, ", "));
    if (const Assignment* side = items.find(any_unit.side.slot))
        check_new_names(c, {}, SideId(side->value.symbol()));
    for (const Party& party : parties)
        c.battle().assign(*party.roster, c.game().altered(*party.roster, items.fields));
    for (const Party& party : parties) {
        if (party.side() != (*party.roster)[any_unit.side]) c.game().rules().captured(c, *party.roster);
    }
    check_whole_roster(c);
    if (parties.size() > 1) return;
    const Party now(*parties.front().roster);
    c.aloud.say("Now {}, with {}.", c.aloud.introduce_armed(now),
                counted(c.game().rules().condition(now.seen).figures, "figure"));
    c.result.put_all(Fields{now.seen});
}

}  // namespace

std::vector<Command> set_commands() {
    return {{.name = "set",
             .summary = "correct anything about a unit",
             .example = "set blue1..4 hard",
             .topic = Topic::roster,
             .effect = Effect::edit,
             .parameters = {operand::unit, unit_items},
             .sets_up = true,
             .run = set}};
}

}  // namespace referee
