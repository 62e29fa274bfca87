#include "rules/adf/rules.h"

namespace referee::adf {
namespace {

const Circumstance road{"road"}, rough{"rough"};

const RuleStep inches_step{inches_key, "how far it may go"};

struct Advance {
    int inches;
    void report(Sink& sink) const { sink.put("inches", inches); }
};

Term pace_of(const Charts& charts, const Party& mover) {
    static const Symbol battery{"battery"};
    if (mover[regiment.type] == general) return term(general, charts.move.officer);
    const bool guns = mover[regiment.weapon] != unarmed && charts.weapon(mover[regiment.weapon]).gun.peek();
    return guns ? term(battery, charts.move.battery) : term(of_the_line, charts.move.regiment);
}

void move_unit(Context& c, const Party& mover) {
    const Charts& charts = charts_of(c);
    Sum inches{unit_side, pace_of(charts, mover)};
    if (mover.says(road)) inches.add(term(road, charts.move.road));
    if (mover.says(rough)) inches.add(term(rough, charts.move.rough));
    inches.add(own_modifier(mover.own));
    inches_step(inches, mover);
    c.aloud.heading("{} moves", c.aloud.introduce(mover));
    c.aloud.show("inches", inches, mover.id());
    const auto advance = c.resolve(mover.id(), [&](Chance&) { return Advance{std::max(inches.total(), 0)}; });
    if (!advance) return;

    c.aloud.say("{} may move {}\"{}.", mover.id(), advance->inches,
                mover[regiment.state] == routed ? " to the rear" : "");
    use_action(c, mover);
    c.game().rules().has_moved(c, mover);
}

void move_units(Context& c) {
    each_able(c, operand::unit, wiped_out, [&](const Party& mover) { move_unit(c, mover); });
}

}  // namespace

void DeadlyField::has_moved(Context& c, const Party& mover) const {
    leave_position(c, *mover.roster);
    if (!(*mover.roster)[regiment.charging]) leave_charge(c.battle(), *mover.roster);
}

std::vector<Command> move_commands() {
    return {{.name = "move",
             .summary = "spend an action to move; add road or rough",
             .example = "move blue1,road",
             .topic = Topic::movement,
             .parameters = {several(with_words(operand::unit, {road, rough}))},
             .chart = "move",
             .allowance = &an_action,
             .bars = {wiped_out},
             .steps = {&inches_step},
             .gives = {"inches"},
             .odds = "inches",
             .run = move_units}};
}

}  // namespace referee::adf
