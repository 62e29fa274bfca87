#include "rules/tsatf/men.h"
#include "rules/tsatf/packs.h"

namespace referee::tsatf {
namespace {

void draw_for(Context& c, int count, const Party* target) {
    const Pack pack = hit_pack(charts_of(c), c.battle());
    c.heading("{} from the hit pack{}", counted(count, "card"),
              target != nullptr ? " for " + c.introduce(*target) : "");
    const auto draw = c.resolve(target != nullptr ? target->id() : UnitId{},
                                [&](Chance& chance) { return Draw{chance.draw(pack, count)}; });
    if (!draw) return;
    apply_cards(c, pack, draw->drawn, target != nullptr ? target->roster : nullptr);
    if (target == nullptr) c.say("{} left in the pack.", counted(draw->drawn.left, "card"));
}

void draw_cards(Context& c) {
    const int count = c.has("n") ? c.count("n") : 1;
    if (!c.has("unit")) return draw_for(c, count, nullptr);
    const Party target = c.first("unit", wiped_out);
    draw_for(c, count, &target);
}

void show_pack(Context& c) {
    const Pack pack = hit_pack(charts_of(c), c.battle());
    c.heading("The hit pack has {} of its {} cards", pack.left(), pack.size());
    std::vector<Value> left;
    for (const Card& card : pack.cards()) {
        c.say("{:>2} of {:>2}  {}", card.left, card.copies, card.name);
        left.insert(left.end(), static_cast<std::size_t>(card.left), card.name);
    }
    if (c.reporting()) c.put("cards", Value::list(left));
    c.put_all(Draw{{pack.left_by_effect(), pack.left()}});
}

void shuffle_pack(Context& c) {
    c.battle().clear(drawn_hit_cards);
    const int size = hit_pack(charts_of(c), c.battle()).size();
    c.heading("The hit pack is shuffled, with all {} cards", size);
    c.put("cards_left", size);
}

// "killed=2", or a card's name such as "leader-wounded".
void suffer_typed(Men& men, std::string_view item) {
    Strings names(harm_names.begin(), harm_names.end());
    for (const std::string_view rank : rank_names) {
        for (const std::string_view harm : harm_names) names.push_back(fmt::format("{}-{}", rank, harm));
    }
    const std::size_t equals = item.find('=');
    const std::size_t found = pick(item.substr(0, equals), names, "loss");
    const Rank rank =
        found < harm_names.size() ? Rank::other : static_cast<Rank>((found / harm_names.size()) - 1);
    const int count = equals == std::string_view::npos
                          ? 1
                          : parse_count(item.substr(equals + 1), names[found], TroopsKind::men);
    for (int i = 0; i < count; ++i) men.suffer(rank, static_cast<Harm>(found % harm_names.size()));
}

void record_losses(Context& c) {
    const Strings items = split_any(c.text("losses"), ", ");
    for (const Party& target : c.parties("unit", wiped_out)) {
        const Context::UnitResults results(c, target.id(), c.is_list("unit"));
        if (items.size() == 1 && looks_integer(items[0])) {
            draw_for(c, parse_count(items[0], "the number of cards", {0, limits::dice}), &target);
            continue;
        }
        const Men before(*target.roster);
        Men men = before;
        for (const std::string& item : items) suffer_typed(men, item);
        c.heading("{} is hit", c.introduce(target));
        c.put("killed", men.killed - before.killed);
        c.put("incapacitated", men.incapacitated - before.incapacitated);
        c.put("wounded", std::max(0, men.all_wounded() - before.all_wounded()));
        settle_losses(c, *target.roster, men);
    }
}

}  // namespace

std::vector<Command> hit_pack_commands() {
    return {
        {.name = "hit-pack draw",
         .summary = "draw hit cards, and apply them to a unit if one is named",
         .example = "hit-pack draw 3 red1",
         .topic = Topic::shooting,
         .parameters = {{.name = "n", .takes = Takes::count, .optional = true},
                        {.name = "unit", .takes = Takes::units, .role = Role::defender, .optional = true}},
         .chart = "hit-pack",
         .odds = "killed incapacitated wounded",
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
         .run = shuffle_pack},
        {.name = "hit",
         .summary = "record losses: N cards to draw, or killed=2 wounded=1",
         .example = "hit red1 killed=2 wounded=1",
         .topic = Topic::roster,
         .parameters = {{.name = "unit", .takes = Takes::units},
                        {.name = "losses",
                         .takes = Takes::text,
                         .many = true,
                         .choices = {"killed=", "incapacitated=", "wounded="}}},
         .chart = "hit-pack",
         .odds = "killed incapacitated wounded",
         .run = record_losses}};
}

}  // namespace referee::tsatf
