#include "present/chart_page.h"

#include "text/toml.h"

namespace referee {
namespace {

bool is_cell(const Node& node) {
    return !node.value.is_none() && node.children.empty();
}

// A row's children are all cells. One with its own explanation and no value is a small chart instead.
bool is_row(const Node& node) {
    return !node.children.empty() && (node.about.empty() || !node.value.is_none()) &&
           std::ranges::all_of(node.children,
                               [](const Node& cell) { return is_cell(cell) && cell.about.empty(); });
}

std::string value_text(const Value& value) {
    const Strings items = each(value.items(), &Value::text);
    return join(items, items.size() == 2 && value.items().front().is_number() ? "/" : ", ");
}

std::string explained(const Node& node, Detail detail) {
    if (node.reason.empty() || detail == Detail::numbers) return node.about.str();
    return fmt::format("{} (Why: {})", node.about, node.reason);
}

// A modifier's other cells: "on target, side = defender".
std::string conditions(const Node& row, Detail detail) {
    Strings parts;
    for (const Node& cell : row.children) {
        if (cell.name == "word" && detail == Detail::numbers) continue;
        const std::string setting =
            fmt::format("{}{}{}", cell.name, cell.name == "on" ? " " : " = ", value_text(cell.value));
        parts.push_back(cell.value == Value(true) ? cell.name : setting);
    }
    return join(parts, ", ");
}

Grid rows_grid(Page& page, const std::vector<const Node*>& rows) {
    // Each column goes after the one before it in the row where it first appears.
    Strings columns;
    for (const Node* row : rows) {
        std::size_t next = columns.size();
        for (std::size_t i = row->children.size(); i-- > 0;) {
            const auto known = std::ranges::find(columns, row->children[i].name);
            next = known != columns.end() ? static_cast<std::size_t>(known - columns.begin()) : next;
            if (known == columns.end())
                columns.insert(columns.begin() + static_cast<std::ptrdiff_t>(next), row->children[i].name);
        }
    }
    Grid grid{{""}};
    grid.header.insert(grid.header.end(), columns.begin(), columns.end());
    for (const Node* row : rows) {
        Grid::Row& line = grid.rows.emplace_back(Grid::Row{{row->name}});
        for (const std::string& column : columns) {
            const Node* cell = find_by(row->children, column, &Node::name);
            line.push_back({cell != nullptr ? marked_value(page, *cell) : ""});
        }
    }
    return grid;
}

// Lists of one length, the first of which heads the columns.
std::optional<Grid> matrix_grid(Page& page, const std::vector<const Node*>& cells) {
    constexpr std::size_t fewest_columns = 3;
    const std::size_t columns = cells.empty() ? 0 : cells.front()->value.items().size();
    const bool headed = !cells.empty() && cells.front()->name == "columns";
    if (cells.size() < 2 || (columns < fewest_columns && !headed) ||
        !std::ranges::all_of(cells,
                             [&](const Node* cell) { return cell->value.items().size() == columns; })) {
        return std::nullopt;
    }
    Grid grid{.align = "l" + std::string(columns, 'r')};
    for (const Node* cell : cells) {
        Strings texts = each(cell->value.items(), &Value::text);
        // All of a chart of the user's own is his, so its rows need no mark.
        texts.insert(texts.begin(), !headed                 ? cell->name + page.mark(cell->source)
                                    : cell == cells.front() ? ""
                                                            : cell->name);
        if (cell == cells.front()) {
            grid.header = texts;
            continue;
        }
        Grid::Row& row = grid.rows.emplace_back();
        for (std::string& text : texts) row.push_back({std::move(text)});
    }
    return grid;
}

void add_cells(Page& page, const std::vector<const Node*>& cells, Detail detail) {
    if (auto matrix = matrix_grid(page, cells)) return page.add(std::move(*matrix));
    Grid grid;
    // On a reference sheet, values that need no explanation run together.
    std::vector<std::pair<std::string, Strings>> runs;
    for (const Node* cell : cells) {
        const std::string aside =
            cell->children.empty() ? explained(*cell, detail) : conditions(*cell, detail);
        if (detail == Detail::prose || !cell->about.empty()) {
            grid.rows.push_back({{cell->name}, {marked_value(page, *cell)}, {aside, Tone::dim}});
            continue;
        }
        const Node* word = cell->find("word");
        group_for(runs, aside)
            .push_back(fmt::format("{} {}", word != nullptr ? word->value.text() : cell->name,
                                   marked_value(page, *cell)));
    }
    for (const auto& [aside, values] : runs)
        page.add(Paragraph{(aside.empty() ? "" : aside + ": ") + join(values, ";  "), Tone::plain, 2});
    if (!grid.rows.empty()) page.add(std::move(grid));
}

void add_chart(Page& page, const Node& chart, Detail detail, int level);

void add_fields(Page& page, const Node& fields, int level) {
    page.add(Heading{fields.key + page.mark(Source::user), level});
    Grid grid;
    for (const Node& field : fields.children) {
        Strings parts{field.value.text(), conditions(field, Detail::prose)};
        std::erase(parts, "");
        grid.rows.push_back({{field.name}, {join(parts, ", ")}, {field.about.str(), Tone::dim}});
    }
    page.add(std::move(grid));
}

// As it would be read aloud: who takes it, what stops it, its steps, and what follows.
void add_ruling(Page& page, const Node& ruling, Detail detail, int level) {
    const auto lines_of = [](const Node& node, std::string_view key, std::string_view between) {
        const Node* cell = node.find(key);
        return cell != nullptr ? join(each(cell->value.items(), &Value::text), between) : "";
    };
    page.add(Heading{ruling.key + page.mark(Source::user), level});
    if (!ruling.about.empty())
        page.add(Paragraph{ruling.about.str(), detail == Detail::numbers ? Tone::dim : Tone::plain, 2});
    Grid grid;
    for (const std::string_view part : {"operands", "forbid", "working", "then"}) {
        const Node* node = ruling.find(part);
        if (node == nullptr) continue;
        Strings lines = part == "operands" ? Strings{lines_of(ruling, part, ", ")}
                                           : each(node->value.items(), &Value::text);
        for (const Node& clause : node->children) {
            Strings parts{lines_of(clause, "do", "; "), lines_of(clause, "say", "")};
            std::erase(parts, "");
            const std::string when = lines_of(clause, "when", " and ");
            lines.push_back(
                fmt::format("{}{}", when.empty() ? "" : fmt::format("when {}: ", when), join(parts, "; ")));
        }
        for (std::string& line : lines)
            grid.rows.push_back(
                {{std::string(&line == lines.data() ? part : ""), Tone::dim}, {std::move(line)}});
    }
    page.add(std::move(grid));
    if (const Node* modifiers = ruling.find("modifiers")) add_chart(page, *modifiers, detail, 3);
}

void add_chart(Page& page, const Node& chart, Detail detail, int level) {
    if (chart.key == own_rulings_key || chart.key == own_charts_key) {
        for (const Node& own : chart.children) add_chart(page, own, detail, level);
        return;
    }
    if (chart.key == key_below(own_rulings_key, chart.name)) return add_ruling(page, chart, detail, level);
    if (chart.key == own_fields_key) return add_fields(page, chart, level);
    std::vector<const Node*> cells;
    std::vector<const Node*> rows;
    std::vector<const Node*> charts;
    Grid notes;
    for (const Node& child : chart.children) {
        if (child.note) {
            notes.rows.push_back({{child.name + page.mark(child.source)}, {explained(child, detail)}});
        } else if (!child.value.is_none()) {
            cells.push_back(&child);
        } else {
            (is_row(child) ? rows : charts).push_back(&child);
        }
    }
    const bool all_prose = cells.empty() && rows.empty() && charts.empty();
    page.add(Heading{
        chart.key +
            (all_prose || chart.key == key_below(own_charts_key, chart.name) ? page.mark(chart.source) : ""),
        level});
    if (!chart.about.empty())
        page.add(Paragraph{explained(chart, detail), detail == Detail::numbers ? Tone::dim : Tone::plain, 2});
    add_cells(page, cells, detail);
    if (!rows.empty()) page.add(rows_grid(page, rows));
    if (!notes.rows.empty() && detail == Detail::prose) {
        page.add(Break{});
        page.add(std::move(notes));
    }
    for (const Node* inner : charts) add_chart(page, *inner, detail, 3);
}

// Calls `visit` with each chart or row that has house values, and those values.
void each_gap(const Node& node, FunctionRef<void(const Node&, const std::vector<const Node*>&)> visit) {
    std::vector<const Node*> gaps;
    for (const Node& child : node.children) {
        if (!child.value.is_none() && child.source == Source::house) gaps.push_back(&child);
    }
    if (!gaps.empty()) visit(node, gaps);
    for (const Node& child : node.children) {
        if (child.value.is_none()) each_gap(child, visit);
    }
}

}  // namespace

std::string marked_value(Page& page, const Node& node) {
    const bool bonus = node.key.find(".modifiers.") != std::string::npos && node.value.integer() > 0;
    return fmt::format("{}{}{}", bonus ? "+" : "", value_text(node.value), page.mark(node.source));
}

Page chart_page(const Node& node, Detail detail) {
    Page page;
    if (!node.value.is_none()) {
        page.add(
            Heading{fmt::format("{} = {}  ({})", node.key, value_text(node.value), name_of(node.source))});
        for (const std::string& text : {conditions(node, detail), explained(node, detail)}) {
            if (!text.empty()) page.add(Paragraph{text, Tone::plain, 2});
        }
    } else if (node.note) {
        page.add(Heading{fmt::format("{}  ({})", node.key, name_of(node.source))});
        page.add(Paragraph{explained(node, detail), Tone::plain, 2});
    } else {
        add_chart(page, node, detail, 2);
    }
    return page;
}

void add_legend(Page& page) {
    const std::string legend = page.legend();
    if (!legend.empty()) page.add(Paragraph{legend + "   (the rest is published)", Tone::dim});
}

bool is_superseded(const Game& game, const Node& chart) {
    const std::vector<Command>& rows = game.commands();
    const auto replaces = [&](const Command& row) { return row.users_own && row.name == chart.key; };
    const auto reads = [&](const Command& row) { return row.chart == chart.key && !row.odds.empty(); };
    return std::ranges::any_of(rows, replaces) && std::ranges::none_of(rows, reads) &&
           find_by(game.ruleset().commands, chart.key, &Command::name) != nullptr;
}

Page reference_page(const Game& game) {
    Page page;
    page.add(Break{true});
    page.add(Heading{fmt::format("{}: reference sheet", game.title()), 1});
    page.add(Paragraph{fmt::format("{} Unofficial: * is a house value of this program, ~ is inferred, ^ is "
                                   "your own, and the rest is published.",
                                   game.tables().about),
                       Tone::dim});
    for (const Node& chart : game.tables().children) {
        // Other words for things help whoever types, not whoever throws.
        if (chart.name != "words" && !is_superseded(game, chart)) add_chart(page, chart, Detail::numbers, 2);
    }
    return page;
}

Page gaps_page(const Game& game) {
    Grid values;
    each_gap(game.tables(), [&](const Node& chart, const std::vector<const Node*>& gaps) {
        const auto setting = [](const Node* cell) {
            return fmt::format("{}={}", cell->name, cell->value.text());
        };
        values.rows.push_back({{chart.key}, {join(each(gaps, setting), "  ")}});
    });
    Grid prose;
    game.tables().walk([&](const Node& node) {
        if (node.note && node.source == Source::house) prose.rows.push_back({{node.key}, {node.about.str()}});
    });
    Page page;
    page.add(Heading{fmt::format("{}: house values in force", game.ruleset().title)});
    page.add(
        Paragraph{"No source that we have gives these. 'rules template' prints a file in which to put the "
                  "rulebook's own.",
                  Tone::dim});
    page.add(std::move(values));
    if (prose.rows.empty()) return page;
    page.add(Heading{"House rules that have no number"});
    page.add(std::move(prose));
    return page;
}

std::string house_template(const Game& game) {
    std::string text = fmt::format(
        "# House file for {}.\n# Each line below is a value of ours, not the game's. Remove its # and put in "
        "the rulebook's.\n"
        "rules = \"{}\"\n",
        game.ruleset().title, game.ruleset().name);
    const auto comment = [&](const Node& node) {
        if (!node.about.empty())
            text += fmt::format("## {}\n", join(split_any(node.about.view(), "\r\n"), " "));
    };
    each_gap(game.tables(), [&](const Node& chart, const std::vector<const Node*>& gaps) {
        text += fmt::format("\n[{}]\n", chart.key);
        comment(chart);
        for (const Node* cell : gaps) {
            comment(*cell);
            text += fmt::format("# {} = {}\n", cell->name, toml_value(cell->value));
        }
    });
    return text;
}

}  // namespace referee
