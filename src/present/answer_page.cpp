#include "present/answer_page.h"

#include "present/chart_page.h"
#include "present/chart_parts.h"
#include "present/reference_page.h"
#include "text/unicode.h"

namespace referee {
namespace {

// With a line each for the question and the next prompt, this fills a 24-line terminal.
constexpr int lines_of_a_screen = 22;

bool fits_a_screen(Page page, const Screen& screen) {
    add_legend(page);
    return std::ranges::count(as_text(page, screen), '\n') <= lines_of_a_screen;
}

// The rule in a sentence, with its number.
std::string gist(Page& page, const RuleMatch& match) {
    const Node& node = *match.found.node;
    const auto setting = [&](const Node* cell) {
        return fmt::format("{} {}", label_of(*cell), marked_value(page, *cell, Naming::labels));
    };
    if (const Node* cell = match.found.cell)
        return fmt::format("{}, {}: {}", label_of(node), label_of(*cell),
                           marked_value(page, *cell, Naming::labels));
    if (is_row(node)) {
        std::vector<const Node*> cells = ChartParts(node).values;
        std::erase_if(cells, [](const Node* cell) { return !cell->printed; });
        return fmt::format("{}: {}", label_of(node), join(each(cells, setting), ", "));
    }
    std::string about = marked_about(page, *match.root, node);
    if (node.value.is_none()) return about.empty() ? label_of(node) : about;
    if (about != node.about.view()) return about;
    return fmt::format("{}: {}{}{}", described(node), marked_value(page, node, Naming::labels),
                       about.empty() ? "" : ". ", about);
}

// The answer, with the context needed to understand it. With `in_full`, a chart's rows are included.
Page lead(const RuleMatch& match, bool in_full) {
    const Node& root = *match.root;
    const Node& node = *match.found.node;
    const Node& chart = parent_of(root, node);
    const bool is_chart = node.value.is_none() && !node.note && !is_row(node);
    Page page;
    page.add(Paragraph{gist(page, match), Tone::strong});
    if (is_chart && in_full) {
        Page body = reference_chart(root, node);
        if (!node.about.empty() && !body.blocks.empty()) body.blocks.erase(body.blocks.begin());
        page.append(std::move(body));
    }
    if (match.found.cell != nullptr) page.add(rows_grid(page, {&node}, Naming::labels));
    if (!is_chart && !node.note && &chart != &root)
        page.add(
            Paragraph{std::string(trim(fmt::format("{}{} {}", label_of(chart), chart.about.empty() ? "" : ":",
                                                   marked_about(page, root, chart)))),
                      Tone::plain, 2});
    const Node& answer = match.found.cell != nullptr ? *match.found.cell : node;
    std::string whose = provenance(answer);
    if (node.note && node.source == Source::user)
        whose = node.label.empty() ? "From the scenario." : fmt::format("From the scenario: {}.", node.label);
    // If a chart's cells differ in source, their marks show that, and no one source is named.
    const bool is_mixed =
        answer.value.is_none() && std::ranges::any_of(answer.children, [&](const Node& cell) {
            return !cell.note && cell.source != answer.source;
        });
    page.add(Paragraph{fmt::format("[{}]{}{}", match.key(), is_mixed ? "" : " ", is_mixed ? "" : whose),
                       Tone::dim, 2});
    return page;
}

// Cuts text at a space, to at most `columns` columns.
std::string shortened(std::string text, int columns) {
    constexpr std::string_view more = " ...";
    if (width(text) <= columns) return text;
    while (contains(text, ' ') && width(text) + width(more) > columns) text.resize(text.rfind(' '));
    return text.append(more);
}

}  // namespace

Page answer_page(const std::vector<RuleMatch>& matches, const Strings& unknown, const Screen& screen) {
    const auto with_doubts = [&](Page page) {
        if (!unknown.empty())
            page.add(Paragraph{
                fmt::format(
                    "No rule mentions {}.",
                    in_words(each(unknown, [](const std::string& word) { return "'" + word + "'"; }), "or")),
                Tone::warn, 2});
        return page;
    };
    Page page = with_doubts(lead(matches.front(), true));
    if (!fits_a_screen(page, screen)) {
        page = lead(matches.front(), false);
        page.add(Paragraph{fmt::format("'rules {}' has the whole chart.", matches.front().found.node->key),
                           Tone::dim, 2});
        page = with_doubts(std::move(page));
    }
    int widest = 0;
    for (const RuleMatch& match : std::span(matches).subspan(1))
        widest = std::max(widest, width(match.key()));
    // Each other match is given whole if it fits, or else cut short.
    constexpr int margins = 8;
    Grid others{.whole_ids = true};
    const auto with_others = [&](Page whole) {
        whole.add(Heading{"See also"});
        whole.add(others);
        return whole;
    };
    for (const RuleMatch& match : std::span(matches).subspan(1)) {
        Page marked = page;
        const std::string text = gist(marked, match);
        others.rows.push_back({{match.key()}, {text, Tone::dim}});
        if (!fits_a_screen(with_others(marked), screen))
            others.rows.back().back().text = shortened(text, screen.width - widest - margins);
        if (!fits_a_screen(with_others(marked), screen)) {
            others.rows.pop_back();
            break;
        }
        page = std::move(marked);
    }
    if (!others.rows.empty()) page = with_others(std::move(page));
    add_legend(page);
    return page;
}

}  // namespace referee
