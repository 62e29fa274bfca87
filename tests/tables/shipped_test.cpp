#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "rulekit/game.h"
#include "rules/registry.h"
#include "rules/transcript.h"
#include "tables/search.h"
#include "text/toml.h"

namespace referee::test {
namespace {

Tree shipped_file(const Ruleset& ruleset) {
    std::ostringstream text;
    text << std::ifstream(source_path(fmt::format("tables/{}.toml", ruleset.name))).rdbuf();
    Problems problems;
    return read_toml(text.str(), {}, problems).value_or(Tree{});
}

// The keys that are inferred with no reason on them or above them.
void find_unreasoned(const Node& node, bool reasoned, Strings& keys) {
    reasoned = reasoned || !node.reason.empty();
    if (node.source == Source::inferred && !reasoned) keys.push_back(node.key);
    for (const Node& child : node.children) find_unreasoned(child, reasoned, keys);
}

// Every line of a template that is a value commented out, made live.
std::string uncommented(const std::string& house_template) {
    std::string live;
    for (const std::string& line : split(house_template, '\n')) {
        const bool is_value = line.starts_with("# ") && line.find(' ', 2) == line.find(" = ");
        live += (is_value && line.find(" = ") != std::string::npos ? line.substr(2) : line) + "\n";
    }
    return live;
}

}  // namespace

TEST_CASE("Every shipped section states its source and its rule, and every inference its reason") {
    for (const Ruleset* ruleset : all_rulesets()) {
        const Tree file = shipped_file(*ruleset);
        REQUIRE(file.items.size() > 2);
        for (const Tree& section : file.items) {
            if (!section.is_map() || section.key == "sources") continue;
            INFO(ruleset->name << " " << section.key);
            CHECK(contains(Strings{"published", "inferred", "house"}, section["source"].text()));
            CHECK(!section["about"].text().empty());
        }
        Strings unreasoned;
        find_unreasoned(Game::load(*ruleset)->tables(), false, unreasoned);
        INFO(join(unreasoned, " "));
        CHECK(join(unreasoned, " ").empty());
    }
}

TEST_CASE("Every published or inferred value cites a listed source, and every listed source is cited") {
    for (const Ruleset* ruleset : all_rulesets()) {
        const auto game = Game::load(*ruleset);
        std::string cited;
        game->tables().walk([&](const Node& node) {
            INFO(ruleset->name << " " << node.key);
            CHECK(node.citation().empty() == (node.source == Source::house));
            CHECK(told(game->tables(), node).find('{') == std::string::npos);
            cited += node.citation().view();
        });
        const Tree file = shipped_file(*ruleset);
        for (const Tree& work : file["sources"].items) CHECK(cited.find(work.view()) != std::string::npos);
    }
}

TEST_CASE("The built-in tables are their TOML files, and every key of them is read") {
    const auto described = [](const Node& root) {
        Strings lines;
        root.walk([&](const Node& node) {
            lines.push_back(fmt::format("{} {} {} {}|{}|{}|{} {} {} {}", node.key, node.place.line,
                                        name_of(node.source), node.label, node.about, node.reason, node.cite,
                                        node.note, node.printed, toml_value(node.value)));
        });
        return lines;
    };
    for (const Ruleset* ruleset : all_rulesets()) {
        INFO(ruleset->name);
        const auto game = Game::load(*ruleset);
        CHECK(described(game->tables()) == described(read_shipped_tables(shipped_file(*ruleset), {})));
        // Unknown keys are looked for only once a user has given some value.
        const Node& phases = value_at(game->tables(), "turn.phases");
        CHECK_NOTHROW(Game::load(*ruleset, {{Symbol(phases.key), phases.value}}));
    }
}

TEST_CASE("Every synonym leads to a rule or to a unit's word", "[statistics]") {
    for (const Ruleset* ruleset : all_rulesets()) {
        const auto game = Game::load(*ruleset);
        for (const Node& word :
             ruleset->is_blank ? std::vector<Node>{} : game->tables().find(synonyms_key)->children) {
            INFO(ruleset->name << " " << word.key);
            CHECK((search_tables(game->tables(), {word.name}).unknown.empty() ||
                   !game->vocabulary().own_words_for(word.name).empty()));
        }
    }
}

TEST_CASE("A copy of a shipped table file is a house file that changes no value") {
    Sandbox box;
    box.copy_in("tables");
    for (const std::string line :
         {"africa.toml fire militia hard 6", "tsatf.toml melee 5 5", "adf.toml charge-impact 8 6"})
        CHECK((box.result("--seed 1 -r " + line) ==
               box.result("--seed 1 -r " + line.substr(0, line.find('.')) + line.substr(line.find(' ')))));
}

TEST_CASE("Each other word for a unit rules as the words that it stands for") {
    Sandbox box;
    for (const std::string rules : {"africa", "tsatf"}) {
        const auto game = Game::load(ruleset_named(all_rulesets(), rules, Match::exact));
        for (const Node& word : game->tables().find("words")->children) {
            const auto moved = [&](const std::string& unit) {
                const Output output = box.run(fmt::format("-r {} --seed 1 fire {} soft 1", rules, unit));
                return output.out + output.err;
            };
            CHECK(moved(word.name) == moved(join(each(word.value.items(), &Value::text), ",")));
        }
    }
}

TEST_CASE("The template changes no result, whether untouched or with every line made live") {
    const std::map<std::string, Strings> rulings{
        {"africa",
         {"fire militia hard 6", "melee charge soft", "morale losses=2", "airstrike arrive",
          "grenade regular regular"}},
        {"tsatf",
         {"fire maxim,captured soft 20", "melee fanatic square", "charge raw crack 9", "move horse,road"}},
        {"adf", {"fire 12 soft 1", "charge-impact green+8 6,hard", "morale shaken,rear"}}};
    for (const auto& [rules, lines] : rulings) {
        Sandbox box;
        const std::string quick = "-r " + rules + " ";
        box.write("blank.toml", box.run(quick + "rules template").out);
        box.write("live.toml", uncommented(box.read("blank.toml")));
        for (const std::string& line : lines) {
            const Tree shipped = box.result(quick + line + " --seed 7");
            INFO(line);
            CHECK((box.result(quick + line + " --seed 7 --house blank.toml") == shipped));
            CHECK((box.result(quick + line + " --seed 7 --house live.toml") == shipped));
        }
        // It has a line for every house value: only rules in prose are left.
        const Tree gaps = box.result(quick + "rules gaps --house live.toml");
        for (const Tree& gap : gaps["gaps"].items) {
            INFO(gap["key"].text());
            CHECK(gap.find("value") == nullptr);
        }
    }
}

TEST_CASE("House values") {
    play_transcript("tests/tables/cases/house.txt");
}
TEST_CASE("Bad tables") {
    play_transcript("tests/tables/cases/bad.txt");
}
TEST_CASE("Extreme house values") {
    play_transcript("tests/tables/cases/extreme.txt");
}
TEST_CASE("Looking up a rule") {
    play_transcript("tests/tables/cases/search.txt");
}

}  // namespace referee::test
