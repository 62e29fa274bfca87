// Why the commander's figure can be trusted. Every test is seeded.
#include <fmt/format.h>

#include "rules/transcript.h"
#include "support/catch.h"
#include "support/sandbox.h"
#include "text/words.h"

namespace referee::test {
namespace {

// A game's ordinary unit, the keys that make a better one, its best cover, and a distance to start from.
struct Troops {
    std::string rules;
    std::string usual;
    std::string better;
    std::string cover;
    int apart;
};

const std::array<Troops, 3> all_troops{
    {{"africa", "training = 'militia'", "training = 'elite'", "hard", 24},
     {"tsatf", "weapon = 'musket'", "weapon = 'regular-rifle'", "hard", 30},
     {"adf", "quality = 'green'", "quality = 'elite'", "hard", 12}}};

std::string force(std::string_view side, int count, std::string_view keys) {
    return fmt::format("[[unit]]\nid = '{0}-'\nside = '{0}'\ncount = {1}\n{2}\n", side, count, keys);
}

// A fight to the finish.
std::string fight(const Troops& troops, const std::string& forces) {
    return fmt::format(
        "rules = '{}'\n"
        "victory = [{{ side = 'draw', when = ['sides.red.fighting = 0', 'sides.blue.fighting = 0'] }},\n"
        "           {{ side = 'red', when = ['sides.blue.fighting = 0'] }},\n"
        "           {{ side = 'blue', when = ['sides.red.fighting = 0'] }}]\n{}",
        troops.rules, forces);
}

std::string even_forces(const Troops& troops) {
    return force("red", 3, troops.usual) + force("blue", 3, troops.usual);
}

// Red's share of the games that one side won.
double reds_share(const Troops& troops, const std::string& forces, int runs, const std::string& options = {},
                  int seed = 1) {
    Sandbox box;
    box.write("s.toml", fight(troops, forces));
    const Tree wins =
        box.result(fmt::format("simulate s.toml --runs {} --seed {} {}", runs, seed, options))["winner"]["p"];
    const double decided = wins["red"].number() + wins["blue"].number();
    REQUIRE(decided > 0.2);
    return wins["red"].number() / decided;
}

// The commands of one commanded game.
Strings commands_of(Sandbox& box, const std::string& scenario, int seed) {
    box.play({fmt::format("simulate {} --runs 1 --seed {} --save game.toml --force", scenario, seed)});
    return each(box.result("log --state game.toml")["entries"].items,
                [](const Tree& entry) { return entry["line"].text(); });
}

}  // namespace

TEST_CASE("Equal forces win equally", "[statistics]") {
    // 2,700 games put an even chance within 0.03 of a half, at three standard errors.
    for (const Troops& troops : all_troops) {
        INFO(troops.rules);
        // Each side goes first in half of the games.
        const double first = reds_share(troops, even_forces(troops), 1350);
        const double second =
            reds_share(troops, force("blue", 3, troops.usual) + force("red", 3, troops.usual), 1350, "", 2);
        CHECK(std::abs(((first + second) / 2) - 0.5) < 0.03);
        if (troops.rules != "adf") CHECK(std::abs(first - second) < 0.06);
    }
}

TEST_CASE("More troops, better troops and better cover each win more", "[statistics]") {
    for (const Troops& troops : all_troops) {
        INFO(troops.rules);
        constexpr int runs = 450;
        const std::string blue = force("blue", 3, troops.usual);
        const double even = reds_share(troops, even_forces(troops), runs);
        CHECK(reds_share(troops, force("red", 4, troops.usual) + blue, runs) > even + 0.1);
        CHECK(reds_share(troops, force("red", 3, troops.better) + blue, runs) > even + 0.1);
        const std::string holding = "--tactics red=hold";
        CHECK(reds_share(troops,
                         force("red", 3, fmt::format("{}\ncover = '{}'", troops.usual, troops.cover)) + blue,
                         runs, holding) > reds_share(troops, even_forces(troops), runs, holding) + 0.1);
    }
}

TEST_CASE("An inch further apart moves the win rate by under 5 points", "[statistics]") {
    for (const Troops& troops : all_troops) {
        const std::string forces = force("red", 2, troops.better) + force("blue", 3, troops.usual);
        const auto share_at = [&](int inches) {
            return reds_share(troops, forces, 2700, fmt::format("--apart {}", inches));
        };
        INFO(troops.rules);
        CHECK(std::abs(share_at(troops.apart) - share_at(troops.apart + 1)) < 0.05);
    }
}

TEST_CASE("The commander wins nine decided games in ten against random play", "[statistics]") {
    for (const Troops& troops : all_troops) {
        INFO(troops.rules);
        const std::string forces = force("red", 6, troops.usual) + force("blue", 6, troops.usual);
        CHECK(reds_share(troops, forces, 450, "--tactics blue=random") >= 0.9);
        CHECK(reds_share(troops, forces, 450, "--tactics red=random") <= 0.1);
    }
}

TEST_CASE("A seed gives the same commanded games on any number of threads") {
    Sandbox box;
    for (const char* scenario : {"retaliation", "wells", "adf-charge"}) {
        const std::string line = fmt::format("simulate {} --runs 7 --seed 5 --json --threads ", scenario);
        const Output alone = box.run(line + "1");
        REQUIRE(alone.code == 0);
        CHECK(alone.out == box.run(line + "3").out);
    }
}

TEST_CASE("A commanded game, typed again, draws no objection and ends the same") {
    for (const std::string scenario : {"retaliation", "wells", "adf-charge"}) {
        Sandbox box;
        INFO(scenario);
        const Strings commands = commands_of(box, scenario, 1);
        REQUIRE(commands.size() > 20);
        const Tree log = box.result("log --state game.toml");
        box.write("again.txt", join(Strings(commands.begin() + 1, commands.end()), "\n"));
        box.play({fmt::format("new {} --seed {}", scenario,
                              log["entries"].items.front()["result"]["seed"].text())});
        const Output typed = box.run("run again.txt");
        CHECK(typed.code == 0);
        // Modern Africa reminds the referee when a stand fires back as it dies. That is no objection.
        for (const std::string& warning : split_any(typed.err, "\n"))
            CHECK(warning.find("actions are simultaneous") != std::string::npos);
        CHECK(box.run("status --csv").out == box.run("status --csv --state game.toml").out);
    }
}

TEST_CASE("What the other side hides changes no choice") {
    for (const Troops& troops : all_troops) {
        INFO(troops.rules);
        // The lurker holds its fire until it has a good shot, which from this far off it never has.
        const auto game_with = [&](const std::string& keys, int x) {
            Sandbox box;
            box.write(
                "s.toml",
                fight(troops, even_forces(troops)) +
                    fmt::format(
                        "[[unit]]\nid = 'lurker'\nside = 'blue'\nhidden = true\n{}\n"
                        "[[plan]]\nunits = ['lurker']\nfrom = [{}, 200]\ntactics = 'hold'\n"
                        "[[place]]\nid = 'west'\nat = [-300, 200]\n[[place]]\nid = 'east'\nat = [300, 200]\n"
                        "[house.commander]\nlast-turn = 3\n",
                        keys, x));
            Strings commands = commands_of(box, "s.toml", 1);
            std::erase_if(commands,
                          [](const std::string& line) { return line.find("red-") == std::string::npos; });
            return commands;
        };
        const Strings usual = game_with(troops.usual, -150);
        CHECK(usual.size() > 5);
        CHECK(usual == game_with(troops.better, 150));
    }
}

TEST_CASE("A hidden unit is no target, however near") {
    for (const Troops& troops : all_troops) {
        Sandbox box;
        INFO(troops.rules);
        for (const bool hidden : {false, true}) {
            box.write("s.toml", fight(troops, force("red", 2, troops.usual) +
                                                  force("blue", 2,
                                                        fmt::format("hidden = {}\nweapon = 'none'", hidden)) +
                                                  "[house.commander]\nlast-turn = 2\nscatter = 0\n"));
            box.expect("simulate s.toml --runs 9 --seed 1 --apart 3 --tactics blue=hold",
                       hidden ? "idle.#=2 sides.blue.figures_lost.mean=0"
                              : "idle.#=0 sides.blue.figures_lost.mean>0");
        }
    }
}

TEST_CASE("Ground, plans, the verdict and advice") {
    play_transcript("tests/analysis/cases/commander.txt");
}

}  // namespace referee::test
