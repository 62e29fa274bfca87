#include "present/verdict_page.h"

#include <cmath>

#include "present/odds_page.h"
#include "text/names.h"

namespace referee {
namespace {

// A share that is neither none nor all is never rounded to either.
std::string whole_percent(double share) {
    constexpr long all = 100;
    const long rounded = std::lround(share * all);
    return fmt::format("{}%", share > 0 && share < 1 ? std::clamp(rounded, 1L, all - 1) : rounded);
}

std::string with_commas(std::int64_t number) {
    std::string text = std::to_string(number);
    for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(static_cast<std::size_t>(at), ",");
    return text;
}

// The length that this share of the games do not exceed.
std::string turns_at(const Tree& result, double share) {
    double so_far = 0;
    const std::vector<Tree>& lengths = result["turns"]["p"].items;
    const Tree* found =
        find_by(lengths, true, [&](const Tree& length) { return (so_far += length.number()) >= share; });
    return (found != nullptr ? *found : lengths.back()).key;
}

std::string who_wins(const Tree& result, const Battle& start) {
    const std::vector<SideId> sides = start.sides();
    const auto share = [&](SideId side) { return result["winner"]["p"][side.view()].number(); };
    const std::int64_t runs = result["runs"].integer();
    const std::string games = fmt::format("{} game{}", with_commas(runs), runs == 1 ? "" : "s");
    const auto best = std::ranges::max_element(sides, {}, share);
    if (start.all(victory_kind).empty())
        return fmt::format("There are no victory conditions, so judge the {} by each side's losses.", games);
    if (best == sides.end() || share(*best) == 0) return fmt::format("No side wins any of {}.", games);
    const Tree& spread = result["spread"][best->view()];
    const Tree& interval = result["winner"]["ci"][best->view()];
    const std::string wins = fmt::format("The {} side wins {} of {}", shown_name(start, *best),
                                         whole_percent(share(*best)), games);
    const Tree* tempers_matter = result.find("tempers_matter");
    if (tempers_matter != nullptr && tempers_matter->flag())
        return fmt::format("{}: from {} to {}, depending on how boldly each side plays.", wins,
                           whole_percent(spread["low"].number()), whole_percent(spread["high"].number()));
    return fmt::format("{}. The true figure is probably {} to {}{}.", wins,
                       whole_percent(interval["low"].number()), whole_percent(interval["high"].number()),
                       tempers_matter != nullptr ? ", and boldness makes no clear difference" : "");
}

}  // namespace

Page verdict_page(const Tree& result, const Battle& start, int last_turn) {
    constexpr double tail = 0.05;
    Page page;
    page.add(Paragraph{who_wins(result, start), Tone::strong});
    const std::string shortest = turns_at(result, tail);
    const std::string longest = turns_at(result, 1 - tail);
    Strings sentences{fmt::format(
        "{} {}{} turn{}.", result["turns"]["p"].items.size() == 1 ? "A game lasts" : "Nine games in ten last",
        shortest == longest ? "" : shortest + " to ", longest, longest == "1" ? "" : "s")};
    if (const double open = result["winner"]["p"]["none"].number(); open > 0)
        sentences.push_back(fmt::format("In {} of the games nobody wins; those stop after turn {}.",
                                        whole_percent(open), last_turn));
    if (const Strings events = each(result["unplayed"].items, &Tree::text); !events.empty())
        sentences.push_back(fmt::format("These events are never played: {}.", join(events, ", ")));
    page.add(Paragraph{join(sentences, " ")});
    page.add(Break{});
    return page;
}

Page lengths_page(const Tree& result) {
    constexpr int bar_width = 30;
    const std::vector<Tree>& lengths = result["turns"]["p"].items;
    const double tallest = std::ranges::max_element(lengths, {}, &Tree::number)->number();
    Grid grid{{"turns", "games", ""}, {}, 2, "rr"};
    for (const Tree& length : lengths)
        grid.rows.push_back(
            {{length.key}, {percent(length.number(), 0)}, {bar(length.number(), tallest, bar_width)}});
    return {.blocks = {Heading{"The length of the games"}, grid}};
}

}  // namespace referee
