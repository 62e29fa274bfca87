#include <fmt/format.h>

#include <cmath>
#include <map>

#include "commands/play.h"
#include "rules/registry.h"
#include "rules/transcript.h"
#include "text/words.h"

namespace referee::test {
namespace {

double ways(int n, int k) {
    double count = k < 0 || k > n ? 0 : 1;
    for (int i = 1; i <= k; ++i) count = count * (n - k + i) / i;
    return count;
}

double binomial(int n, double p, int k) {
    return ways(n, k) * std::pow(p, k) * std::pow(1 - p, n - k);
}

// The chance of k wanted cards among n from the pack of 50.
double hypergeometric(int wanted, int n, int k) {
    return ways(wanted, k) * ways(50 - wanted, n - k) / ways(50, n);
}

void check_spread(const Tree& odds, const char* key, int least, int most, FunctionRef<double(int)> chance) {
    CHECK(odds["exact"].flag());
    double mean = 0;
    for (int k = least; k <= most; ++k) {
        INFO(key << " = " << k);
        CHECK(odds[key]["p"][std::to_string(k)].number() == Approx(chance(k)).epsilon(1e-9).margin(1e-12));
        mean += k * chance(k);
    }
    CHECK(odds[key]["mean"].number() == Approx(mean).epsilon(1e-9).margin(1e-12));
}

using Tally = std::map<std::string, std::map<std::string, int>>;

// How often each key had each value when a quick ruling was played with real, seeded dice.
Tally tally_plays(const std::string& rules, const std::string& line, int plays) {
    const auto game = Game::load(ruleset_named(all_rulesets(), rules, Match::exact));
    ParsedCommand call = catalogue().under(game).parse(catalogue().read(split_words(line)));
    call.quick = true;
    Generator generator(1);
    SeededSupply supply(generator);
    Tally tally;
    for (int play = 0; play < plays; ++play) {
        Tabletop tabletop(game);
        const Entry entry = *carry_out(tabletop, call, supply, nullptr);
        for (const Tree& key : entry.ruling.result.items) ++tally[key.key][key.text()];
    }
    return tally;
}

void check_against_play(Sandbox& box, const std::string& rules, const std::string& line) {
    constexpr int plays = 400;
    const Tree odds = box.result(fmt::format("-r {} odds {}", rules, line));
    Tally tally = tally_plays(rules, line, plays);
    int compared = 0;
    for (const Tree& key : odds.items) {
        if (key.find("p") == nullptr) continue;
        double sum = 0;
        int seen = 0;
        for (const Tree& outcome : key["p"].items) {
            const double p = outcome.number();
            const int count = tally[key.key][outcome.key];
            INFO(rules << " " << line << ": " << key.key << " = " << outcome.key);
            // Four standard deviations, and two plays more for outcomes too rare for that to hold.
            CHECK(std::abs(count - (plays * p)) <= (4 * std::sqrt(plays * p * std::abs(1 - p))) + 2);
            sum += p;
            seen += count;
        }
        INFO(rules << " " << line << ": " << key.key);
        CHECK(sum == Approx(1).epsilon(1e-9));
        CHECK(seen == plays);
        ++compared;
    }
    CHECK(compared > 0);
}

}  // namespace

TEST_CASE("Hits are binomial") {
    Sandbox box;
    const auto hits = [&](const std::string& operands, int dice, double p) {
        INFO(operands);
        check_spread(box.result("-r tsatf odds fire " + operands + " --no-draw"), "hits", 0, dice,
                     [&](int k) { return binomial(dice, p, k); });
    };
    hits("10 open-order 20", 10, 5.0 / 20);
    hits("20,box close-order 20", 40, 6.0 / 20);
    hits("2,maxim hard 30", 24, 5.0 / 20);
    hits("6,wounded=6,poor-rifle hard 10", 6, 1.0 / 20);
    hits("4,pistol hard 2", 8, 1.0 / 40);
}

TEST_CASE("Cards are hypergeometric") {
    Sandbox box;
    const Tree odds = box.result("-r tsatf odds hit-pack draw 7");
    check_spread(odds, "killed", 0, 7, [](int k) { return hypergeometric(16, 7, k); });
    check_spread(odds, "grazed", 0, 2, [](int k) { return hypergeometric(2, 7, k); });
}

TEST_CASE("A volley's dead are its binomial hits drawn from the pack") {
    Sandbox box;
    // Six fit men hit on 5, and two wounded on 3.
    check_spread(box.result("-r tsatf odds fire 8,wounded=2 open-order 10"), "killed", 0, 8, [](int dead) {
        double chance = 0;
        for (int fit = 0; fit <= 6; ++fit) {
            for (int hurt = 0; hurt <= 2; ++hurt)
                chance +=
                    binomial(6, 0.25, fit) * binomial(2, 0.15, hurt) * hypergeometric(16, fit + hurt, dead);
        }
        return chance;
    });
}

TEST_CASE("Two dice make a triangle") {
    Sandbox box;
    const auto triangle = [](int total) { return (6 - std::abs(total - 7)) / 36.0; };
    check_spread(box.result("odds roll 2d6"), "total", 2, 12, triangle);
    check_spread(box.result("-r adf odds morale 8"), "roll", 2, 12, triangle);
    check_spread(box.result("odds roll d6-d6"), "total", -5, 5,
                 [&](int total) { return triangle(total + 7); });
}

TEST_CASE("The odds of every ruling sum to 1 and agree with seeded play") {
    const std::map<std::string, Strings> rulings{
        {"africa",
         {"fire militia soft 6", "grenade regular damaged", "grenade hit team", "melee charge+militia hard",
          "morale losses=4", "command sergeant,radio", "move afv,enter-rough", "difficulty air",
          "mines truck anti-tank", "artillery request", "artillery land", "artillery hit heavy --mortar",
          "airstrike request", "airstrike arrive", "airstrike hit regular"}},
        {"tsatf",
         {"fire 5,wounded=2 soft 10", "fire 2,maxim,captured hard 10 --throw 4", "fire 3,pistol hard 2",
          "hit-pack draw 3", "hit 10 2", "charge mass raw 12", "melee 2 2,wounded=1", "move mass,rough",
          "morale raw", "rally routed", "card"}},
        {"adf", {"fire 12 soft 1", "charge-impact 9+8+8 6+6+6+6", "morale green,shaken", "rally routed"}}};
    Sandbox box;
    for (const auto& [rules, lines] : rulings) {
        for (const std::string& line : lines) check_against_play(box, rules, line);
    }
}

TEST_CASE("Odds too many to count are sampled, and say so") {
    Sandbox box;
    const Tree odds = box.result("odds roll d100+d99+d98 --seed 1");
    const double margin = odds["margin_of_error"].number();
    CHECK(!odds["exact"].flag());
    CHECK(margin == Approx(1.96 * std::sqrt(0.25 / odds["samples"].number())).epsilon(0.001));
    // Each die has a mean of half its sides and a half, and together a standard deviation just under 50.
    CHECK(odds["total"]["mean"].number() == Approx(150).margin(4 * 50 / std::sqrt(odds["samples"].number())));
}

TEST_CASE("Odds and rolls worked by hand") {
    play_transcript("tests/analysis/cases/odds.txt");
}

}  // namespace referee::test
