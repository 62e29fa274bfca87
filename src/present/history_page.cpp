#include "present/history_page.h"

#include <cmath>

#include "present/roster_page.h"
#include "text/words.h"

namespace referee {
namespace {

Strings lines_of(const Ruling& ruling, Line::Style style) {
    Strings texts;
    for (const Line& line : ruling.lines) {
        if (line.style == style) texts.push_back(line.text.text());
    }
    return texts;
}

std::string typed_as(const Entry& entry, const Catalogue& catalogue) {
    const Command* row = catalogue.named(entry.ruling.command);
    if (entry.words.empty() || (row != nullptr && row->taking(Takes::prose) != nullptr))
        return join(lines_of(entry.ruling, Line::Style::heading), " ");
    return quote_words(entry.words) + (entry.ruling.forced ? " --force" : "");
}

void add_by_turn(Page& page, const std::vector<Entry>& entries, int level,
                 FunctionRef<void(const Entry&, std::string)> add_entry) {
    int turn = 0;
    for (const Entry& entry : entries) {
        if (entry.turn != std::exchange(turn, entry.turn))
            page.add(Heading{fmt::format("Turn {}", turn), level});
        add_entry(entry, fmt::format("#{} ", entry.number));
    }
}

Plot strength_by_turn(const Tabletop& tabletop, const std::vector<Entry>& entries,
                      const Catalogue& catalogue) {
    Tabletop past = tabletop;
    const std::vector<SideId> sides = tabletop.battle().sides();
    Plot plot;
    for (const SideId side : sides) plot.series.push_back({shown_name(tabletop.battle(), side).str(), {}});
    const auto measure = [&](std::string step) {
        past.restored();
        plot.steps.insert(plot.steps.begin(), std::move(step));
        for (std::size_t i = 0; i < sides.size(); ++i) {
            plot.series[i].values.insert(plot.series[i].values.begin(),
                                         totals_of(*past.game(), past.battle(), sides[i]).figures);
        }
    };
    const auto sets_up = [&](const Entry& entry) {
        const Command* row = catalogue.named(entry.ruling.command);
        return row != nullptr && row->sets_up;
    };
    const auto first_played =
        static_cast<std::size_t>(std::ranges::find_if_not(entries, sets_up) - entries.begin());
    int turn = 0;
    for (std::size_t i = entries.size(); i-- > first_played;) {
        if (entries[i].turn != std::exchange(turn, entries[i].turn)) measure(fmt::format("turn {}", turn));
        past.battle().unplay_all(entries[i].ruling.changes);
    }
    measure("start");
    return plot;
}

// How far a side's dice fell on the side that it wanted, against fair dice.
struct Luck {
    int dice = 0;
    double pips = 0;  // counted from the bad end of each die
    double expected = 0;
    double variance = 0;

    void add(const Thrown& thrown) {
        const double sides = thrown.die.sides;
        const int count = thrown.count();
        dice += count;
        pips += thrown.aim.kind == Aim::Kind::at_most ? (count * (sides + 1)) - thrown.pips() : thrown.pips();
        expected += count * (sides + 1) / 2;
        variance += count * ((sides * sides) - 1) / 12;
    }
    // The share of fair games whose dice would be worse, by the normal approximation.
    [[nodiscard]] double better_than() const {
        return dice == 0 ? 0.5 : std::erfc((expected - pips) / std::sqrt(2 * variance)) / 2;
    }
};

std::string_view verdict_on(const Luck& luck) {
    constexpr int fewest_to_judge = 10;
    constexpr double unusual = 0.1;
    if (luck.dice < fewest_to_judge) return "too few to judge";
    if (luck.better_than() < unusual) return "unlucky";
    return luck.better_than() > 1 - unusual ? "lucky" : "about as expected";
}

void add_luck(Report& report, const Battle& battle, const std::vector<Entry>& entries, Tree& sides) {
    Grid grid{{"side", "dice", "pips", "expected", "better than", ""}, {}, 2, "lrrrr"};
    for (Tree& side : sides.items) {
        Luck luck;
        for (const Entry& entry : entries) {
            for (const Thrown& thrown : entry.ruling.dealt.dice) {
                if (thrown.by.side.view() == side.key && thrown.aim.kind != Aim::Kind::nothing)
                    luck.add(thrown);
            }
        }
        side.add("dice", luck.dice);
        side.add("pips", luck.pips);
        side.add("expected", luck.expected);
        side.add("better_than", tidy(luck.better_than()));
        if (luck.dice == 0) continue;
        grid.rows.push_back(
            {{shown_name(battle, SideId(side.key)).str()},
             {std::to_string(luck.dice)},
             {Value(luck.pips).text()},
             {Value(luck.expected).text()},
             {fmt::format("{:.0f}% of games", std::clamp(luck.better_than() * 100, 1.0, 99.0))},
             {std::string(verdict_on(luck))}});
    }
    if (grid.rows.empty()) return;
    report.page.add(Heading{"The dice"});
    report.page.add(std::move(grid));
    report.page.add(
        Paragraph{"Pips are counted from the bad end of each die, so more is always better.", Tone::dim, 2});
}

}  // namespace

Page log_page(const std::vector<Entry>& entries, const Catalogue& catalogue) {
    constexpr int indent = 6;
    Page page;
    add_by_turn(page, entries, 2, [&](const Entry& entry, std::string label) {
        page.add(Paragraph{typed_as(entry, catalogue), Tone::plain, indent, std::move(label)});
        const std::string outcome =
            join(lines_of(entry.ruling, Line::Style::outcome), entry.words.empty() ? "; " : " ");
        if (!outcome.empty()) page.add(Paragraph{outcome, Tone::dim, indent + 2});
    });
    return page;
}

Tree entry_json(const Entry& entry) {
    Tree json;
    json.add("entry", entry.number);
    json.add("turn", entry.turn);
    json.add_text("command", entry.ruling.command);
    json.add_text("line", quote_words(entry.words));
    json.add("forced", entry.ruling.forced);
    json.add("result", entry.ruling.result);
    return json;
}

Report report_on(const Tabletop& tabletop, const std::vector<Entry>& entries, const Catalogue& catalogue) {
    constexpr int indent = 6;
    const Battle& battle = tabletop.battle();
    Report report;
    Page& page = report.page;
    page.title = battle_title(*tabletop.game(), battle) + ": after-action report";
    page.add(Heading{page.title, 1});
    const Victory victory = victory_in(*tabletop.game(), battle);
    page.add(Paragraph{fmt::format("{}, to turn {}. {}", tabletop.ruleset().title, battle.turn(),
                                   victory.winner == no_winner ? "No side has met a victory condition."
                                                               : victory.announcement(battle))});
    Plot plot = strength_by_turn(tabletop, entries, catalogue);
    Tree sides;
    const std::vector<SideId> ids = battle.sides();
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const std::vector<int>& figures = plot.series[i].values;
        sides.add(ids[i].view(), Tree{}).add("figures", Tree::of_numbers(figures));
    }
    page.add(Heading{"Figures at the end of each turn"});
    page.add(std::move(plot));
    add_luck(report, battle, entries, sides);
    report.result.add("turn", battle.turn());
    TreeSink result(report.result);
    victory.report(result);
    report.result.add("sides", std::move(sides));

    std::unordered_map<Symbol, std::string, SymbolHash> names;
    for (const Unit& unit : battle.units()) names[unit.id()] = printed_name(battle, unit);
    const auto name_of_unit = [&](UnitId id) { return names.try_emplace(id, id.view()).first->second; };
    add_by_turn(page, entries, 2, [&](const Entry& entry, std::string label) {
        if (const Command* row = catalogue.named(entry.ruling.command); row != nullptr && !row->in_report)
            return;
        for (const Line& line : entry.ruling.lines) {
            const std::string text = line.text.naming(name_of_unit);
            if (line.style == Line::Style::heading)
                page.add(Paragraph{text, Tone::dim, indent, std::exchange(label, {})});
            if (line.style == Line::Style::outcome) page.add(Paragraph{text, Tone::plain, indent});
        }
    });
    return report;
}

}  // namespace referee
