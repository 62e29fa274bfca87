#include "present/reference_page.h"

#include "present/chart_parts.h"
#include "rulekit/replaced.h"

namespace referee {
namespace {

// "{unit} is pinned" as "unit is pinned".
std::string unbraced(std::string text) {
    std::erase_if(text, [](char c) { return c == '{' || c == '}'; });
    return text;
}

class ReferenceWriter {
public:
    ReferenceWriter(const Node& root, Page& page) : root_(root), page_(page) {}

    void add_section(const Node& chart, int level) {
        if (holds_own_charts(chart)) {
            for (const Node& own : chart.children) add_section(own, level);
            return;
        }
        page_.add(Heading{label_of(chart) + (chart.added ? page_.mark(chart.source) : ""), level});
        add_body(chart);
        for (const Node* inner : ChartParts(chart).charts) {
            if (!is_all_prose(*inner) && (!is_own_ruling(chart) || inner->name == "modifiers"))
                add_section(*inner, 3);
        }
    }

    void add_body(const Node& chart) {
        if (chart.key == own_fields_key) return add_fields(chart);
        add_sentence(chart, Tone::dim);
        if (is_own_ruling(chart)) return add_ruling(chart);
        ChartParts parts(chart);
        add_sentences(parts.values);
        for (const Node* inner : parts.charts) {
            if (!is_all_prose(*inner)) continue;
            add_sentence(*inner, Tone::plain);
            add_sentences(ChartParts(*inner).values);
        }
        std::erase_if(parts.values, [&](const Node* value) { return contains(quoted_, value); });
        add_values(parts.values);
        if (!parts.rows.empty()) page_.add(rows_grid(page_, parts.rows, Naming::labels));
        for (const Node* note : parts.notes) {
            if (note->label.empty()) continue;
            const bool names_itself =
                fold(note->about.view()).find(fold(note->label.view())) != std::string::npos;
            page_.add(Paragraph{fmt::format("{}{}{}", names_itself ? "" : note->label.str() + ": ",
                                            note->about, page_.mark(note->source)),
                                Tone::plain, 2});
        }
    }

private:
    [[nodiscard]] std::vector<const Node*> quoted_by(const Node& node) const {
        std::vector<const Node*> cells;
        told(root_, node, [&](const Node& cell, bool) {
            cells.push_back(&cell);
            return std::string();
        });
        return cells;
    }

    // Whether all of a chart's values are quoted in its own or its cells' `about` sentences.
    [[nodiscard]] bool is_all_prose(const Node& chart) const {
        const std::vector<const Node*> cells = quoted_by(chart);
        return !cells.empty() && std::ranges::all_of(chart.children, [&](const Node& child) {
            return contains(cells, &child) || contains(quoted_by(child), &child);
        });
    }

    void add_sentence(const Node& node, Tone tone) {
        if (node.about.empty()) return;
        std::ranges::copy(quoted_by(node), std::back_inserter(quoted_));
        const bool says_whose =
            !quoted_by(node).empty() || !std::ranges::all_of(node.children, &Node::note) || node.added;
        page_.add(Paragraph{marked_about(page_, root_, node) + (says_whose ? "" : page_.mark(node.source)),
                            tone, 2});
    }

    void add_sentences(const std::vector<const Node*>& values) {
        for (const Node* value : values) {
            if (contains(quoted_by(*value), value)) add_sentence(*value, Tone::plain);
        }
    }

    void add_values(const std::vector<const Node*>& values) {
        if (auto matrix = matrix_grid(page_, values)) {
            matrix->header.front().clear();
            return page_.add(std::move(*matrix));
        }
        Grid grid{.align = "lr", .flows = true};
        for (const Node* value : values) {
            const bool explains = value->added && !value->about.empty();
            grid.rows.push_back(
                {{explains ? fmt::format("{} ({})", described(*value), value->about) : described(*value)},
                 {marked_value(page_, *value, Naming::labels), Tone::strong}});
        }
        if (!grid.rows.empty()) page_.add(std::move(grid));
    }

    void add_fields(const Node& fields) {
        Grid grid;
        for (const Node& field : fields.children) {
            const std::string least = text_at(field, "least");
            const std::string most = text_at(field, "most");
            Strings parts{field.about.str(),
                          text_at(field, "values", " or "),
                          field.value.is_number() ? "starts at " + field.value.text() : "",
                          least.empty() ? "" : "at least " + least,
                          most.empty() ? "" : "at most " + most,
                          field.find("lasts") != nullptr ? "lasts for the turn" : ""};
            std::erase(parts, "");
            grid.rows.push_back({{label_of(field)}, {join(parts, "; ")}});
        }
        page_.add(std::move(grid));
    }

    // A user's ruling: what forbids it, its working, and what follows.
    void add_ruling(const Node& ruling) {
        const auto add_clauses = [&](std::string_view part, std::string_view lead) {
            const Node* clauses = ruling.find(part);
            for (const Node& clause :
                 clauses != nullptr ? std::span(clauses->children) : std::span<const Node>{}) {
                const std::string when = text_at(clause, "when", " and ");
                const std::string what =
                    clause.find("say") != nullptr ? text_at(clause, "say") : text_at(clause, "do", "; ");
                page_.add(Paragraph{
                    unbraced(when.empty() ? capitalised(what) : fmt::format("{} {}: {}", lead, when, what)),
                    Tone::plain, 2});
            }
        };
        add_clauses("forbid", "Not if");
        Grid steps;
        for (const std::string& step : split_any(text_at(ruling, "working", "\n"), "\n"))
            steps.rows.push_back({{fmt::format("{}.", steps.rows.size() + 1), Tone::dim}, {step}});
        if (const Node* change = ruling.find("change")) {
            for (const Node& step : change->children)
                steps.rows.push_back({{step.name + " becomes", Tone::dim}, {step.value.text()}});
        }
        if (!steps.rows.empty()) page_.add(std::move(steps));
        add_clauses("then", "If");
    }

    const Node& root_;
    Page& page_;
    std::vector<const Node*> quoted_;
};

}  // namespace

std::string described(const Node& value) {
    const auto is_users = [&](std::string_view key) {
        const Node* cell = value.find(key);
        return cell != nullptr && cell->source == Source::user;
    };
    Strings parts{label_of(value)};
    // A shipped label already says whom the modifier applies to, unless the user has changed that.
    if (is_users("on") || is_users("word") || is_users("when")) {
        const std::string word = text_at(value, "word");
        const std::string on = text_at(value, "on");
        parts = {capitalised(join(split(word.empty() ? value.name : word, '-'), " "))};
        if (!on.empty() && on != "either") parts.front() += fmt::format(" ({})", on);
        if (is_users("when")) parts.push_back("if " + text_at(value, "when"));
    }
    if (text_at(value, "each") == "true") parts.emplace_back("each");
    if (value.find("limit") != nullptr) parts.push_back("up to " + text_at(value, "limit"));
    if (value.find("side") != nullptr) parts.push_back(fmt::format("to {}'s die", text_at(value, "side")));
    if (is_users("best-of")) parts.push_back("best of " + text_at(value, "best-of"));
    return join(parts, ", ");
}

bool is_superseded(const Game& game, const Node& chart) {
    const auto reads = [&](const Command& row) { return row.chart == chart.key && !row.odds.empty(); };
    return is_replaced(game, chart) && std::ranges::none_of(game.commands(), reads);
}

Page reference_chart(const Node& root, const Node& chart) {
    Page page;
    ReferenceWriter(root, page).add_body(chart);
    return page;
}

Page reference_page(const Game& game) {
    Page page;
    page.add(Break{Break::Sheet::dense});
    page.add(Heading{fmt::format("{}: reference sheet", game.title()), 1});
    page.add(Paragraph{fmt::format("{} Unofficial: * is a house value of this program, ~ is inferred, ^ is "
                                   "your own, and the rest is published.",
                                   game.tables().about),
                       Tone::dim});
    ReferenceWriter writer(game.tables(), page);
    for (const Node& chart : game.tables().children) {
        // Aliases help only whoever types commands, so the players' sheet leaves them out.
        if (chart.holds_rules() && chart.key != aliases_key && !is_superseded(game, chart))
            writer.add_section(chart, 2);
    }
    return page;
}

}  // namespace referee
