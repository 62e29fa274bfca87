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
    c.aloud.say("{} breaks down at the edge of the rough, and cannot move.", vehicle.id());
}

namespace {

Strings task_names(const Rules& rules) {
    return each(static_cast<const Africa&>(rules).charts.difficulty.tasks,
                [](const TaskRow& row) { return row.id.str(); });
}

const Param<Takes::choice> which_task{{.name = "task", .table_choices = task_names}};

void check_difficulty(Context& c, const Party* party) {
    const Symbol task = c.given[which_task];
    const DifficultyCheck check(charts_of(c), task, party);
    c.aloud.heading("Difficulty check, {}{}", task,
                    party != nullptr ? phrase(", for {}", c.aloud.introduce(*party)) : "");
    c.result.put("need", check.needs());
    const auto test = c.resolve(party != nullptr ? Symbol(party->id()) : task,
                                [&](Chance& chance) { return check.resolve(chance); });
    if (!test) return;
    c.aloud.say("{}", test->passed ? "Passed." : "Failed.");
    if (!test->passed && task == terrain_task && party != nullptr &&
        charts_of(c).arm(party->seen) == Arm::vehicle) {
        break_down(c, *party);
    }
}

void difficulty(Context& c) {
    if (!c.given.has(operand::unit)) return act(c, {}, [&] { check_difficulty(c, nullptr); });
    each_able(c, operand::unit, off_the_table, [&](const Party& party) { check_difficulty(c, &party); });
}

}  // namespace

std::vector<Command> difficulty_commands() {
    return {{.name = "difficulty",
             .summary = "check terrain, radio, mortar, artillery, air or other",
             .example = "difficulty terrain lorry",
             .topic = Topic::movement,
             .parameters = {which_task, maybe(operand::unit)},
             .chart = "difficulty",
             .gives = {"need", "roll", ResultKey::flag("passed")},
             .odds = "roll passed",
             .run = difficulty}};
}

}  // namespace referee::africa
