#include "rules/tsatf/move.h"

namespace referee::tsatf {
namespace {

const RuleStep move_dice_step{"dice", "how many dice it throws, in a charge too", some_dice};

const PaceRow& pace_of(const Charts& charts, const Party& mover) {
    const WeaponRow* weapon = charts.weapon(mover[troops.weapon]);
    const PaceRow* row = nullptr;
    const auto take = [&](bool applies, Symbol pace) {
        if (row == nullptr && applies) row = find_by(charts.move.paces, pace, &PaceRow::id);
    };
    const bool gun = weapon != nullptr && weapon->crewed();
    take(mover[troops.state] == routed, routed);
    take(mover[troops.mount] != foot, mover[troops.mount]);
    take(gun && mover.says(and_fire), firing_gun_pace);
    take(gun, gun_pace);
    take(true, mover[troops.formation]);
    return *row;
}

}  // namespace

Pace::Pace(const Charts& charts, const Party& mover) : mover_(mover) {
    static const Symbol charging{"charging"};
    if (const Command& move = mover.context->game().command("move"); move.throws_inches) {
        own_move_ = &move;
        return;
    }
    die_ = charts.move.die();
    const PaceRow& pace = pace_of(charts, mover);
    dice_.base = term(pace.id, pace.dice);
    if (mover.says(road)) dice_.add(term(road, charts.move.road));
    if (mover[troops.charging]) dice_.add(term(charging, charts.move.charging));
    move_dice_step(dice_, mover);
    kept_ = dice_.total();
    if (!mover.says(rough) || kept_ <= 1) return;
    if (!mover[troops.irregular] || (mover[troops.mount] == camel && charts.move.rough_slows_camels()))
        kept_ = std::max(1, kept_ - charts.move.rough_drops());
}

void Pace::show(Context& c) const {
    if (own_move_ == nullptr) c.aloud.show("dice", dice_, mover_.id());
    if (kept_ < dice_.total()) c.aloud.show("rough", fmt::format("only the lowest {} count", kept_), {});
}

double Pace::inches(Chance& chance, const Sum* modifiers) const {
    if (own_move_ != nullptr) return own_move_->throws_inches(mover_, chance);
    const Throw dice{.purpose = "move",
                     .die = die_,
                     .count = dice_.total(),
                     .by = mover_.thrower(),
                     .sum = modifiers,
                     .aim = aim_high,
                     .hint = "inches"};
    return std::max(0, chance.kept(dice, kept_, Chance::End::lowest));
}

namespace {

struct March {
    double inches;
    void report(Sink& sink) const { sink.put("inches", inches); }
};

void object_to_move(Context& c, const Cast& cast) {
    const Party& mover = cast[0].front();
    for (const Unit& unit : c.battle().units()) {
        const UnitId foe = unit[troops.foe];
        if (foe.empty() || unit[troops.charging] || (&unit != mover.roster && foe != mover.id())) continue;
        const Unit* other = &unit == mover.roster ? c.battle().unit(foe) : &unit;
        if (other == nullptr || (*other)[troops.figures] == 0 || !is_on_table(*other)) continue;
        return c.object(
            {Gravity::untimely, "a melee comes first",
             fmt::format("{} is in contact with {}, and has yet to fight", mover.id(), id_of(*other))});
    }
}

void move_units(Context& c) {
    each_able(c, operand::unit, wiped_out, [&](const Party& mover) {
        const Pace pace(charts_of(c), mover);
        Sum own{unit_side};
        own.add(own_modifier(mover.own));
        spend(c.battle(), *mover.roster, one_move);
        c.aloud.heading("{} moves", c.aloud.introduce(mover));
        pace.show(c);
        if (mover.says(and_fire) && pace_of(charts_of(c), mover).id != firing_gun_pace)
            c.aloud.warn("and-fire slows only a gun on foot, so it changes nothing for {}", mover.id());
        if (const auto march =
                c.resolve(mover.id(), [&](Chance& chance) { return March{pace.inches(chance, &own)}; })) {
            c.aloud.say("{} may move {}\"{}.", mover.id(), march->inches,
                        mover[troops.state] == routed ? " to the rear" : "");
            if (mover[troops.state] == shaken)
                c.aloud.say("It is shaken, so it tests each time it moves{}",
                            c.quick() ? ": rally it." : ": rally " + mover.id().str());
            c.game().rules().has_moved(c, mover);
        }
    });
}

}  // namespace

void SwordAndFlame::has_moved(Context& c, const Party& mover) const {
    c.battle().set(*mover.roster, troops.acted, true);
    leave_position(c, mover);
    if (!(*mover.roster)[troops.charging]) call_off(c.battle(), *mover.roster);
}

std::vector<Command> move_commands() {
    return {{.name = "move",
             .summary = "throw for a unit's move; add road, rough, charging or and-fire",
             .example = "move red1,road",
             .topic = Topic::movement,
             .parameters = {several(with_words(operand::unit, {road, rough, and_fire}))},
             .chart = "move",
             .phases = {move_phase},
             .allowance = &one_move,
             .bars = {wiped_out},
             .objects = object_to_move,
             .steps = {&move_dice_step},
             .gives = {"inches"},
             .odds = "inches",
             .run = move_units}};
}

}  // namespace referee::tsatf
