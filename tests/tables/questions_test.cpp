#include <fmt/format.h>

#include <fstream>

#include "rulekit/game.h"
#include "rules/registry.h"
#include "support/catch.h"
#include "support/sandbox.h"

namespace referee::test {
namespace {

struct QuestionScore {
    int asked = 0;
    int first = 0;
    int within_three = 0;
    Strings missed;
};

QuestionScore ask_all(std::string_view file) {
    Sandbox box;
    QuestionScore score;
    int asked = 0;
    std::ifstream in(source_path(file));
    for (std::string line; std::getline(in, line);) {
        if (line.empty() || line.starts_with('#')) continue;
        const Strings parts = split(line, '|');
        const std::string question = fmt::format("-r {} rules \"{}\"", trim(parts.at(0)), trim(parts.at(1)));
        if (++asked % 4 == 0) {
            const Output answer = box.run(question);
            INFO(answer.out);
            CHECK(std::ranges::count(answer.out, '\n') <= 22);
        }
        const Strings right = split_any(parts.at(2), " ");
        if (right.front() == "none") continue;
        const Strings keys =
            each(box.result(question)["matches"].items, [](const Tree& rule) { return rule["key"].text(); });
        const auto place = std::ranges::find_first_of(keys, right) - keys.begin();
        ++score.asked;
        score.first += place == 0 ? 1 : 0;
        score.within_three += place < std::min<std::ptrdiff_t>(3, std::ssize(keys)) ? 1 : 0;
        if (place > 0) score.missed.push_back(fmt::format("{} => {}", line, keys.front()));
    }
    return score;
}

}  // namespace

TEST_CASE("The questions that the search was tuned on still get the right rule, each within a screen",
          "[statistics]") {
    const QuestionScore tuned = ask_all("tests/tables/questions.txt");
    INFO(join(tuned.missed, "\n"));
    REQUIRE(tuned.asked > 400);
    CHECK(tuned.first >= tuned.asked * 97 / 100);
}

TEST_CASE("Questions that it was not tuned on get a right key four times in five", "[statistics]") {
    const QuestionScore fresh = ask_all("tests/tables/fresh-questions.txt");
    INFO(join(fresh.missed, "\n"));
    REQUIRE(fresh.asked > 100);
    CHECK(fresh.first >= fresh.asked * 4 / 5);
}

TEST_CASE("Each objection can be found as a rule", "[statistics]") {
    const QuestionScore found = ask_all("tests/tables/objections.txt");
    INFO(join(found.missed, "\n"));
    REQUIRE(found.asked > 100);
    CHECK(found.within_three == found.asked);
}

TEST_CASE("Each key that has ways of asking is a rule") {
    for (const std::string name : {"africa", "tsatf", "adf"}) {
        const auto game = Game::load(**std::ranges::find(all_rulesets(), name, &Ruleset::name));
        std::ifstream in(source_path("tables/asked/" + name + ".txt"));
        REQUIRE(in);
        for (std::string line; std::getline(in, line);) {
            INFO(name << " " << line);
            if (line.starts_with('[')) CHECK(game->tables().find(line.substr(1, line.size() - 2)) != nullptr);
        }
    }
}

TEST_CASE("Each exception and each ruling that the tables name exists") {
    for (const Ruleset* ruleset : all_rulesets()) {
        const auto game = Game::load(*ruleset);
        game->tables().walk([&](const Node& node) {
            INFO(ruleset->name << " " << node.key);
            for (const Value& key : node.exceptions.items())
                CHECK(game->tables().find(key.text()) != nullptr);
            for (const Value& name : node.rulings.items())
                CHECK(game->action(name.text()).command != nullptr);
        });
    }
}

}  // namespace referee::test
