#include "rules/tsatf/move.h"

namespace referee::tsatf {

Pace::Pace(const Charts& charts, const Party& mover) : die_(charts.move.die()), by_(mover.thrower()) {
    static const Symbol gun{"gun"};
    static const Symbol charging{"charging"};
    const WeaponRow* weapon = charts.weapon(mover[troops.weapon]);
    Symbol pace = mover[troops.formation];
    if (weapon != nullptr && weapon->crewed()) pace = gun;
    if (mover[troops.mount] != foot) pace = mover[troops.mount];
    dice_.base = term(pace, find_by(charts.move.paces, pace, &PaceRow::id)->dice);
    if (mover.says(road)) dice_.add(term(road, charts.move.road));
    if (mover[troops.charging]) dice_.add(term(charging, charts.move.charging));
    kept_ = dice_.total();
    if (mover.says(rough) && !mover[troops.irregular] && kept_ > 1)
        kept_ = std::max(1, kept_ - charts.move.rough_drops());
}

void Pace::show(Context& c) const {
    c.aloud.show("dice", dice_, by_.unit);
    if (kept_ < dice_.total())
        c.aloud.show("rough", fmt::format("regulars keep only the lowest {}", kept_), {});
}

int Pace::inches(Chance& chance, const Sum* modifiers) const {
    const Throw dice{.purpose = "move",
                     .die = die_,
                     .count = dice_.total(),
                     .by = by_,
                     .sum = modifiers,
                     .aim = aim_high,
                     .hint = "inches"};
    return std::max(0, chance.kept(dice, kept_, Chance::End::lowest));
}

namespace {

struct March {
    int inches;
    void report(Sink& sink) const { sink.put("inches", inches); }
};

void move_units(Context& c) {
    each_able(c, operand::unit, wiped_out, [&](const Party& mover) {
        const Pace pace(charts_of(c), mover);
        Sum own{unit_side};
        own.add(own_modifier(mover.own));
        c.aloud.heading("{} moves", c.aloud.introduce(mover));
        pace.show(c);
        if (const auto march =
                c.resolve(mover.id(), [&](Chance& chance) { return March{pace.inches(chance, &own)}; })) {
            c.aloud.say("{} may move {}\".", mover.id(), march->inches);
            leave_position(c, mover);
        }
    });
}

}  // namespace

std::vector<Command> move_commands() {
    return {{.name = "move",
             .summary = "throw for a unit's move; add road, rough or charging",
             .example = "move red1,road",
             .topic = Topic::movement,
             .parameters = {several(with_words(operand::unit, {road, rough}))},
             .chart = "move",
             .phases = {move_phase},
             .odds = "inches",
             .run = move_units}};
}

}  // namespace referee::tsatf
