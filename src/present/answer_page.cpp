#include "present/answer_page.h"

#include "present/chart_page.h"
#include "present/chart_parts.h"
#include "present/reference_page.h"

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
    if (node.value.is_none())
        return node.note && !about.empty() ? about : label_of(node) + (about.empty() ? "" : ": ") + about;
    if (about != node.about.view()) return about;
    return fmt::format("{}: {}{}{}", described(node), marked_value(page, node, Naming::labels),
                       about.empty() ? "" : ". ", about);
}

// The rules that change this one. Those of a chart hold for its rows and values too.
std::vector<const Node*> exceptions_to(const Node& root, const Node& node) {
    std::vector<const Node*> found;
    const bool is_part = !node.note && node.about.empty();
    for (const Node* holder : {&node, is_part ? &parent_of(root, node) : &root}) {
        for (const Value& key : holder->exceptions.items()) {
            const Node* other = root.find(key.text());
            if (other != nullptr && other != &node && !contains(found, other) &&
                (!other->about.empty() || !other->value.is_none()))
                found.push_back(other);
        }
    }
    return found;
}

bool is_chart(const Node& node) {
    return node.value.is_none() && !node.note && !is_row(node);
}

std::string whose(const RuleMatch& match) {
    const Node& node = *match.found.node;
    const Node& answer = match.found.cell != nullptr ? *match.found.cell : node;
    if (node.note && node.source == Source::user)
        return node.label.empty() ? "From the scenario." : fmt::format("From the scenario: {}.", node.label);
    // If a chart's cells differ in source, their marks show that, and no one source is named.
    const bool is_mixed =
        answer.value.is_none() && std::ranges::any_of(answer.children, [&](const Node& cell) {
            return !cell.note && cell.source != answer.source;
        });
    return is_mixed ? "" : provenance(answer);
}

// The page so far, and the rules that are on it.
struct Answers {
    Page page;
    std::vector<const Node*> shown;
    int rules = 0;

    // Adds a rule whole, with what is needed to understand it. A chart's rows are left out unless `in_full`.
    void add(const RuleMatch& match, bool in_full) {
        const Node& root = *match.root;
        const Node& node = *match.found.node;
        const Node& chart = parent_of(root, node);
        const bool is_first = rules++ == 0;
        shown.push_back(&node);
        page.add(
            Paragraph{(is_first ? "" : "\n") + gist(page, match), is_first ? Tone::strong : Tone::plain});
        if (is_chart(node) && in_full) {
            Page body = reference_chart(root, node);
            if (!node.about.empty() && !body.blocks.empty()) body.blocks.erase(body.blocks.begin());
            page.append(std::move(body));
            node.walk([&](const Node& part) {
                if (!part.note || !part.label.empty()) shown.push_back(&part);
            });
        }
        if (match.found.cell != nullptr && is_first) page.add(rows_grid(page, {&node}, Naming::labels));
        const bool needs_its_chart =
            !is_chart(node) && !node.note && &chart != &root && (is_first || node.about.empty());
        if (needs_its_chart && !contains(shown, &chart))
            page.add(Paragraph{
                std::string(trim(fmt::format("{}{} {}", label_of(chart), chart.about.empty() ? "" : ":",
                                             marked_about(page, root, chart)))),
                Tone::plain, 2});
        if (needs_its_chart && is_first && !is_row(node)) shown.push_back(&chart);
        for (const Node* other : exceptions_to(root, node)) {
            if (contains(shown, other)) continue;
            shown.push_back(other);
            page.add(Paragraph{"Note: " + gist(page, {&root, {other, 0}, {}}), Tone::plain, 2});
        }
        const bool is_cut = is_chart(node) && !in_full &&
                            std::ranges::any_of(node.children, [](const Node& part) { return !part.note; });
        const std::string source = is_first || node.source == Source::user ? whose(match)
                                   : node.note && node.source != Source::published
                                       ? capitalised(name_of(node.source)) + " rule."
                                       : "";
        page.add(Paragraph{std::string(trim(fmt::format(
                               "[{}] {}{}", match.key(),
                               is_cut ? fmt::format("'rules {}' has it all. ", node.key) : "", source))),
                           Tone::dim, 2});
    }
};

constexpr int most_rules = 3;

// Adds the best rules that fit. The second rule's chart is left out unless there is `room`.
Answers filled(Answers answers, const std::vector<RuleMatch>& matches, const std::string& doubt, bool room,
               const Screen& screen) {
    for (const RuleMatch& match : matches) {
        const int before = answers.rules;
        const auto is_its_part = [&](const RuleMatch& other) {
            return &parent_of(*other.root, *other.found.node) == match.found.node && !other.found.node->note;
        };
        for (const bool in_full : {before != 1 || room, false}) {
            if (contains(answers.shown, match.found.node) || before == most_rules) break;
            // One of a chart's rows says more than its heading alone.
            if (!in_full && before > 0 && std::ranges::any_of(matches, is_its_part)) break;
            Answers longer = answers;
            longer.add(match, in_full);
            if (before == 0 && !doubt.empty()) longer.page.add(Paragraph{doubt, Tone::warn, 2});
            if (fits_a_screen(longer.page, screen) || (before == 0 && !in_full)) answers = std::move(longer);
        }
    }
    return answers;
}

}  // namespace

Page answer_page(const std::vector<RuleMatch>& matches, bool is_answered, const Strings& unknown,
                 const Screen& screen) {
    const Strings quoted = each(unknown, [](const std::string& word) { return "'" + word + "'"; });
    std::string doubt = unknown.empty() ? "" : fmt::format("No rule mentions {}. ", in_words(quoted, "or"));
    Answers start;
    if (!is_answered)
        start.page.add(
            Paragraph{fmt::format("The tables seem to have no answer to that. {}These rules come nearest.\n",
                                  std::exchange(doubt, "")),
                      Tone::warn});
    doubt = std::string(trim(doubt));
    Answers answers = filled(start, matches, doubt, true, screen);
    if (answers.rules < most_rules) answers = filled(start, matches, doubt, false, screen);
    Strings others;
    for (const RuleMatch& match : matches) {
        if (!contains(answers.shown, match.found.node)) others.push_back(match.key());
    }
    Page longer = answers.page;
    longer.add(Paragraph{"\nSee also: " + join(others, ", "), Tone::dim});
    Page page = !others.empty() && fits_a_screen(longer, screen) ? longer : answers.page;
    add_legend(page);
    return page;
}

}  // namespace referee
