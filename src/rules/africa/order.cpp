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
        if (is_out(party.seen)) return Bar{"is out of the battle"};
        return party[stand.controlled] ? unable_to_act(party)
                                       : Bar{"is uncontrolled this turn, and takes no orders"};
    };
    std::vector<UnitId> ids;
    for (const Party& party : c.units.able(operand::unit, deaf)) {
        c.battle().set(*party.roster, stand.order, order);
        c.battle().set(*party.roster, stand.static_order, standing);
        if (c.aloud) ids.push_back(party.id());
    }
    c.result.put("order", order);
    c.aloud.heading("Orders for {}: {}", join(as_runs(ids), ", "),
                    order == no_order ? standing : Symbol(order));
    if (!standing.empty()) c.aloud.say("Static, so it lasts and holds while uncontrolled: {}", standing);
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
             .run = as_one_act(give_orders)}};
}

}  // namespace referee::africa
