#include <chrono>
#include <thread>

#include "store/saved.h"
#include "support/child.h"

namespace referee::test {

TEST_CASE("A process killed at any point leaves the battle before or after its command") {
    namespace fs = std::filesystem;
    Sandbox box;
    box.play({"new adf", "add u side=union figures=100"});
    const auto begun = std::chrono::steady_clock::now();
    REQUIRE(Child(box, {"hit", "u", "1"}).wait() == 0);
    const auto whole_run = std::chrono::steady_clock::now() - begun;

    // The clock only spreads the kills about; what is checked holds wherever they fall.
    constexpr int kills = 30;
    int figures = 99;
    for (int round = 0; round < kills; ++round) {
        CAPTURE(round);
        // This clears away what the last kill left.
        box.play({"note between", "undo"});
        const auto journal_size = fs::file_size(box.path(journal_name));
        const Child child(box, {"hit", "u", "1"});
        if (round % 3 == 0) std::this_thread::sleep_for(whole_run * round / (kills - 6));
        while (round % 3 == 1 && !fs::exists(box.path(battle_name + ".tmp")) && !child.has_ended())
            std::this_thread::yield();
        while (round % 3 == 2 && fs::file_size(box.path(journal_name)) == journal_size && !child.has_ended())
            std::this_thread::yield();
        child.kill();
        const int code = child.wait();

        const Tree status = box.json("status u");
        const int now = status["result"]["figures"].integer();
        CHECK(status["warnings"].items.empty());
        CHECK((now == figures - 1 || (now == figures && code == -1)));
        CHECK(std::ssize(log_of(box)) == 2 + 100 - now);
        figures = now;
    }
    box.play({"note after"});
    check_journal_matches(box);
    box.play({"undo " + std::to_string(1 + 100 - figures)});
    box.expect("status u", "figures=100");
}

TEST_CASE("Forty commands at once all count, and readers among them see a whole battle") {
    Sandbox box;
    box.play({"new adf", "add u side=union figures=100"});
    std::vector<Child> children;
    for (int i = 0; i < 40; ++i) {
        children.emplace_back(box, Strings{"hit", "u", "1"});
        if (i % 5 == 0) children.emplace_back(box, Strings{"log"});
    }
    for (const Child& child : children) CHECK(child.wait() == 0);
    box.expect("status u", "figures=60");
    const Strings log = log_of(box);
    REQUIRE(log.size() == 42);
    for (std::size_t i = 2; i < log.size(); ++i) CHECK(log[i] == std::to_string(i + 1) + " hit u 1");
    check_journal_matches(box);
}

}  // namespace referee::test
