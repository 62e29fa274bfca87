#include <fmt/format.h>

#include <cmath>

#include "analysis/statistics.h"
#include "rules/transcript.h"

namespace referee::test {

TEST_CASE("A seed gives one result on any number of threads") {
    Sandbox box;
    box.write("turns.txt",
              "repeat 2\nfire ayr1..5 dub1..5 6\nfire dub1..5 ayr1..5 6\nmorale\nend-turn\nend\n");
    const std::string line = "simulate retaliation turns.txt --runs 150 ";
    const Tree alone = box.result(line + "--seed 5 --threads 1");
    CHECK((box.result(line + "--seed 5 --threads 2") == alone));
    CHECK((box.result(line + "--seed 5 --threads 7") == alone));
    CHECK(!(box.result(line + "--seed 6 --threads 1")["units"] == alone["units"]));
}

TEST_CASE("A simulated shot matches its closed form") {
    Sandbox box;
    box.write("duel.toml",
              "rules = 'africa'\n[[unit]]\nid = 'a'\nside = 'red'\n[[unit]]\nid = 'b'\nside = 'blue'\n"
              "[[victory]]\nside = 'red'\nwhen = ['units.b.figures<3']\n");
    box.write("shot.txt", "fire a b 12\n");
    const Tree result = box.result("simulate duel.toml shot.txt --runs 4000 --seed 1");
    const auto near = [](double p) { return Approx(p).margin(4 * std::sqrt(p * (1 - p) / 4000)); };
    // Of the 48 throws of d8 - d6, 15 give 3 or more, and 3 of those give 6 or more.
    CHECK(result.at_path("winner.p.red").number() == near(15.0 / 48));
    CHECK(result.at_path("units.b.figures.p.1").number() == near(3.0 / 48));
    CHECK(result.at_path("units.b.figures.p.2").number() == near(12.0 / 48));
    CHECK(!result["exact"].flag());
}

TEST_CASE("Student's t matches the printed table") {
    for (const auto& [freedom, t] : {std::pair(1, 12.706),
                                     {2, 4.303},
                                     {3, 3.182},
                                     {9, 2.262},
                                     {30, 2.042},
                                     {120, 1.980},
                                     {1000, 1.962},
                                     {1000000, 1.960}})
        CHECK(t_95(freedom) == Approx(t).margin(0.0005));
}

TEST_CASE("The interval of a mean is at least Student's, and stays within what is possible") {
    Sandbox box;
    box.write("shot.txt", "fire ayr1 dub1 6\n");
    int inside = 0;
    int cut = 0;
    for (const auto& [runs, t] : {std::pair(3, 4.303), {10, 2.262}}) {
        for (int seed = 1; seed <= 4; ++seed) {
            const Tree hits = box.result(fmt::format("simulate retaliation shot.txt --runs {} --seed {}",
                                                     runs, seed))["units"]["dub1"]["hits"];
            const double mean = hits["mean"].number();
            double variance = 0;
            for (const Tree& share : hits["p"].items)
                variance += share.number() * std::pow(std::stoi(share.key) - mean, 2) * runs / (runs - 1);
            const double half = t * std::sqrt(variance / runs);
            // An infantry stand has from 0 to 9 hits.
            CHECK(hits["ci"]["low"].number() >= 0);
            CHECK(hits["ci"]["low"].number() <= std::max(0.0, mean - half) + 0.002);
            CHECK(hits["ci"]["high"].number() >= std::min(9.0, mean + half) - 0.002);
            CHECK(hits["ci"]["high"].number() <= 9);
            ++(mean < half ? cut : inside);
        }
    }
    CHECK((inside > 0 && cut > 0));
}

TEST_CASE("With many runs that differ, the interval of a mean is Student's") {
    Sandbox box;
    box.write("s.txt", "let n = d6\nhit u1 {n}\n");
    const Tree figures =
        box.result("simulate adf-charge s.txt --runs 1000 --seed 1")["units"]["u1"]["figures"];
    // A d6 has a variance of 35/12.
    CHECK(figures["ci"]["high"].number() - figures["mean"].number() ==
          Approx(1.962 * std::sqrt(35. / 12 / 1000)).epsilon(0.05));
}

TEST_CASE("The interval of a rare event's mean covers it 95 times in 100", "[statistics]") {
    Sandbox box;
    box.write("s.txt", "let n = d100\nif n <= 2\nhit u1 6\nend\n");
    constexpr double truth = 10 - (6 * 0.02);
    int covered = 0;
    constexpr int trials = 200;
    for (int seed = 1; seed <= trials; ++seed) {
        const Tree interval =
            box.result(fmt::format("simulate adf-charge s.txt --runs 100 --threads 1 --seed {}",
                                   seed))["units"]["u1"]["figures"]["ci"];
        covered += interval["low"].number() <= truth && truth <= interval["high"].number() ? 1 : 0;
    }
    CHECK(covered >= trials * 95 / 100);
}

TEST_CASE("Simulations worked by hand") {
    play_transcript("tests/analysis/cases/simulate.txt");
}

}  // namespace referee::test
