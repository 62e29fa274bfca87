#include <functional>
#include <map>
#include <numeric>
#include <random>

#include "support/catch.h"
#include "support/sandbox.h"

namespace referee::test {
namespace {

struct Handful {
    int dice;
    int sides;
    int again_up_to;  // 0 for no second throw
    int keep;
    bool highest;
};

// Goes through every first and second face of every die, with no thought for speed.
void each_fall(const Handful& handful, std::vector<int> faces, double chance,
               const std::function<void(const std::vector<int>&, double)>& take) {
    if (std::ssize(faces) == handful.dice) {
        std::ranges::sort(faces);
        if (handful.highest) std::ranges::reverse(faces);
        faces.resize(static_cast<std::size_t>(handful.keep));
        return take(faces, chance);
    }
    faces.push_back(0);
    for (int first = 1; first <= handful.sides; ++first) {
        const int seconds = first <= handful.again_up_to ? handful.sides : 1;
        for (int second = 1; second <= seconds; ++second) {
            faces.back() = first <= handful.again_up_to ? second : first;
            each_fall(handful, faces, chance / handful.sides / seconds, take);
        }
    }
}

}  // namespace

TEST_CASE("The odds of a pool that is read several ways are those of its faces") {
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed,cert-msc51-cpp): the test must repeat
    const auto from = [&](int least, int most) {
        return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
    };
    for (int trial = 0; trial < 40; ++trial) {
        Handful handful{from(1, 3), from(3, 6), from(0, 2), 0, from(0, 1) == 1};
        handful.keep = from(1, handful.dice);
        const int need = from(1, handful.sides);
        const int natural = from(1, handful.sides);
        const bool reads_total = trial % 4 == 0;
        const std::string dice =
            fmt::format("{}d{}{}k{}{}", handful.dice, handful.sides,
                        handful.again_up_to > 0 ? fmt::format("r<={}", handful.again_up_to) : "",
                        handful.highest ? 'h' : 'l', handful.keep);
        CAPTURE(dice, need, natural, reads_total);
        // One number holds all the readings, so that their joint chances are tested.
        Sandbox box;
        box.write("h.toml",
                  fmt::format("rules = 'plain'\nrulings.look.working = ['pool = {}', 'code = count(pool >= "
                              "{}) + 10 * count(pool != {}) + 100 * highest(pool) + 1000 * lowest(pool){}']",
                              dice, need, natural, reads_total ? " + 10000 * pool" : ""));
        std::map<std::string, std::map<int, double>> expected;
        each_fall(handful, {}, 1, [&](const std::vector<int>& faces, double chance) {
            const int total = std::accumulate(faces.begin(), faces.end(), 0);
            int code = (100 * std::ranges::max(faces)) + (1000 * std::ranges::min(faces)) +
                       (reads_total ? 10000 * total : 0);
            for (const int face : faces) code += (face >= need ? 1 : 0) + (face != natural ? 10 : 0);
            expected["code"][code] += chance;
            expected["pool"][total] += chance;
        });
        const Tree odds = box.result("-r h.toml odds look");
        CHECK(odds["exact"].flag());
        for (const auto& [key, chances] : expected) {
            CHECK(odds[key]["p"].items.size() == chances.size());
            for (const auto& [value, chance] : chances)
                CHECK(odds[key]["p"][std::to_string(value)].number() == Approx(chance).margin(1e-10));
        }
    }
}

TEST_CASE("Sixty dice with a second throw, read twice, have exact odds") {
    Sandbox box;
    box.write("h.toml",
              "rules = 'plain'\nrulings.look.working = ['pool = 60d6r1', 'hits = count(pool >= 4)', 'sixes = "
              "count(pool = 6)', 'rest = hits - sixes']");
    // Each face but the 1 comes 7 times in 36.
    box.expect("-r h.toml odds look", "exact=true hits.mean=35 sixes.mean=35/3 rest.mean=70/3 pool.mean=235");
}

}  // namespace referee::test
