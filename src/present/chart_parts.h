#pragma once

#include <optional>

#include "present/page.h"
#include "tables/tables.h"

namespace referee {

// A chart's children, grouped by how they are laid out.
struct ChartParts {
    explicit ChartParts(const Node& chart);

    std::vector<const Node*> values;
    std::vector<const Node*> rows;  // of plain cells
    std::vector<const Node*> charts;
    std::vector<const Node*> notes;
};

bool is_row(const Node& node);
bool is_own_ruling(const Node& chart);
// Whether this section holds the user's own charts or rulings, which are shown one by one in its place.
bool holds_own_charts(const Node& section);

// The items of the node's cell `key`, joined by `between`; empty if there is no such cell.
std::string text_at(const Node& node, std::string_view key, std::string_view between = ", ");

// Charts are shown by their keys to someone who may change them, and by their labels to a player.
enum class Naming : std::uint8_t { keys, labels };

// A node's label, or else its name with spaces and a capital.
std::string label_of(const Node& node);
// "18/36", "d6, d8"; with labels also "½" and "yes".
std::string value_text(const Value& value, Naming naming);
// "-2*". A modifier has its sign.
std::string marked_value(Page& page, const Node& node, Naming naming);
// A node's `about`, with each value in it marked with its source.
std::string marked_about(Page& page, const Node& root, const Node& node);

Grid rows_grid(Page& page, const std::vector<const Node*>& rows, Naming naming);
// A grid of lists that all have the same length, the first of which heads the columns; else nothing.
std::optional<Grid> matrix_grid(Page& page, const std::vector<const Node*>& values);

// "* house value ...", for the marks that a page uses.
void add_legend(Page& page);

}  // namespace referee
