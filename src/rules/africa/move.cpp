#include "rules/africa/combat.h"
#include "rules/africa/difficulty.h"

namespace referee::africa {
namespace {

const Circumstance rough{"rough"}, enter_rough{"enter-rough"}, disembark{"disembark"};

const RuleStep inches_step{inches_key, "how far it may go", none_or_more};

struct Journey {
    int inches = 0;
    bool broke_down = false;

    void report(Sink& sink) const {
        sink.put("inches", inches);
        sink.put("passed", !broke_down);
        sink.put("broken_down", broke_down);
    }
};

// Each penalty is shown as the inches that it takes away.
Sum allowance(const Charts& charts, const Party& mover) {
    static const Symbol clear{"clear"};
    static const Symbol damaged{"damaged"};
    const TypeRow& type = charts.type(mover[stand.type]);
    Sum inches{unit_side, mover.says(rough) || mover.says(enter_rough) ? term(rough, type.rough)
                                                                       : term(clear, type.clear)};
    const auto slow = [&](Symbol reason) {
        const int divisor = charts.move_divisor();
        inches.add({reason, ((inches.total() + divisor - 1) / divisor) - inches.total(),
                    charts.move_divisor.source()});
    };
    if (mover[stand.order] == defend_order) slow(defend_order);
    if (mover[stand.damaged]) slow(damaged);
    if (mover.says(disembark)) slow(disembark);
    return inches;
}

Bars has_moved(const Context& /*context*/, const Party& party) {
    return Bars()
        .untimely((*party.roster)[stand.moved], "has already moved this turn")
        .untimely((*party.roster)[stand.attacked] && party[stand.order] == no_order &&
                      party[stand.state] != fleeing,
                  "has attacked this turn, and cannot also move");
}
const Allowance one_move{[] { return stand.moved.slot; }, has_moved};

Bars cannot_move(const Party& mover) {
    const Order order = mover[stand.order];
    // A stand that is fleeing needs no orders.
    const bool needs_orders = mover[stand.state] != fleeing;
    return off_the_table(mover)
        .forbidden(mover[stand.broken_down], "has broken down")
        .forbidden(
            needs_orders && (order == attack_order || order == reorganize_order || order == dummy_order),
            "has an order other than move, charge or defend")
        .with(needs_orders ? uncontrolled(mover) : Bars());
}

void object_to_move(Context& c, const Cast& cast) {
    const Party& mover = cast[0].front();
    if (mover[stand.aboard].empty() || mover.says(disembark)) return;
    c.object(
        {Gravity::untimely, "a passenger moves with its vehicle",
         fmt::format("{} is still aboard {}; add ,disembark to get off", mover.id(), mover[stand.aboard])});
}

// A stand with an order to attack or charge has that still to do.
void end_its_action(Context& c, const Party& mover) {
    if (mover[stand.order] != attack_order && mover[stand.order] != charge_order)
        c.battle().set(*mover.roster, stand.acted, true);
}

void move_one(Context& c, const Party& mover) {
    const Charts& charts = charts_of(c);
    const bool checks = mover.says(enter_rough) && charts.arm(mover.seen) == Arm::vehicle;
    Sum inches = allowance(charts, mover);
    if (!checks) inches.add(own_modifier(std::max(mover.own, -inches.total())));
    inches_step(inches, mover);
    c.aloud.heading("{} moves", c.aloud.introduce(mover));
    c.aloud.show("inches", inches, mover.id());
    const auto journey = c.resolve(mover.id(), [&](Chance& chance) {
        const bool broke_down =
            checks && !DifficultyCheck(charts, terrain_task, &mover).resolve(chance).passed;
        return Journey{broke_down ? 0 : inches.total(), broke_down};
    });
    if (!journey) return;

    spend(c.battle(), *mover.roster, one_move);
    if (journey->broke_down) {
        end_its_action(c, mover);
        return break_down(c, mover);
    }
    c.game().rules().has_moved(c, mover);
    c.aloud.say("{} may move {}\".", mover.id(), journey->inches);
}

void move_stands(Context& c) {
    each_able(c, operand::unit, cannot_move, [&](const Party& mover) {
        warn_if_dead(c, *mover.roster);
        move_one(c, as_it_was(c, mover));
    });
    c.aloud.remark("A move order means at least {}, declared before measuring.",
                   charts_of(c).least_move().text());
}

}  // namespace

void Africa::has_moved(Context& c, const Party& mover) const {
    end_its_action(c, mover);
    leave_ground(c, *mover.roster, stand.cover.slot);
    if (mover.says(disembark)) c.battle().set(*mover.roster, stand.aboard, {});
}

std::vector<Command> move_commands() {
    return {{.name = "move",
             .summary = "how far a stand may go; add rough, enter-rough or disembark",
             .example = "move lorry,enter-rough",
             .topic = Topic::movement,
             .parameters = {several(with_words(operand::unit, {rough, enter_rough, disembark}))},
             .chart = "move",
             .phases = {move_phase, charge_phase},
             .allowance = &one_move,
             .bars = {cannot_move},
             .excuses = {disembark},
             .objects = object_to_move,
             .steps = {&inches_step},
             .gives = {"inches", ResultKey::flag("passed"), ResultKey::flag("broken_down")},
             .odds = "inches broken_down",
             .simultaneous = true,
             .run = move_stands}};
}

}  // namespace referee::africa
