#include "present/gaps_page.h"

#include "text/toml.h"

namespace referee {
namespace {

// Calls `visit` with each chart or row that has house values, and those values.
void each_gap(const Node& node, FunctionRef<void(const Node&, const std::vector<const Node*>&)> visit) {
    std::vector<const Node*> gaps;
    for (const Node& child : node.children) {
        if (!child.value.is_none() && child.source == Source::house) gaps.push_back(&child);
    }
    if (!gaps.empty()) visit(node, gaps);
    for (const Node& child : node.children) {
        if (child.value.is_none() && child.holds_rules()) each_gap(child, visit);
    }
}

}  // namespace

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
        "# House file for {}.\n"
        "# Each line below is a value of ours, not the game's. Remove its # and put in the rulebook's.\n"
        "rules = \"{}\"\n",
        game.ruleset().title, game.ruleset().name);
    const auto comment = [&](const Node& node) {
        if (!node.about.empty())
            text += fmt::format("## {}\n", join(split_any(told(game.tables(), node), "\r\n"), " "));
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
