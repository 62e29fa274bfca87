#include "present/odds_page.h"

#include "text/names.h"
#include "text/numbers.h"

namespace referee {
namespace {

void add_chance_rows(Grid& grid, const std::string& key, const Tree& spread, std::int64_t samples) {
    const Tree& chances = spread["p"];
    if (chances.items.empty()) return;
    if (const Tree* yes = chances.find("true"))
        return grid.rows.push_back({{percent(yes->number(), samples), Tone::strong}, {spoken_key(key)}});
    if (spread.find("mean") == nullptr) {
        std::vector<Tree> likeliest = chances.items;
        std::ranges::stable_sort(likeliest, std::greater{}, [](const Tree& item) { return item.number(); });
        for (const Tree& item : likeliest)
            grid.rows.push_back({{percent(item.number(), samples), Tone::strong},
                                 {fmt::format("{}: {}", spoken_key(key), item.key)}});
        return;
    }
    const double mean = spread["mean"].number();
    if (chances.items.front().key == "0") {
        const bool whole = chances.items.size() < 2 || looks_integer(chances.items[1].key);
        double some = 0;
        for (const Tree& item : std::span(chances.items).subspan(1)) some += item.number();
        grid.rows.push_back({{percent(some, samples), Tone::strong},
                             {fmt::format("{}: {} ({:.2f} on average)", spoken_key(key),
                                          whole ? "1 or more" : "more than 0", mean)}});
    } else if (chances.items.size() == 1) {
        grid.rows.push_back({{percent(1, samples), Tone::strong},
                             {fmt::format("{}: {}", spoken_key(key), chances.items.front().key)}});
    } else {
        grid.rows.push_back({{},
                             {fmt::format("{}: {:.2f} on average, from {} to {}", spoken_key(key), mean,
                                          chances.items.front().key, chances.items.back().key)}});
    }
}

// At most a screenful: the far tails are folded into the end rows, and close values share a row.
Grid number_chart(const std::string& key, const Tree& chances, std::int64_t samples) {
    constexpr std::size_t most_rows = 21;
    constexpr double tail = 0.001;
    constexpr int bar_width = 40;
    const std::vector<Tree>& values = chances.items;
    std::vector<double> at_least(values.size() + 1);
    for (std::size_t i = values.size(); i-- > 0;) at_least[i] = at_least[i + 1] + values[i].number();
    std::size_t first = 0;
    std::size_t last = values.size() - 1;
    while (first < last && 1 - at_least[first + 2] < tail) ++first;
    while (last > first && at_least[last - 1] < tail) --last;
    const std::size_t step = ((last - first) / most_rows) + 1;
    std::vector<std::pair<std::size_t, std::size_t>> rows;
    for (std::size_t from = first; from <= last; from += step)
        rows.emplace_back(from == first ? 0 : from, from + step > last ? values.size() : from + step);
    double tallest = 0;
    for (const auto& [from, to] : rows) tallest = std::max(tallest, at_least[from] - at_least[to]);
    Grid grid{{spoken_key(key), "chance", "at least", ""}, {}, 2, "rrr"};
    for (const auto& [from, to] : rows) {
        const double chance = to == from + 1 ? values[from].number() : at_least[from] - at_least[to];
        grid.rows.push_back({{to == from + 1 ? values[from].key
                                             : fmt::format("{} to {}", values[from].key, values[to - 1].key)},
                             {percent(chance, samples)},
                             {from == 0 && samples > 0 ? "" : percent(at_least[from], samples)},
                             {bar(chance, tallest, bar_width)}});
    }
    return grid;
}

Grid word_chart(const std::string& key, const Tree& chances, std::int64_t samples) {
    constexpr int bar_width = 40;
    Grid grid{{spoken_key(key), "chance", ""}, {}, 2, "lr"};
    for (const Tree& item : chances.items)
        grid.rows.push_back(
            {{item.key}, {percent(item.number(), samples)}, {bar(item.number(), 1, bar_width)}});
    return grid;
}

void add_odds(Page& page, const Tree& spread, const Strings& keys, bool chart, std::int64_t samples) {
    Grid grid{.align = "r"};
    for (const std::string& key : keys) {
        const bool impossible =
            spread[key]["p"].find("true") != nullptr && spread[key]["p"]["true"].number() == 0;
        if (!impossible || key == "passed" || key == keys.front())
            add_chance_rows(grid, key, spread[key], samples);
    }
    // Chances first, then plain averages.
    std::ranges::stable_partition(grid.rows, [](const Grid::Row& row) { return !row.front().text.empty(); });
    page.add(std::move(grid));
    if (!chart || keys.empty() || spread[keys.front()]["p"].items.size() < 2 ||
        spread[keys.front()]["p"].find("true") != nullptr)
        return;
    const Tree& charted = spread[keys.front()];
    page.add(Break{});
    page.add(charted.find("mean") != nullptr ? number_chart(keys.front(), charted["p"], samples)
                                             : word_chart(keys.front(), charted["p"], samples));
}

void add_sampling_note(Page& page, const Tree& spread) {
    if (spread["exact"].flag()) return;
    page.add(Paragraph{
        fmt::format(
            "Sampled from {} trials, as there are too many outcomes to count: each chance is within {} "
            "either way, 19 times in 20.",
            spread["samples"].text(), percent(spread["margin_of_error"].number(), 0)),
        Tone::warn, 2});
}

// Only the fields that are in doubt.
void add_the_end(Page& page, const Tree& after) {
    bool any = false;
    for (const Tree& kind : after.items) {
        for (const Tree& record : kind.items) {
            Strings keys;
            for (const Tree& field : record.items) {
                const auto may_come = [](const Tree& chance) { return chance.number() > 0; };
                if (std::ranges::count_if(field["p"].items, may_come) > 1) keys.push_back(field.key);
            }
            if (keys.empty()) continue;
            page.add(Heading{fmt::format("{}, after all that follows", record.key)});
            add_odds(page, record, keys, false, after["samples"].integer());
            any = true;
        }
    }
    if (any) add_sampling_note(page, after);
}

std::string chance_interval(double low, double high) {
    if (low <= 0) return "up to " + percent(high, 0);
    return high >= 1 ? percent(low, 0) + " or more"
                     : fmt::format("{} to {}", percent(low, 0), percent(high, 0));
}

std::string interval_text(const Tree& spread) {
    if (spread.find("ci") == nullptr) return spread["mean"].text();
    return fmt::format("{:.2f} ({:.2f} to {:.2f})", spread["mean"].number(), spread["ci"]["low"].number(),
                       spread["ci"]["high"].number());
}

}  // namespace

std::string percent(double chance, std::int64_t samples) {
    constexpr double smallest = 0.001;
    constexpr double rounding = 1e-10;
    if (chance <= 0) return samples > 0 ? fmt::format("0 in {}", samples) : "0%";
    if (chance >= 1 - rounding) return samples > 0 ? fmt::format("{0} in {0}", samples) : "100%";
    if (chance < smallest) return "<0.1%";
    return chance > 1 - smallest ? ">99.9%" : fmt::format("{:.1f}%", (chance + rounding) * 100);
}

Page odds_page(const Tree& spread, std::string_view keys, bool chart) {
    const std::int64_t samples = spread["samples"].integer();
    Strings wanted = split_any(keys, " ");
    const Tree& units = spread["units"];
    if (wanted.empty()) wanted = each((units.items.empty() ? spread : units.items.front()).items, &Tree::key);
    Page page;
    for (const Tree& unit : units.items) {
        page.add(Heading{unit.key});
        add_odds(page, unit, wanted, false, samples);
    }
    const bool totals = !wanted.empty() && spread.find(wanted.front()) != nullptr;
    if (totals && !units.items.empty()) page.add(Heading{"All of them, in turn"});
    if (totals || units.items.empty()) add_odds(page, spread, wanted, chart, samples);
    add_sampling_note(page, spread);
    if (spread[after_key].find("exact") != nullptr) add_the_end(page, spread[after_key]);
    return page;
}

Page simulation_page(const Tree& result, const std::string& title) {
    constexpr int bar_width = 30;
    const int runs = result["runs"].integer();
    Page page;
    page.add(Heading{fmt::format("{}: {}, with 95% confidence intervals", title, counted(runs, "run"))});
    Grid wins{{"winner", "rate", "interval", ""}, {}, 2, "lr"};
    for (const Tree& side : result["winner"]["p"].items) {
        const Tree& interval = result["winner"]["ci"][side.key];
        wins.rows.push_back({{side.key},
                             {percent(side.number(), runs), Tone::strong},
                             {chance_interval(interval["low"].number(), interval["high"].number())},
                             {bar(side.number(), 1, bar_width)}});
    }
    page.add(std::move(wins));
    Grid ways{{"rate", "how it was won"}, {}, 2, "r"};
    for (const Tree& way : result["victory"]["p"].items) {
        if (!way.key.empty()) ways.rows.push_back({{percent(way.number(), runs)}, {way.key}});
    }
    if (!ways.rows.empty()) page.add(Break{});
    page.add(std::move(ways));
    page.add(Break{});
    const bool has_points = std::ranges::any_of(
        result["sides"].items, [](const Tree& side) { return side["points"]["mean"].number() != 0; });
    Grid losses{{"side", "figures lost", "units lost"}};
    if (has_points) losses.header.emplace_back("points");
    for (const Tree& in_order : result["winner"]["p"].items) {
        if (const Tree* side = result["sides"].find(in_order.key)) {
            losses.rows.push_back(
                {{side->key}, {interval_text((*side)["figures_lost"])}, {interval_text((*side)["lost"])}});
            if (has_points)
                losses.rows.back().push_back({fmt::format("{:.2f}", (*side)["points"]["mean"].number())});
        }
    }
    page.add(std::move(losses));
    if (const Strings idle = each(result["idle"].items, &Tree::text); !idle.empty())
        page.add(Paragraph{fmt::format("\nArmed, but attacking in fewer than one game in ten: {}.",
                                       join(as_runs(idle), ", ")),
                           Tone::plain, 2});

    Grid skipped{{"line", "skipped", ""}, {}, 2, "rr"};
    for (const Tree& line : result["skipped_lines"].items) {
        const double times = line["skipped"].number();
        const double tries = times + line["played"].number();
        skipped.rows.push_back({{line["line"].text()},
                                {percent(times / tries, static_cast<std::int64_t>(tries))},
                                {line["command"].text()}});
        skipped.rows.push_back({{""}, {""}, {line["reason"].text(), Tone::dim}});
    }
    if (skipped.rows.empty()) return page;
    page.add(Heading{fmt::format("{} skipped, each mostly for the reason under it",
                                 counted(result["skipped"].value().integer(), "line was", "lines were"))});
    page.add(std::move(skipped));
    return page;
}

}  // namespace referee
