#include "rules/tsatf/packs.h"

namespace referee::tsatf {
namespace {

const Param<Takes::count> cards_wanted{{.name = "n", .optional = true}};

void draw_cards(Context& c) {
    const int count = c.given.has(cards_wanted) ? c.given[cards_wanted] : 1;
    if (!c.given.has(operand::unit)) return act(c, {}, [&] { draw_for(c, count, nullptr); });
    if (const auto target = c.units.first(operand::unit, wiped_out))
        act(c, {std::span(&*target, 1)}, [&] { draw_for(c, count, &*target); });
}

void show_pack(Context& c) {
    const Pack pack = hit_pack(charts_of(c), c.battle());
    c.aloud.heading("The hit pack has {} of its {} cards", pack.left(), pack.size());
    Strings left;
    for (const Card& card : pack.cards()) {
        c.aloud.say("{}  {}", fmt::format("{:>2} of {:>2}", card.left, card.copies), card.name);
        left.insert(left.end(), static_cast<std::size_t>(card.left), card.name.str());
    }
    if (c.result) c.result.put_whole("cards", Tree::of_texts(left));
    c.result.put_all(Draw{{pack.left_by_effect(), pack.left()}});
}

void shuffle_pack(Context& c) {
    c.battle().clear(drawn_hit_cards);
    const int size = hit_pack(charts_of(c), c.battle()).size();
    c.aloud.heading("The hit pack is shuffled, with all {} cards", size);
    c.result.put(cards_left_key, size);
}

}  // namespace

std::vector<Command> hit_pack_commands() {
    return {{.name = "hit-pack draw",
             .summary = "draw hit cards, and apply them to a unit if one is named",
             .example = "hit-pack draw 3 red1",
             .topic = Topic::shooting,
             .parameters = {cards_wanted, maybe(attacked(in_role(Role::defender, operand::unit)))},
             .chart = "hit-pack",
             .gives = {"killed", "incapacitated", "wounded", "grazed", "cards_left"},
             .odds = "killed incapacitated wounded",
             .aside = cards_left_key,
             .run = draw_cards},
            {.name = "hit-pack show",
             .summary = "list the cards left in the hit pack",
             .example = "hit-pack show",
             .topic = Topic::shooting,
             .effect = Effect::lookup,
             .chart = "hit-pack",
             .run = show_pack},
            {.name = "hit-pack shuffle",
             .summary = "put every card back",
             .example = "hit-pack shuffle",
             .topic = Topic::shooting,
             .chart = "hit-pack",
             .gives = {"cards_left"},
             .run = as_one_act(shuffle_pack)}};
}

}  // namespace referee::tsatf
