#include "present/chart_page.h"

#include "present/chart_parts.h"

namespace referee {
namespace {

// A modifier's other cells: "on target, side = defender".
std::string conditions(const Node& row) {
    return join(each(row.children,
                     [](const Node& cell) {
                         return cell.value == Value(true)
                                    ? cell.name
                                    : fmt::format("{}{}{}", cell.name, cell.name == "on" ? " " : " = ",
                                                  value_text(cell.value, Naming::keys));
                     }),
                ", ");
}

class ChartWriter {
public:
    ChartWriter(const Node& root, Page& page) : root_(root), page_(page) {}

    void add_rule(const Node& node) {
        page_.add(Heading{
            node.note ? node.key : fmt::format("{} = {}", node.key, value_text(node.value, Naming::keys))});
        for (const std::string& text : {conditions(node), told(root_, node)}) {
            if (!text.empty()) page_.add(Paragraph{text, Tone::plain, 2});
        }
        page_.add(Paragraph{provenance(node), Tone::dim, 2});
    }

    void add_chart(const Node& chart, int level) {
        if (holds_own_charts(chart)) {
            for (const Node& own : chart.children) add_chart(own, level);
            return;
        }
        if (is_own_ruling(chart)) return add_ruling(chart, level);
        if (chart.key == own_fields_key) return add_fields(chart, level);
        const ChartParts parts(chart);
        const bool all_prose = parts.notes.size() == chart.children.size();
        page_.add(Heading{chart.key + (all_prose || chart.key == key_below(own_charts_key, chart.name)
                                           ? page_.mark(chart.source)
                                           : ""),
                          level});
        if (!chart.about.empty()) page_.add(Paragraph{explained(chart), Tone::plain, 2});
        add_values(parts.values);
        if (!parts.rows.empty()) page_.add(rows_grid(page_, parts.rows, Naming::keys));
        Grid notes;
        for (const Node* note : parts.notes)
            notes.rows.push_back({{note->name + page_.mark(note->source)}, {explained(*note)}});
        if (!notes.rows.empty()) {
            page_.add(Break{});
            page_.add(std::move(notes));
        }
        for (const Node* inner : parts.charts) add_chart(*inner, 3);
    }

private:
    std::string explained(const Node& node) {
        const std::string about = marked_about(page_, root_, node);
        return node.reason.empty() ? about
                                   : std::string(trim(fmt::format("{} (Why: {})", about, node.reason)));
    }

    void add_values(const std::vector<const Node*>& values) {
        if (auto matrix = matrix_grid(page_, values)) return page_.add(std::move(*matrix));
        Grid grid;
        for (const Node* value : values)
            grid.rows.push_back(
                {{value->name},
                 {marked_value(page_, *value, Naming::keys)},
                 {value->children.empty() ? explained(*value) : conditions(*value), Tone::dim}});
        if (!grid.rows.empty()) page_.add(std::move(grid));
    }

    void add_fields(const Node& fields, int level) {
        page_.add(Heading{fields.key + page_.mark(Source::user), level});
        Grid grid;
        for (const Node& field : fields.children) {
            Strings parts{field.value.text(), conditions(field)};
            std::erase(parts, "");
            grid.rows.push_back({{field.name}, {join(parts, ", ")}, {field.about.str(), Tone::dim}});
        }
        page_.add(std::move(grid));
    }

    // A user's ruling in reading order: its operands, what forbids it, its working, and what follows.
    void add_ruling(const Node& ruling, int level) {
        page_.add(Heading{ruling.key + page_.mark(Source::user), level});
        if (!ruling.about.empty()) page_.add(Paragraph{ruling.about.str(), Tone::plain, 2});
        Grid grid;
        for (const std::string_view part : {"counts-as", "operands", "forbid", "change", "working", "then"}) {
            const Node* node = ruling.find(part);
            if (node == nullptr) continue;
            Strings lines =
                part == "operands" ? Strings{text_at(ruling, part)} : each(node->value.items(), &Value::text);
            for (const Node& clause : node->children) {
                if (part == "change") {
                    lines.push_back(fmt::format("{} = {}", clause.name, clause.value.text()));
                    continue;
                }
                Strings parts{text_at(clause, "do", "; "), text_at(clause, "say", "")};
                std::erase(parts, "");
                const std::string when = text_at(clause, "when", " and ");
                lines.push_back(fmt::format("{}{}", when.empty() ? "" : fmt::format("when {}: ", when),
                                            join(parts, "; ")));
            }
            for (std::string& line : lines)
                grid.rows.push_back(
                    {{std::string(&line == lines.data() ? part : ""), Tone::dim}, {std::move(line)}});
        }
        page_.add(std::move(grid));
        if (const Node* modifiers = ruling.find("modifiers")) add_chart(*modifiers, 3);
    }

    const Node& root_;
    Page& page_;
};

}  // namespace

std::string provenance(const Node& node) {
    if (node.source == Source::user) return "Your own (user).";
    if (node.source == Source::house)
        return fmt::format("A house {}: ours, since no source that we have gives it.",
                           node.note ? "rule" : "value");
    return fmt::format("{} {}.{}{}",
                       node.source == Source::published ? "Source: published in" : "Source: inferred from",
                       node.cite, node.reason.empty() ? "" : " Why: ", node.reason);
}

Page chart_page(const Node& root, const Node& node) {
    Page page;
    ChartWriter writer(root, page);
    node.note || !node.value.is_none() ? writer.add_rule(node) : writer.add_chart(node, 2);
    return page;
}

}  // namespace referee
