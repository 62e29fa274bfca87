#include <fmt/format.h>

#include "support/catch.h"
#include "support/sandbox.h"
#include "text/unicode.h"

namespace referee::test {
namespace {

void check_fits(Sandbox& box) {
    const std::string page = box.run("status --short").out;
    INFO(page);
    CHECK(std::ranges::count(page, '\n') <= 23);
    for (const std::string& line : split(page, '\n')) CHECK(width(line) <= 80);
}

}  // namespace

TEST_CASE("The short status of each shipped scenario fits 80 by 24, fresh or battered") {
    for (const char* scenario :
         {"retaliation", "ambush", "segu", "piedmont", "adf-charge", "ferry", "wells", "mcpherson"}) {
        Sandbox box;
        box.play({fmt::format("new {} --seed 1", scenario)});
        check_fits(box);
        const Tree status = box.result("status");
        std::string script;
        int place = 0;
        for (const Tree& unit : status["units"].items) {
            script += fmt::format("set {0} {1}\nhit {0} {2}\n", unit.key, place % 3 == 0 ? "soft" : "hard",
                                  place % 5);
            ++place;
        }
        box.write("batter.txt", script);
        box.play({"run batter.txt --keep-going"});
        check_fits(box);
    }
}

TEST_CASE("The short status shows what a ruling depends on") {
    Sandbox box;
    box.play({"new retaliation", "hit dub2 4", "set dub2 hard", "set ayr1 uphill", "hit dub5 9"});
    const Output output = box.run("status --short");
    for (const char* entry : {"dub2: 2/3 militia, small-arms; damaged, 4 hits, hard cover",
                              "ayr1: 3 regular, small-arms; uphill", "dub5: out", "4 owed"}) {
        INFO(output.out);
        CHECK(output.says(entry));
    }
}

}  // namespace referee::test
