#include "present/glance_page.h"

#include "present/roster_page.h"
#include "scenario/secrecy.h"
#include "text/unicode.h"

namespace referee {
namespace {

struct Layout {
    bool describes;  // what each unit is and carries, which the sheet also has
    int tab;         // entries begin at multiples of this
};

// "3/11 crack, rifle; shaken"
std::string summary(const View& view, const Unit& unit, bool describes) {
    const Game& game = view.game();
    const Condition condition = game.rules().condition(unit);
    std::string text = std::to_string(condition.figures);
    if (condition.figures < condition.full) text += fmt::format("/{}", condition.full);
    if (const std::string what = describes ? game.rules().describe(unit).what_and_arms() : ""; !what.empty())
        text += " " + what;
    const std::string how = how_it_stands(view, unit);
    return how.empty() ? text : text + "; " + how;
}

// Units that are alike in all that is shown share an entry.
Strings entries_of(const View& view, SideId side, bool describes) {
    std::vector<std::pair<std::string, Strings>> alike;
    for (const Unit& unit : view.battle().roster()) {
        if (unit[any_unit.side] != side) continue;
        const bool out = view.game().rules().condition(unit).presence == Presence::out;
        group_for(alike, out ? std::string("out") : summary(view, unit, describes))
            .push_back(unit.id().str());
    }
    return each(alike, [](const auto& group) {
        return printable(fmt::format("{}: {}", join(as_runs(group.second), " "), group.first));
    });
}

Grid packed(const Strings& entries, int tab, int room) {
    constexpr int gap = 3;
    Grid grid;
    for (const std::string& entry : entries) {
        const int used = grid.rows.empty() ? room : width(grid.rows.back().front().text);
        const int start = (used + gap + tab - 1) / tab * tab;
        if (start + width(entry) > room) {
            grid.rows.push_back({{entry}});
        } else {
            grid.rows.back().front().text += repeated(" ", start - used) + entry;
        }
    }
    return grid;
}

std::string moment(const Battle& battle) {
    return fmt::format("Turn {}, {} phase", battle.turn(), battle.phase());
}

Page laid_out(const View& view, std::int64_t owed, Layout layout, int columns) {
    Page page;
    page.add(
        Paragraph{fmt::format("{}.{} {}", moment(view.battle()),
                              owed > 0 ? fmt::format(" {} owed.", owed) : "", join(notices_of(view), " ")),
                  Tone::strong});
    if (view.victory().winner != no_winner)
        page.add(Paragraph{view.victory().announcement(view.battle()), Tone::good});
    for (const SideId side : view.battle().sides()) {
        const Strings entries = entries_of(view, side, layout.describes);
        if (entries.empty()) continue;
        page.add(Paragraph{side_heading(view, side), Tone::strong});
        page.add(packed(entries, layout.tab, columns - Grid{}.indent));
    }
    return page;
}

}  // namespace

Page short_page(const View& view, std::int64_t owed, const Screen& screen) {
    constexpr int most_lines = 23;  // and one for the prompt
    const int room = screen.width - Grid{}.indent;
    Page page;
    for (const Layout layout :
         {Layout{true, room}, {true, room / 2}, {true, 1}, {false, room / 3}, {false, 1}}) {
        page = laid_out(view, owed, layout, screen.width);
        if (lines_of(page, screen) <= most_lines) break;
    }
    return page;
}

Page waiting_page(const View& view) {
    const Battle& battle = view.battle();
    std::vector<std::pair<SideId, std::vector<UnitId>>> sides;
    for (const UnitId id : view.waiting()) group_for(sides, (*battle.unit(id))[any_unit.side]).push_back(id);
    Page page;
    page.add(Paragraph{fmt::format("{}: {}still to act", moment(battle), sides.empty() ? "nobody is " : ""),
                       Tone::strong});
    Grid grid;
    for (const auto& [side, ids] : sides)
        grid.rows.push_back({{side.str(), Tone::dim}, {listed_aloud(battle, ids).text()}});
    page.add(std::move(grid));
    return page;
}

}  // namespace referee
