#include <fmt/format.h>

#include <random>
#include <set>

#include "commands/legal.h"
#include "rules/registry.h"
#include "store/battle_file.h"
#include "store/saved.h"
#include "text/json.h"

// Whatever the program says that a unit may do, it then carries out without a word against it.
namespace referee::test {
namespace {

class LawfulPlayer {
public:
    LawfulPlayer(Sandbox& box, unsigned seed) : box_(box), random_(seed) {}

    // Each unit may take a few actions. Then what is owed is played, and the game moves on.
    void play_phase() {
        for (const std::string& id : each(box_.result("status")["units"].items, &Tree::key)) {
            for (int tries = 0; tries < 3 && random_() % 3 != 0; ++tries) {
                const Strings choices = choices_of(id);
                if (choices.empty()) break;
                play(choices[random_() % choices.size()]);
            }
        }
        if (!box_.result("todo")["items"].items.empty()) play("do all");
        play("next");
    }

    int steps = 0;
    std::set<std::string> commands;

private:
    // The legal actions of one command, chosen from those that have any, at some distance.
    Strings choices_of(const std::string& id) {
        Problems problems;
        Tabletop tabletop =
            read_battle_file(box_.read(battle_name), {}, all_rulesets(), problems).value().tabletop;
        const Unit* unit = tabletop.battle().find(tabletop.battle().unit_kind(), Symbol(id));
        if (unit == nullptr) return {};
        const Inches distance{static_cast<double>(1 + (random_() % 12))};
        std::vector<Strings> by_command;
        for (const Command* command : commands_for_units(*tabletop.game())) {
            Strings lines;
            each_legal_action(tabletop, *unit, *command, distance, [&](const Action& action) {
                lines.push_back(action.text());
                return true;
            });
            if (!lines.empty()) by_command.push_back(std::move(lines));
        }
        return by_command.empty() ? Strings{} : by_command[random_() % by_command.size()];
    }

    void play(const std::string& line) {
        story_ += line + "\n";
        const Output output = box_.run("--json " + line);
        // In Modern Africa a stand that was killed this turn still acts, and the referee is reminded why.
        const auto is_reminder = [](const Tree& warning) {
            return warning.text().find("simultaneous") != std::string::npos;
        };
        if (output.code != 0 ||
            !std::ranges::all_of(from_json(output.out).value()["warnings"].items, is_reminder))
            FAIL(story_ << output.out << output.err);
        commands.insert(line.substr(0, line.find(' ')));
        ++steps;
    }

    Sandbox& box_;
    std::mt19937 random_;
    std::string story_;
};

// Returns the commands that the game used.
std::set<std::string> play_lawfully(const std::string& scenario, unsigned seed) {
    CAPTURE(scenario, seed);
    Sandbox box;
    box.copy_in("examples/rulebooks");
    box.play({fmt::format("new {} --seed {}", scenario, seed)});
    const std::string start = state_of(box);
    LawfulPlayer player(box, seed);
    for (int phase = 0; box.result("status")["winner"].text() == "none"; ++phase) {
        REQUIRE(phase < 100);
        player.play_phase();
    }
    box.play({fmt::format("undo {}", player.steps)});
    box.refuses("undo", 3, "since the battle began");
    CHECK(state_of(box) == start);
    return player.commands;
}

}  // namespace

TEST_CASE("Play chosen from what units may do draws no objection, reaches a result and undoes to the start",
          "[long]") {
    const std::map<std::string, std::set<std::string>> expected{
        {"ferry", {"fire", "melee", "move"}},
        {"wells", {"fire", "charge", "move"}},
        {"mcpherson", {"fire", "charge", "move"}},
        {"tollbridge-scenario.toml", {"shoot", "brawl", "move"}}};
    for (const auto& [scenario, commands] : expected) {
        std::set<std::string> used = play_lawfully(scenario, 1);
        used.merge(play_lawfully(scenario, 2));
        CAPTURE(scenario, used);
        CHECK(std::ranges::includes(used, commands));
    }
}

}  // namespace referee::test
