#include "present/handout_page.h"

#include "battle/groups.h"
#include "present/chart_parts.h"
#include "present/roster_page.h"

namespace referee {
namespace {

std::string tick_boxes(const Condition& condition) {
    constexpr int in_a_group = 5;
    std::string boxes;
    for (int figure = 0; figure < condition.full; ++figure) {
        if (figure > 0 && figure % in_a_group == 0) boxes += ' ';
        boxes += figure < condition.figures ? "☐" : "☒";
    }
    return boxes;
}

// Small units that are alike, and numbered in a run, share a row: truck1..10, with each unit's number beside
// its boxes.
void join_runs(Grid& grid, const std::vector<std::pair<const Unit*, int>>& units) {
    constexpr int most_boxes = 5;
    const auto is_like = [&](std::size_t one, std::size_t other) {
        const Grid::Row& row = grid.rows[one];
        return units[one].second == units[other].second && characters_in(row.back().text) <= most_boxes &&
               (*units[one].first)[any_unit.name] == (*units[other].first)[any_unit.name] &&
               std::equal(row.begin() + 1, row.end() - 1, grid.rows[other].begin() + 1,
                          [](const Span& a, const Span& b) { return a.text == b.text; });
    };
    std::vector<Grid::Row> rows;
    for (std::size_t first = 0; first < units.size();) {
        Strings ids{units[first].first->id().str()};
        while (first + ids.size() < units.size() && is_like(first + ids.size(), first)) {
            const std::string next = units[first + ids.size()].first->id().str();
            const auto [stem, number] = split_number(ids.back());
            if (!number || next != fmt::format("{}{}", stem, *number + 1)) break;
            ids.push_back(next);
        }
        if (as_runs(ids).size() > 1) ids.resize(1);
        Grid::Row& row = rows.emplace_back(grid.rows[first]);
        if (ids.size() > 1) {
            const Symbol name = (*units[first].first)[any_unit.name];
            row.front().text = indented(
                name.empty() ? as_runs(ids).front() : fmt::format("{} ({})", name, as_runs(ids).front()),
                units[first].second);
            row.back().text.clear();
            for (std::size_t i = 0; i < ids.size(); ++i)
                row.back().text +=
                    fmt::format("{}{}{}", i > 0 ? "  " : "", split_number(ids[i]).second.value_or(0),
                                grid.rows[first + i].back().text);
        }
        first += ids.size();
    }
    grid.rows = std::move(rows);
}

// A side's units, with a column for each test that `numbers` has.
Grid units_grid(const View& view, SideId side, const Tree* numbers) {
    Strings tests;
    for (const Tree& unit : numbers != nullptr ? std::span(numbers->items) : std::span<const Tree>{}) {
        for (const Tree& test : unit["tests"].items) {
            if (!contains(tests, test.key)) tests.push_back(test.key);
        }
    }
    Grid grid{{"Unit", "What it is"}};
    std::ranges::transform(tests, std::back_inserter(grid.header), capitalised);
    grid.header.emplace_back("Figures");
    auto units = in_command_order(view, side);
    std::erase_if(units, [&](const auto& unit) {
        return numbers != nullptr && numbers->find(unit.first->id().view()) == nullptr;
    });
    for (const auto& [unit, depth] : units) {
        Strings what{view.game().rules().describe(*unit).what_and_arms(), how_it_stands(view.game(), *unit)};
        std::erase(what, "");
        // The referee types a unit's id, so a player should know the id.
        const std::string name = printed_name(view.battle(), *unit);
        const bool says_id = id_from_name(Symbol(name)) == id_from_name(unit->id()) ||
                             name.ends_with(fmt::format("({})", unit->id()));
        Grid::Row row{{indented(says_id ? name : fmt::format("{} ({})", name, unit->id()), depth)},
                      {join(what, ", "), Tone::dim}};
        for (const std::string& test : tests)
            row.push_back({(*numbers)[unit->id().view()]["tests"][test].text()});
        row.push_back({tick_boxes(view.game().rules().condition(*unit))});
        grid.rows.push_back(std::move(row));
    }
    join_runs(grid, units);
    return grid;
}

// "afv,light" as "Light AFV", "soft" as "Soft cover".
std::string target_heading(const Game& game, const std::string& target) {
    Strings words = split(target, ',');
    std::ranges::reverse(words);
    for (std::string& word : words) {
        const std::vector<Assignment> meaning = game.vocabulary().meaning(Symbol(word));
        const std::string_view field =
            meaning.size() == 1 ? game.unit_kind().fields()[meaning[0].slot].name : "";
        game.tables().walk([&](const Node& row) {
            if (row.name == word && is_row(row) && !row.label.empty()) word = row.label.str();
        });
        // A short word, such as soft, needs its field's name to be understood.
        if (words.size() == 1 && !field.empty() && field != word && !contains(word, '-'))
            word += fmt::format(" {}", field);
    }
    return capitalised(join(split_any(join(words, " "), " -"), " "));
}

// What a ruling's rolls count, if the cells of its grid list several rolls; otherwise empty.
std::string what_is_counted(const Tree& numbers, const std::string& ruling) {
    for (const Tree& unit : numbers.items) {
        for (const Tree& band : unit["fire"].items) {
            if (band["ruling"].view() == ruling && !band["counts"].view().empty())
                return spoken_key(std::string(band["counts"].view()));
        }
    }
    return {};
}

// Units that have the same numbers share their rows.
Grid fire_grid(const View& view, const Tree& numbers, const std::string& ruling) {
    std::vector<std::pair<std::vector<Tree>, Strings>> alike;
    for (const Tree& unit : numbers.items) {
        std::vector<Tree> bands = unit["fire"].items;
        std::erase_if(bands, [&](const Tree& band) { return band["ruling"].view() != ruling; });
        if (!bands.empty()) group_for(alike, bands).push_back(unit.key);
    }
    Grid grid{{"Unit", "Range", "Dice"}, {}, 2, "lr"};
    for (const Tree& target : alike.front().first.front()["targets"].items)
        grid.header.push_back(target_heading(view.game(), target.key));
    for (const auto& [bands, ids] : alike) {
        for (const Tree& band : bands) {
            Grid::Row& row = grid.rows.emplace_back(
                Grid::Row{{&band == bands.data() ? join(as_runs(ids), ", ") : ""},
                          {band["up_to"].number() > 0 ? Inches{band["up_to"].number()}.text() : "any"},
                          {band["dice"].text()}});
            for (const Tree& target : band["targets"].items) row.push_back({target.text()});
        }
    }
    if (std::ranges::all_of(grid.rows, [](const Grid::Row& row) { return row[2].text.empty(); })) {
        grid.header.erase(grid.header.begin() + 2);
        for (Grid::Row& row : grid.rows) row.erase(row.begin() + 2);
    }
    return grid;
}

// Units that have the same numbers share a row.
void add_close_combat(Page& page, const Tree& numbers) {
    Strings throws;
    std::vector<std::pair<std::vector<Tree>, Strings>> alike;
    for (const Tree& unit : numbers.items) {
        const std::vector<Tree>& own = unit["close_combat"].items;
        if (!own.empty()) group_for(alike, own).push_back(unit.key);
        for (const Tree& one : own) {
            if (!contains(throws, one.key)) throws.push_back(one.key);
        }
    }
    if (alike.empty()) return;
    Grid grid{{"Unit"}};
    std::ranges::transform(throws, std::back_inserter(grid.header), capitalised);
    for (const auto& [own, ids] : alike) {
        Grid::Row& row = grid.rows.emplace_back(Grid::Row{{join(as_runs(ids), ", ")}});
        for (const std::string& name : throws)
            row.push_back({numbers[ids.front()]["close_combat"][name].text()});
    }
    page.add(Heading{"Charge and melee, for an ordinary man against foot in the open"});
    page.add(std::move(grid));
}

}  // namespace

Page briefing_page(const View& view) {
    const Battle& battle = view.battle();
    Page page;
    const auto section = [&](std::string heading, Symbol text) {
        if (text.empty()) return;
        page.add(Heading{std::move(heading)});
        page.add(Paragraph{std::string(trim(text.view()))});
    };
    section("Briefing", battle.header()[header_kind.briefing]);
    section("For the umpire", battle.header()[header_kind.umpire]);
    for (const Record& side : battle.all(side_kind)) {
        section(fmt::format("For {} only", shown_name(battle, SideId(side.id()))), side[side_kind.briefing]);
    }
    Grid victory;
    for (const Record& condition : battle.all(victory_kind)) {
        victory.rows.push_back(
            {{shown_name(battle, condition[victory_kind.side]).str()}, {words_of(condition).str()}});
    }
    Grid events;
    for (const Record& event : battle.all(event_kind))
        events.rows.push_back({{event.id().str()}, {event[event_kind.about].str()}});
    for (auto& [heading, grid] : {std::pair("Victory", &victory), std::pair("Events", &events)}) {
        if (grid->rows.empty()) continue;
        page.add(Heading{heading});
        page.add(std::move(*grid));
    }
    return page;
}

Tree briefing_json(const View& view) {
    const Battle& battle = view.battle();
    Tree json;
    json.add("text", battle.header()[header_kind.briefing]);
    json.add("umpire", battle.header()[header_kind.umpire]);
    Tree sides;
    for (const Record& side : battle.all(side_kind)) sides.add(side.id().view(), side[side_kind.briefing]);
    json.add("sides", std::move(sides));
    Tree victory = Tree::array();
    for (const Record& condition : battle.all(victory_kind)) {
        Tree& item = victory.push(Tree{});
        item.add("side", condition[victory_kind.side]);
        item.add("about", words_of(condition));
    }
    json.add("victory", std::move(victory));
    Tree events;
    for (const Record& event : battle.all(event_kind)) events.add(event.id().view(), event[event_kind.about]);
    json.add("events", std::move(events));
    return json;
}

Page tick_box_page(const View& view) {
    Page page;
    for (const SideId side : view.battle().sides()) {
        if (!view.viewer().empty() && view.viewer() != onlooker && side != view.viewer()) continue;
        Grid grid = units_grid(view, side, nullptr);
        if (grid.rows.empty()) continue;
        page.add(Heading{shown_name(view.battle(), side).str()});
        page.add(std::move(grid));
    }
    return page;
}

Page player_page(const View& view, Symbol player, const Tree& numbers) {
    const Symbol side = shown_name(view.battle(), view.viewer());
    Page page;
    page.add(Break{Break::Sheet::compact});
    page.add(Heading{player.empty() ? side.str() : fmt::format("{}: {}", player, side), 1});
    page.add(Paragraph{battle_title(view.game(), view.battle()), Tone::dim});
    Strings ways_to_win;
    for (const Record& condition : view.battle().all(victory_kind)) {
        if (condition[victory_kind.side] == view.viewer()) ways_to_win.push_back(words_of(condition).str());
    }
    if (!ways_to_win.empty()) page.add(Paragraph{"To win: " + join(ways_to_win, " Or: ")});
    page.add(Heading{"Your units"});
    page.add(units_grid(view, view.viewer(), &numbers));
    add_close_combat(page, numbers);
    Strings rulings;
    for (const Tree& unit : numbers.items) {
        for (const Tree& band : unit["fire"].items) {
            if (!contains(rulings, band["ruling"].view())) rulings.push_back(band["ruling"].text());
        }
    }
    const Node& root = view.game().tables();
    for (const std::string& ruling : rulings) {
        page.add(Heading{fmt::format("{}, by range and target", capitalised(ruling))});
        const Node* rule = root.find(find_by(view.game().commands(), ruling, &Command::name)->chart);
        if (rule != nullptr && !rule->about.empty()) page.add(Paragraph{told(root, *rule), Tone::plain, 2});
        page.add(fire_grid(view, numbers, ruling));
        if (const std::string counted = what_is_counted(numbers, ruling); !counted.empty())
            page.add(Paragraph{
                fmt::format(
                    "Each cell has the rolls for {}: 5+/9+ is 1 on a 5 or more, and 2 on a 9 or more.",
                    counted),
                Tone::plain, 2});
    }
    page.add(Paragraph{
        "A range is its band's upper limit. The numbers allow for each unit's weapon, quality, state and "
        "present strength. They use house values as well as the game's; the reference sheet marks "
        "which, and has the other modifiers.",
        Tone::dim, 2});
    return page;
}

}  // namespace referee
