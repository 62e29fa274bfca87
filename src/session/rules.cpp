#include "present/answer_page.h"
#include "present/chart_page.h"
#include "present/chart_parts.h"
#include "present/gaps_page.h"
#include "present/reference_page.h"
#include "rulekit/replaced.h"
#include "scenario/own_rules.h"
#include "scenario/secrecy.h"
#include "session/job.h"
#include "tables/search.h"
#include "tables/spreadsheet.h"

namespace referee {
namespace {

const Param<Takes::table_key> question{{.name = "word", .optional = true, .many = true}};
const Param<Takes::table_key> asked_key{{.name = "key"}};

const Param<Takes::nothing> umpire_flag{{.name = "--umpire", .about = "search the battle's secrets too"}};

using Games = std::vector<std::shared_ptr<const Game>>;

// A game's tables, with the rules of any scenario after them.
struct Book {
    std::shared_ptr<const Game> game;
    Node root;
    Node searched;  // the same, without what a house file has replaced
};
using Books = std::vector<Book>;

struct Hit {
    const Book* book;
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

Books books_of(const Games& games) {
    return each<Book>(games,
                      [](const auto& game) { return Book{game, game->tables(), tables_in_play(*game)}; });
}

bool is_in_battle(Job& job) {
    return job.game() != nullptr && job.quick_rules() == nullptr;
}

// Players ask across the table, so an answer is for everyone unless the line says whose it is.
Books books_in_force(Job& job, const Action& given, const Strings& asked) {
    if (given[umpire_flag] && given.has(viewing_side)) bad_input("choose one of --side and --umpire");
    const SideId viewer = given.has(viewing_side) || given[umpire_flag] ? given[viewing_side] : onlooker;
    Books books = books_of(games_in_force(job));
    if (!is_in_battle(job)) return books;
    for (const Node& section :
         rules_in_prose(*job.game(), job.tabletop().battle(), viewer, split_any(join(asked, " "), " .?"))) {
        books.front().root.children.push_back(section);
        books.front().searched.children.push_back(section);
    }
    return books;
}

Tree node_json(const Game& game, const Node& node) {
    Tree json;
    json.add_text("rules", game.ruleset().name);
    json.add_text("key", node.key);
    json.add_text("about", told(game.tables(), node));
    json.add("reason", node.reason);
    json.add_text("source", name_of(node.source));
    json.add("cite", node.citation());
    if (!node.value.is_none()) json.add("value", node.value);
    return json;
}

// The user's own charts and rulings one by one, in place of the sections that hold them.
std::vector<const Node*> listed_charts(const Game& game) {
    std::vector<const Node*> charts;
    for (const Node& chart : game.tables().children) {
        if (holds_own_charts(chart)) {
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
            grid.rows.push_back({{chart->name}, {told(game->tables(), *chart), Tone::dim}});
            charts.push(node_json(*game, *chart));
        }
        if (games.size() == 1) reply.page.add(std::move(grid));
        if (games.size() > 1)
            reply.page.add(Paragraph{join(each(game->tables().children, &Node::name), ", "), Tone::plain, 2});
    }
    reply.page.add(Paragraph{"\n'rules CHART' shows one, and 'rules QUESTION' searches them.", Tone::dim});
    return reply;
}

// The charts that the words name exactly. A house file's need no "charts." or "rulings." prefix.
std::vector<const Node*> named_charts(const Book& book, const Strings& words) {
    std::vector<const Node*> found;
    for (const std::string_view section :
         {std::string_view{}, own_rulings_key, own_charts_key, own_fields_key}) {
        const Node* chart = book.root.find(key_below(section, fold_key(join(words, "."))));
        if (chart == nullptr) chart = book.root.find(key_below(section, fold(join(words, " "))));
        if (chart != nullptr && !is_superseded(*book.game, *chart)) found.push_back(chart);
    }
    return found;
}

// The result of searching the rules.
struct Lookup {
    std::vector<Hit> hits;  // best first
    bool by_name = false;   // the hits are charts that were named exactly
    bool is_answered = false;
    Strings unknown;
};

Lookup look_up(const Books& books, const Strings& words) {
    Lookup lookup;
    for (const Book& book : books) {
        for (const Node* chart : named_charts(book, words)) lookup.hits.push_back({&book, {chart, 0}});
    }
    lookup.by_name = !lookup.hits.empty();
    if (lookup.by_name) return lookup;
    for (const Book& book : books) {
        const Findings findings = search_tables(book.searched, words);
        for (const Found& found : findings.found) lookup.hits.push_back({&book, found});
        lookup.is_answered = lookup.is_answered || findings.is_answered;
        if (&book == books.data()) lookup.unknown = findings.unknown;
        std::erase_if(lookup.unknown,
                      [&](const std::string& word) { return !contains(findings.unknown, word); });
    }
    std::ranges::stable_sort(lookup.hits, std::greater{}, [](const Hit& hit) { return hit.found.score; });
    return lookup;
}

Reply print_csv(const Books& books, const Strings& words) {
    const auto [hits, by_name, is_answered, unknown] = words.empty() ? Lookup{} : look_up(books, words);
    if (!by_name)
        bad_input("--csv needs a chart's name{}",
                  hits.empty() ? "; 'referee rules' lists them"
                               : fmt::format(", such as {}", hits.front().found.node->key));
    if (hits.back().book != hits.front().book)
        bad_input("more than one game has {}; say which with -r", join(words, " "));
    Reply reply{.rules = hits.front().book->game->ruleset().name};
    reply.be_file(to_csv(chart_as_rows(*hits.back().found.node)));
    return reply;
}

Reply show_rules(Job& job, const Action& given) {
    constexpr std::size_t most_shown = 6;
    const Strings& words = given.argument(question).words;
    if (words.empty() && !given[csv_flag]) return list_charts(games_in_force(job));
    Books books = books_in_force(job, given, given.argument(question).words);
    if (given[csv_flag]) return print_csv(books, words);
    Reply reply{.rules = books.size() == 1 ? books.front().game->ruleset().name : ""};
    Lookup lookup = look_up(books, words);
    if (lookup.hits.empty() && books.size() == 1 && !is_in_battle(job)) {
        reply.warnings.push_back(
            fmt::format("{} has no such rule, but another game has", books.front().game->title()));
        books = books_of(every_game(job));
        lookup = look_up(books, words);
    }
    if (lookup.hits.empty())
        bad_input("no rule mentions '{}'; try other words, or 'referee rules' for the charts",
                  join(words, " "));
    lookup.hits.resize(std::min(lookup.hits.size(), most_shown));

    Tree& list = reply.ruling.result.add("matches", Tree::array());
    std::vector<RuleMatch> found;
    for (const auto& [book, rule] : lookup.hits) {
        list.push(node_json(*book->game, *rule.node));
        found.push_back({lookup.by_name ? &book->root : &book->searched, rule,
                         books.size() > 1 ? book->game->ruleset().name : ""});
    }
    reply.ruling.result.add("answered", lookup.by_name || lookup.is_answered);
    if (!lookup.by_name) {
        reply.page = answer_page(found, lookup.is_answered, lookup.unknown, job.environment().screen);
        return reply;
    }
    for (const RuleMatch& match : found) {
        Page chart = chart_page(*match.root, *match.found.node);
        if (!match.game.empty() && !chart.blocks.empty())
            std::get<Heading>(chart.blocks.front()).text.insert(0, fmt::format("{}: ", match.game));
        reply.page.append(std::move(chart));
    }
    add_legend(reply.page);
    return reply;
}

std::shared_ptr<const Game> one_game(Job& job, const Action& given) {
    auto game = job.game();
    if (game != nullptr) return game;
    fail(Exit::storage, "there is no battle, so name the ruleset: referee -r {} {}",
         join(each(job.catalogue().rulesets(), &Ruleset::name), "|"), given.command->synopsis());
}

Reply get_rule(Job& job, const Action& given) {
    const auto game = one_game(job, given);
    const Books books = books_in_force(job, given, {given[asked_key]});
    const Node& node = value_at(books.front().root, given[asked_key]);
    Reply reply{.rules = game->ruleset().name, .page = chart_page(books.front().root, node)};
    reply.ruling.result = node_json(*game, node);
    return reply;
}

Reply list_gaps(Job& job, const Action& /*given*/) {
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

Reply print_house_template(Job& job, const Action& given) {
    const auto game = one_game(job, given);
    Reply reply{.rules = game->ruleset().name};
    reply.be_file(house_template(*game));
    return reply;
}

}  // namespace

std::vector<Command> rules_commands() {
    return {{.name = "rules",
             .summary = "answer a question, or show a chart",
             .example = "rules can I shoot at a leader",
             .effect = Effect::lookup,
             .parameters = {question, csv_flag, viewing_side, umpire_flag},
             .run = show_rules},
            {.name = "rules get",
             .summary = "one table value, and where it comes from",
             .example = "rules get fire.modifiers.hard",
             .effect = Effect::lookup,
             .parameters = {asked_key, viewing_side, umpire_flag},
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
