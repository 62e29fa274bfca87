#include "rules/africa/difficulty.h"

#include "rules/africa/combat.h"

namespace referee::africa {

DifficultyCheck::DifficultyCheck(const Charts& charts, Symbol task, const Party* party, SideId side)
    : dice_{.purpose = task.view(),
            .die = charts.difficulty.die(),
            .by = party != nullptr ? party->thrower() : Thrower{side, side},
            .aim = at_least(find_by(charts.difficulty.tasks, task, &TaskRow::id)->needs)} {
    if (party == nullptr) return;
    if (task == terrain_task && (*party)[stand.type] == afv)
        sum_.add(term(afv, charts.difficulty.afv_on_terrain));
    charts.difficulty.modifiers.add_to(sum_, *party, Role::unit);
    sum_.add(own_modifier(party->own));
}

PassOrFail DifficultyCheck::resolve(Chance& chance) const {
    Throw dice = dice_;
    dice.sum = &sum_;
    return take_test(chance, dice);
}

void break_down(Context& c, const Party& vehicle) {
    c.battle().set(*vehicle.roster, stand.broken_down, true);
    c.say("{} breaks down at the edge of the rough, and cannot move.", vehicle.id());
}

namespace {

void check_difficulty(Context& c, const Party* party) {
    const Symbol task = c.word("task");
    const DifficultyCheck check(charts_of(c), task, party);
    c.heading("Difficulty check, {}{}", task, party != nullptr ? ", for " + c.introduce(*party) : "");
    c.put("need", check.needs());
    const auto test = c.resolve(party != nullptr ? Symbol(party->id()) : task,
                                [&](Chance& chance) { return check.resolve(chance); });
    if (!test) return;
    c.say("{}", test->passed ? "Passed." : "Failed.");
    if (!test->passed && task == terrain_task && party != nullptr &&
        charts_of(c).arm(party->seen) == Arm::vehicle) {
        break_down(c, *party);
    }
}

void difficulty(Context& c) {
    if (!c.has("unit")) return check_difficulty(c, nullptr);
    for (const Party& party : c.parties("unit", off_the_table)) {
        const Context::UnitResults results(c, party.id(), c.is_list("unit"));
        check_difficulty(c, &party);
    }
}

Strings task_names(const Rules& rules) {
    return each(static_cast<const Africa&>(rules).charts.difficulty.tasks,
                [](const TaskRow& row) { return row.id.str(); });
}

}  // namespace

std::vector<Command> difficulty_commands() {
    return {{.name = "difficulty",
             .summary = "check terrain, radio, mortar, artillery, air or other",
             .example = "difficulty terrain lorry",
             .topic = Topic::movement,
             .parameters = {{.name = "task", .takes = Takes::choice, .table_choices = task_names},
                            {.name = "unit", .takes = Takes::units, .optional = true}},
             .chart = "difficulty",
             .odds = "roll passed",
             .run = difficulty}};
}

}  // namespace referee::africa
