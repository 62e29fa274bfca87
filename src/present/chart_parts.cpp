#include "present/chart_parts.h"

#include <ranges>

namespace referee {
namespace {

bool is_cell(const Node& node) {
    return !node.value.is_none() && node.children.empty();
}

// The columns of all the rows. A new column goes before the next known column of its row, or else last.
std::vector<const Node*> columns_of(const std::vector<const Node*>& rows) {
    std::vector<const Node*> columns;
    for (const Node* row : rows) {
        auto next = std::ssize(columns);
        for (const Node& cell : std::views::reverse(row->children)) {
            const auto known = std::ranges::find(columns, cell.name, &Node::name);
            if (known != columns.end()) {
                next = known - columns.begin();
            } else {
                columns.insert(columns.begin() + next, &cell);
            }
        }
    }
    return columns;
}

std::string marked(Page& page, const Node& node, Naming naming, bool with_sign) {
    return fmt::format("{}{}{}", with_sign && node.value.number() > 0 ? "+" : "",
                       value_text(node.value, naming), page.mark(node.source));
}

}  // namespace

// A row's children are all cells. One with its own explanation is a small chart instead.
bool is_row(const Node& node) {
    return node.value.is_none() && node.about.empty() && !node.children.empty() && node.name != "modifiers" &&
           !node.key.starts_with(own_rulings_key) && std::ranges::all_of(node.children, [](const Node& cell) {
               return is_cell(cell) && cell.about.empty();
           });
}

bool is_own_ruling(const Node& chart) {
    return chart.key == key_below(own_rulings_key, chart.name);
}

bool holds_own_charts(const Node& section) {
    return section.key == own_rulings_key || section.key == own_charts_key;
}

std::string text_at(const Node& node, std::string_view key, std::string_view between) {
    const Node* cell = node.find(key);
    return cell != nullptr ? join(each(cell->value.items(), &Value::text), between) : "";
}

ChartParts::ChartParts(const Node& chart) {
    for (const Node& child : chart.children)
        (child.note               ? notes
         : !child.value.is_none() ? values
         : is_row(child)          ? rows
                                  : charts)
            .push_back(&child);
}

std::string label_of(const Node& node) {
    return node.label.empty() ? capitalised(join(split(node.name, '-'), " ")) : node.label.str();
}

std::string value_text(const Value& value, Naming naming) {
    constexpr double half = 0.5;
    const Strings items = each(value.items(), [&](const Value& item) -> std::string {
        if (naming == Naming::labels && item.is_flag()) return item.flag() ? "yes" : "no";
        return naming == Naming::labels && item == Value(half) ? "½" : item.text();
    });
    return join(items, items.size() == 2 && value.items().front().is_number() ? "/" : ", ");
}

std::string marked_value(Page& page, const Node& node, Naming naming) {
    return marked(page, node, naming,
                  node.key.find(".modifiers.") != std::string::npos || node.key.starts_with("fire.range."));
}

std::string marked_about(Page& page, const Node& root, const Node& node) {
    return told(root, node, [&](const Node& cell, bool with_sign) {
        return marked(page, cell, Naming::labels, with_sign);
    });
}

Grid rows_grid(Page& page, const std::vector<const Node*>& rows, Naming naming) {
    const auto name_of_part = [&](const Node* node) {
        return naming == Naming::labels ? label_of(*node) : node->name;
    };
    std::vector<const Node*> columns = columns_of(rows);
    if (naming == Naming::labels) std::erase_if(columns, [](const Node* column) { return !column->printed; });
    Grid grid{each(columns, name_of_part)};
    grid.header.emplace(grid.header.begin());
    for (const Node* row : rows) {
        Grid::Row& line = grid.rows.emplace_back(Grid::Row{{name_of_part(row)}});
        for (const Node* column : columns) {
            const Node* cell = find_by(row->children, column->name, &Node::name);
            line.push_back({cell != nullptr ? marked_value(page, *cell, naming) : ""});
        }
    }
    return grid;
}

std::optional<Grid> matrix_grid(Page& page, const std::vector<const Node*>& values) {
    constexpr std::size_t fewest_columns = 3;
    const std::size_t columns = values.empty() ? 0 : values.front()->value.items().size();
    const bool headed = !values.empty() && values.front()->name == "columns";
    if (values.size() < 2 || (columns < fewest_columns && !headed) ||
        !std::ranges::all_of(values,
                             [&](const Node* cell) { return cell->value.items().size() == columns; })) {
        return std::nullopt;
    }
    Grid grid{.align = "l" + std::string(columns, 'r')};
    for (const Node* cell : values) {
        Strings texts = each(cell->value.items(), &Value::text);
        // A user's own chart is entirely the user's, so its rows need no source mark.
        texts.insert(texts.begin(), !headed                  ? cell->name + page.mark(cell->source)
                                    : cell == values.front() ? ""
                                                             : cell->name);
        if (cell == values.front()) {
            grid.header = texts;
            continue;
        }
        Grid::Row& row = grid.rows.emplace_back();
        for (std::string& text : texts) row.push_back({std::move(text)});
    }
    return grid;
}

void add_legend(Page& page) {
    const std::string legend = page.legend();
    if (!legend.empty()) page.add(Paragraph{legend + "   (the rest is published)", Tone::dim});
}

}  // namespace referee
