#include "rules/plain/ruleset.h"

#include "rules/plain/rules.h"

namespace referee::plain {

CommandRows hit_commands;

Plain::Plain(const Section& tables)
    : Rules(body, tables), usual_figures_(tables["units"]["figures"].number({1, limits::figures})) {
    vocabulary_.read_aliases(tables[aliases_key]);
}

void Plain::settle(Draft& draft) const {
    if (draft.lacks(body.figures))
        draft.unit.put(body.figures, draft.given(body.strength) ? draft[body.strength] : usual_figures_());
    if (draft.lacks(body.strength)) draft.unit.put(body.strength, draft[body.figures]);
}

void Plain::rest(Unit& unit) const {
    unit.put(body.strength, unit[body.figures]);
}

Condition Plain::condition(const Unit& unit) const {
    return {unit[body.figures] > 0 ? Presence::fighting : Presence::out, unit[body.figures],
            std::max(unit[body.strength], unit[body.figures])};
}

Description Plain::describe_built_in(const Unit& unit) const {
    Description description;
    if (unit[body.figures] == 0) description.note("destroyed");
    if (unit[body.hidden]) description.note("hidden");
    return description;
}

void Plain::has_moved(Context& c, const Party& mover) const {
    leave_ground(c, *mover.roster, std::nullopt);
    c.battle().set(*mover.roster, body.acted, true);
}

void Plain::begin_phase(Context& c) const {
    for (const Unit& unit : c.battle().units()) c.battle().set(unit, body.acted, false);
}

Ruleset ruleset() {
    return {.name = "plain",
            .title = "A game of your own",
            .kinds = {&body},
            .commands = hit_commands(),
            .read = read_rules<Plain>,
            .is_blank = true};
}

}  // namespace referee::plain
