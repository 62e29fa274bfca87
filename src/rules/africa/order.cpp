#include "rules/africa/combat.h"

namespace referee::africa {
namespace {

const Parameter order_word{.name = "order",
                           .takes = Takes::choice,
                           .optional = true,
                           .choices = {"attack", "charge", "move", "reorganize", "defend", "dummy"}};

void give_orders(Context& c) {
    if (!c.has("order") && !c.has("--static"))
        bad_input("end with the order: {}", in_words(order_word.choices, "or"));
    const Order order = c.has("order") ? Order(c.word("order")) : no_order;
    const Symbol standing(c.text("--static"));
    const auto deaf = [](const Party& party) {
        if (is_out(party.seen)) return Bar{"is out of the battle"};
        return party[stand.controlled] ? unable_to_act(party)
                                       : Bar{"is uncontrolled this turn, and takes no orders"};
    };
    Strings ids;
    for (const Party& party : c.parties("unit", deaf)) {
        c.battle().set(*party.roster, stand.order, order);
        c.battle().set(*party.roster, stand.static_order, standing);
        if (c.narrating()) ids.push_back(party.id().str());
    }
    c.put("order", order);
    c.heading("Orders for {}: {}", join(as_runs(ids), ", "), order == no_order ? standing : Symbol(order));
    if (!standing.empty()) c.say("Static, so it lasts and holds while uncontrolled: {}", standing);
}

}  // namespace

std::vector<Command> order_commands() {
    return {
        {.name = "order",
         .summary = "record orders, which then bind",
         .example = "order red1..3 attack",
         .topic = Topic::command,
         .parameters = {{.name = "unit", .takes = Takes::units, .many = true},
                        order_word,
                        {.name = "--static", .takes = Takes::text, .about = "a standing order, in words"}},
         .chart = "order",
         .phases = {orders_phase},
         .run = give_orders}};
}

}  // namespace referee::africa
