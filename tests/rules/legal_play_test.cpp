#include <fmt/format.h>

#include <random>
#include <set>

#include "commands/legal.h"
#include "rules/registry.h"
#include "store/battle_file.h"
#include "store/saved.h"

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
        Tabletop tabletop = read_battle_file(box_.read(battle_name), {}, all_rulesets(), problems).value().tabletop;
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
        const Output output = box_.run(line);
        if (output.code != 0 || output.says("warning")) FAIL(story_ << output.out << output.err);
        commands.insert(line.substr(0, line.find(' ')));
        ++steps;
    }

    Sandbox& box_;
    std::mt19937 random_;
    std::string story_;
};

// `expected` are commands that such a game must come to use.
void play_lawfully(const std::string& scenario, unsigned seed, const Strings& expected) {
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
    for (const std::string& command : expected) {
        CAPTURE(command);
        CHECK(player.commands.contains(command));
    }
    box.play({fmt::format("undo {}", player.steps)});
    box.refuses("undo", 3, "since the battle began");
    CHECK(state_of(box) == start);
}

}  // namespace

TEST_CASE("Play chosen from what units may do draws no objection, reaches a result and undoes to the start") {
    for (const unsigned seed : {1U, 2U}) {
        play_lawfully("ferry", seed, {"fire", "melee", "move"});
        play_lawfully("wells", seed, {"fire", "charge", "move"});
        play_lawfully("mcpherson", seed, {"fire", "charge", "move"});
        play_lawfully("tollbridge-scenario.toml", seed, {"shoot", "brawl", "move"});
    }
}

}  // namespace referee::test
