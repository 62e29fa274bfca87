#include "rulekit/lasting.h"
#include "rulekit/roster_edits.h"

namespace referee {
namespace {

const Param<Takes::text> new_id{{.name = "id"}};

const Param<Takes::items> new_items{{.name = "item", .many = true, .choices = {"count="}}};

void add(Context& c) {
    const Battle::Mark start = c.battle().mark();
    Edit edit = c.given[new_items];
    const std::vector<UnitId> ids = numbered_ids(trim(c.given[new_id]), edit.count);
    check_unit_limit(c.battle().units().size() + ids.size());
    Items& items = edit.items;
    resolve_references(c.battle(), items, Match::exact);
    await_arrival(c.battle(), items);
    const Unit blank(c.battle().unit_kind(), ids.front());
    Unit unit = c.game().new_unit(ids.front(), with_lasting(blank, items, c.game().vocabulary()));
    if (unit[any_unit.side].empty())
        bad_input("a unit needs a side, as in: add {} side=red", c.given[new_id]);
    const std::string what = c.game().rules().describe(unit).what_and_arms();
    c.aloud.heading("Added {} to side {}{}{}", join(as_runs(ids), ", "), unit[any_unit.side],
                    what.empty() ? "" : ": ", what);
    check_new_names(c, ids, unit[any_unit.side]);
    for (const UnitId id : ids) {
        unit.rename(id);
        c.battle().add(unit);
    }
    explain_items(c, items);
    check_roster(c, start);
    if (c.result) c.result.put_whole("added", Tree::of_texts(each(ids, &Symbol::str)));
}

}  // namespace

std::vector<Command> add_commands() {
    return {{.name = "add",
             .summary = "add a unit, or with count=N several",
             .example = "add scouts side=red count=2",
             .topic = Topic::roster,
             .effect = Effect::edit,
             .parameters = {new_id, new_items},
             .sets_up = true,
             .in_report = false,
             .adds_units = true,
             .run = add}};
}

}  // namespace referee
