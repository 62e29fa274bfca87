#include "rules/tsatf/men.h"
#include "rules/tsatf/packs.h"

namespace referee::tsatf {
namespace {

const Param<Takes::text> losses_typed{
    {.name = "losses", .many = true, .choices = {"killed=", "incapacitated=", "wounded="}}};

// "killed=2", or a card's name or initials, such as "leader-wounded" or "lw".
void suffer_typed(Men& men, std::string_view item) {
    Strings names(harm_names.begin(), harm_names.end());
    Strings initials(harm_names.size());
    for (const std::string_view rank : rank_names) {
        for (const std::string_view harm : harm_names) {
            names.push_back(fmt::format("{}-{}", rank, harm));
            initials.push_back({rank[0], harm[0]});
        }
    }
    const std::size_t equals = item.find('=');
    const std::string_view typed = item.substr(0, equals);
    // In ki=2, ki is a prefix of killed, and not the initials of key-incapacitated.
    const bool begins_a_name = equals != std::string_view::npos && !matches(typed, names).empty();
    const auto card = matches(typed, initials, Match::exact);
    const std::size_t found = card.empty() || begins_a_name ? pick(typed, names, "loss") : card.front();
    const Rank rank =
        found < harm_names.size() ? Rank::other : static_cast<Rank>((found / harm_names.size()) - 1);
    const int count = equals == std::string_view::npos
                          ? 1
                          : parse_count(item.substr(equals + 1), names[found], TroopsKind::men);
    for (int i = 0; i < count; ++i) men.suffer(rank, static_cast<Harm>(found % harm_names.size()));
}

// "2 killed" is killed=2.
Strings losses_in(std::string_view typed) {
    Strings items;
    for (const std::string& word : split_any(typed, ", ")) {
        if (!items.empty() && looks_integer(items.back()) && !looks_integer(word) && !contains(word, '='))
            items.back() = fmt::format("{}={}", word, items.back());
        else
            items.push_back(word);
    }
    return items;
}

void record_losses(Context& c) {
    const Strings items = losses_in(c.given[losses_typed]);
    each_able(c, operand::unit, wiped_out, [&](const Party& target) {
        if (items.size() == 1 && looks_integer(items[0])) {
            draw_for(c, parse_count(items[0], "the number of cards", {0, limits::dice}), &target);
            return;
        }
        const Men before(*target.roster);
        Men men = before;
        for (const std::string& item : items) suffer_typed(men, item);
        c.aloud.heading("{} is hit", c.aloud.introduce(target));
        c.result.put("killed", men.killed - before.killed);
        c.result.put("incapacitated", men.incapacitated - before.incapacitated);
        c.result.put("wounded", std::max(0, men.all_wounded() - before.all_wounded()));
        settle_losses(c, *target.roster, men);
    });
}

}  // namespace

std::vector<Command> hit_commands() {
    return {{.name = "hit",
             .summary = "record losses: N cards to draw, killed=2 wounded=1, or lk ow",
             .example = "hit red1 killed=2 wounded=1",
             .topic = Topic::roster,
             .parameters = {attacked(operand::unit), losses_typed},
             .chart = "hit-pack",
             .gives = {"killed", "incapacitated", "wounded", "grazed", "cards_left"},
             .odds = "killed incapacitated wounded",
             .aside = cards_left_key,
             .in_turn = when_a_list,
             .run = record_losses}};
}

}  // namespace referee::tsatf
