#include "rules/africa/combat.h"

namespace referee::africa {
namespace {

const Param<Takes::choice> order_word{
    {.name = "order",
     .optional = true,
     .choices = {"attack", "charge", "move", "reorganize", "defend", "dummy"}}};
const Param<Takes::text> static_words{
    {.name = "--static", .about = "a standing order, in words", .verbatim = true}};

void give_orders(Context& c) {
    if (!c.given.has(order_word) && !c.given.has(static_words))
        bad_input("end with the order: {}", in_words(order_word.choices, "or"));
    const Order order = c.given.has(order_word) ? Order(c.given[order_word]) : no_order;
    const Symbol standing(c.given[static_words]);
    const auto deaf = [](const Party& party) {
        return unable_to_act(party)
            .forbidden(killed_this_turn(party.seen), "is out of the battle")
            .forbidden(!party[stand.controlled], "is uncontrolled this turn, and takes no orders");
    };
    const std::vector<Party> parties = c.units.able(operand::unit, deaf);
    act(c, {parties}, [&] {
        for (const Party& party : parties) {
            // An order that was forced on an uncontrolled stand is to be obeyed.
            c.battle().set(*party.roster, stand.controlled, true);
            c.battle().set(*party.roster, stand.order, order);
            c.battle().set(*party.roster, stand.static_order, standing);
        }
        c.result.put("order", order);
        if (!c.aloud) return;
        c.aloud.heading("Orders for {}: {}", join(as_runs(each<UnitId>(parties, &Party::id)), ", "),
                        order == no_order ? standing : Symbol(order));
        if (!standing.empty()) c.aloud.say("Static, so it lasts and holds while uncontrolled: {}", standing);
    });
}

}  // namespace

std::vector<Command> order_commands() {
    return {{.name = "order",
             .summary = "record orders, which then bind",
             .example = "order red1..3 attack",
             .topic = Topic::command,
             .parameters = {several(operand::unit), order_word, static_words},
             .chart = "order",
             .phases = {orders_phase},
             .gives = {ResultKey::word("order")},
             .is_secret = true,
             .run = give_orders}};
}

}  // namespace referee::africa
