#include <cmath>

#include "rules/transcript.h"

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

TEST_CASE("Odds too many to count are sampled, and say so") {
    Sandbox box;
    const Tree odds = box.result("odds roll d100+d99+d98 --seed 1");
    const double margin = odds["margin_of_error"].number();
    CHECK(!odds["exact"].flag());
    CHECK(margin == Approx(1.96 * std::sqrt(0.25 / odds["samples"].number())).epsilon(0.001));
    // Each die has a mean of half its sides and a half, and together a standard deviation just under 50.
    CHECK(odds["total"]["mean"].number() == Approx(150).margin(4 * 50 / std::sqrt(odds["samples"].number())));
}

TEST_CASE("What to throw, worked by hand") {
    play_transcript("tests/analysis/cases/need.txt");
}

TEST_CASE("Odds and rolls worked by hand") {
    play_transcript("tests/analysis/cases/odds.txt");
}

}  // namespace referee::test
