#include "present/chart_page.h"
#include "session/job.h"
#include "tables/search.h"
#include "tables/spreadsheet.h"

namespace referee {
namespace {

const Param<Takes::table_key> question{{.name = "word", .optional = true, .many = true}};
const Param<Takes::table_key> asked_key{{.name = "key"}};

using Games = std::vector<std::shared_ptr<const Game>>;

struct Hit {
    const Game* game;
    Found found;
};

Games every_game(Job& job) {
    Games games;
    for (const Ruleset* ruleset : job.catalogue().rulesets()) {
        if (!ruleset->is_blank) games.push_back(job.quick_game(*ruleset));
    }
    return games;
}

Games games_in_force(Job& job) {
    const auto game = job.game();
    return game != nullptr ? Games{game} : every_game(job);
}

Tree node_json(const Game& game, const Node& node) {
    Tree json;
    json.add_text("rules", game.ruleset().name);
    json.add_text("key", node.key);
    json.add("about", node.about);
    json.add("reason", node.reason);
    json.add_text("source", name_of(node.source));
    if (!node.value.is_none()) json.add("value", node.value);
    return json;
}

// The user's own charts and rulings one by one, in place of the sections that hold them.
std::vector<const Node*> listed_charts(const Game& game) {
    std::vector<const Node*> charts;
    for (const Node& chart : game.tables().children) {
        if (chart.name == own_charts_key || chart.name == own_rulings_key) {
            for (const Node& own : chart.children) charts.push_back(&own);
        } else if (!is_superseded(game, chart)) {
            charts.push_back(&chart);
        }
    }
    return charts;
}

Reply list_charts(const Games& games) {
    Reply reply;
    Tree& charts = reply.ruling.result.add("matches", Tree::array());
    for (const auto& game : games) {
        reply.page.add(Heading{fmt::format("{} (-r {})", game->title(), game->ruleset().name)});
        Grid grid;
        for (const Node* chart : listed_charts(*game)) {
            grid.rows.push_back({{chart->name}, {chart->about.str(), Tone::dim}});
            charts.push(node_json(*game, *chart));
        }
        if (games.size() == 1) reply.page.add(std::move(grid));
        if (games.size() > 1)
            reply.page.add(Paragraph{join(each(game->tables().children, &Node::name), ", "), Tone::plain, 2});
    }
    reply.page.add(Paragraph{"\n'rules CHART' shows one, and 'rules WORD...' searches them.", Tone::dim});
    return reply;
}

// A user's own need no "charts." or "rulings." in front.
std::vector<const Node*> named_charts(const Game& game, const Strings& words) {
    std::vector<const Node*> found;
    for (const std::string_view section :
         {std::string_view{}, own_rulings_key, own_charts_key, own_fields_key}) {
        const Node* chart = game.tables().find(key_below(section, fold_key(join(words, "."))));
        if (chart == nullptr) chart = game.tables().find(key_below(section, fold(join(words, " "))));
        if (chart != nullptr && !is_superseded(game, *chart)) found.push_back(chart);
    }
    return found;
}

// Charts named outright come with the highest score, and are all shown in full.
constexpr int by_name = limits::tally;

std::vector<Hit> look_up(const Games& games, const Strings& words) {
    std::vector<Hit> hits;
    for (const auto& game : games) {
        for (const Node* chart : named_charts(*game, words)) hits.push_back({game.get(), {chart, by_name}});
    }
    for (const auto& game : hits.empty() ? games : Games{}) {
        for (const Found& found : search_tables(game->tables(), words)) hits.push_back({game.get(), found});
    }
    std::ranges::stable_sort(hits, std::greater{}, [](const Hit& hit) { return hit.found.score; });
    return hits;
}

Reply print_csv(const Games& games, const Strings& words) {
    std::vector<Hit> hits = words.empty() ? std::vector<Hit>{} : look_up(games, words);
    const bool named = !hits.empty() && hits.front().found.score == by_name;
    if (!named)
        bad_input("--csv needs a chart's name{}",
                  hits.empty() ? "; 'referee rules' lists them"
                               : fmt::format(", such as {}", hits.front().found.node->key));
    if (hits.back().game != hits.front().game)
        bad_input("more than one game has {}; say which with -r", join(words, " "));
    Reply reply{.rules = hits.front().game->ruleset().name};
    reply.be_file(to_csv(chart_as_rows(*hits.back().found.node)));
    return reply;
}

Reply show_rules(Job& job, const Request& given) {
    constexpr std::size_t most_shown = 6;
    Games games = games_in_force(job);
    const Strings& words = given.argument(question).words;
    if (given[csv_flag]) return print_csv(games, words);
    if (words.empty()) return list_charts(games);
    Reply reply{.rules = games.size() == 1 ? games.front()->ruleset().name : ""};
    std::vector<Hit> hits = look_up(games, words);
    if (hits.empty() && games.size() == 1) {
        reply.warnings.push_back(
            fmt::format("{} has no such rule, but another game has", games.front()->title()));
        games = every_game(job);
        hits = look_up(games, words);
    }
    if (hits.empty())
        bad_input("no rule mentions '{}'; try fewer or other words, or 'referee rules' for the charts",
                  join(words, " "));
    // The first is shown whole, so what is inside it needs no line of its own.
    const Hit best = hits.front();
    std::erase_if(hits, [&](const Hit& hit) {
        return hit.game == best.game && hit.found.node->key.starts_with(best.found.node->key + ".");
    });
    hits.resize(std::min(hits.size(), most_shown));

    Tree& list = reply.ruling.result.add("matches", Tree::array());
    Grid others;
    for (const Hit& hit : hits) {
        const Node& node = *hit.found.node;
        const std::string whose = games.size() > 1 ? fmt::format("{}: ", hit.game->ruleset().name) : "";
        list.push(node_json(*hit.game, node));
        if (&hit == hits.data() || hit.found.score == by_name) {
            Page chart = chart_page(node, Detail::prose);
            std::get<Heading>(chart.blocks.front()).text.insert(0, whose);
            reply.page.append(std::move(chart));
        } else {
            others.rows.push_back(
                {{whose + node.key},
                 {std::string(trim(fmt::format(
                      "{} {}", node.value.is_none() ? "" : marked_value(reply.page, node), node.about))),
                  Tone::dim}});
        }
    }
    if (!others.rows.empty()) {
        reply.page.add(Heading{"See also"});
        reply.page.add(std::move(others));
    }
    add_legend(reply.page);
    return reply;
}

std::shared_ptr<const Game> one_game(Job& job, const Request& given) {
    auto game = job.game();
    if (game != nullptr) return game;
    fail(Exit::storage, "there is no battle, so name the ruleset: referee -r {} {}",
         join(each(job.catalogue().rulesets(), &Ruleset::name), "|"), given.command->synopsis());
}

Reply get_rule(Job& job, const Request& given) {
    const auto game = one_game(job, given);
    const Node& node = value_at(game->tables(), given[asked_key]);
    Reply reply{.rules = game->ruleset().name, .page = chart_page(node, Detail::prose)};
    reply.ruling.result = node_json(*game, node);
    return reply;
}

Reply list_gaps(Job& job, const Request& /*given*/) {
    const Games games = games_in_force(job);
    Reply reply{.rules = games.size() == 1 ? games.front()->ruleset().name : ""};
    Tree& gaps = reply.ruling.result.add("gaps", Tree::array());
    for (const auto& game : games) {
        reply.page.append(gaps_page(*game));
        game->tables().each_value([&](const Node& node) {
            if (node.source == Source::house) gaps.push(node_json(*game, node));
        });
        game->tables().walk([&](const Node& node) {
            if (node.note && node.source == Source::house) gaps.push(node_json(*game, node));
        });
    }
    return reply;
}

Reply print_house_template(Job& job, const Request& given) {
    const auto game = one_game(job, given);
    Reply reply{.rules = game->ruleset().name};
    reply.be_file(house_template(*game));
    return reply;
}

}  // namespace

std::vector<Command> rules_commands() {
    return {{.name = "rules",
             .summary = "show a chart, or search the rules",
             .example = "rules leader alone",
             .effect = Effect::lookup,
             .parameters = {question, csv_flag},
             .run = show_rules},
            {.name = "rules get",
             .summary = "one table value, and where it comes from",
             .example = "rules get fire.modifiers.hard",
             .effect = Effect::lookup,
             .parameters = {asked_key},
             .run = get_rule},
            {.name = "rules gaps",
             .summary = "list the values that are ours, not the game's",
             .example = "rules gaps",
             .effect = Effect::lookup,
             .run = list_gaps},
            {.name = "rules template",
             .summary = "print them as a house file to fill in",
             .example = "rules template",
             .effect = Effect::lookup,
             .run = print_house_template}};
}

}  // namespace referee
