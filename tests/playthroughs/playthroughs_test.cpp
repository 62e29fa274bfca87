// Seeded games, recorded from the program itself by `record`. They catch change, not error: the tests whose
// answers come from the rules are in the other folders.
#include <fmt/format.h>

#include <cmath>

#include "support/catch.h"
#include "support/sandbox.h"
#include "text/json.h"

namespace referee::test {
namespace {

// Where two documents first differ; empty if they do not. The last digits of a chance depend on the
// processor.
std::string first_difference(const Tree& recorded, const Tree& now, const std::string& path) {
    const bool near = recorded.value().is_number() && now.value().is_number() &&
                      std::abs(recorded.number() - now.number()) < 1e-9;
    if (near || recorded == now) return {};
    if (recorded.items.empty() || each(recorded.items, &Tree::key) != each(now.items, &Tree::key))
        return fmt::format("{} was {}\nand is now {}", path, to_json(recorded), to_json(now));
    for (std::size_t i = 0; i < now.items.size(); ++i) {
        const std::string step = now.is_array() ? std::to_string(i) : now.items[i].key;
        std::string found = first_difference(recorded.items[i], now.items[i], path + "." + step);
        if (!found.empty()) return found;
    }
    return {};
}

void play_through(const std::string& game) {
    Sandbox box;
    std::filesystem::copy(source_path("tests/playthroughs/files"), box.folder());
    const Strings lines = split_any(box.read(source_path("tests/playthroughs/" + game + ".txt")), "\n");
    REQUIRE(lines.size() > 600);
    for (std::size_t i = 0; i < lines.size(); i += 2) {
        const Output output = box.run("--json " + lines[i].substr(2));
        const std::string& recorded = lines.at(i + 1);
        INFO(game << ".txt:" << i + 1 << ": " << lines[i] << "\n" << output.err);
        REQUIRE(output.code == recorded.at(0) - '0');
        if (output.code != 0) continue;
        const std::string difference =
            first_difference(from_json(recorded.substr(2)).value(), from_json(output.out).value(), "json");
        INFO(difference);
        REQUIRE(difference.empty());
    }
}

}  // namespace

TEST_CASE("Modern Africa plays as it was recorded") {
    play_through("africa");
}
TEST_CASE("The Sword and the Flame plays as it was recorded") {
    play_through("tsatf");
}
TEST_CASE("Across A Deadly Field plays as it was recorded") {
    play_through("adf");
}

}  // namespace referee::test
