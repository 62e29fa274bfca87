#include <cstdlib>
#include <regex>

#include "rules/playgrounds.h"
#include "store/saved.h"

// A referee who types anything, forces much of it and edits the battle file cannot crash or spoil a game.
// For a long run: REFEREE_COMMANDS=1000000 build/tests/rules_tests "Careless*"
namespace referee::test {
namespace {

constexpr int lines_in_a_game = 100;

class CarelessReferee {
public:
    CarelessReferee(const Playground& ground, unsigned seed) : ground_(ground), random_(seed) {
        set_up(box_, ground, static_cast<int>(seed));
    }

    // Returns how many of the lines were carried out.
    int play_game() {
        int played = 0;
        for (int i = 0; i < lines_in_a_game; ++i) {
            if (one_in(15)) edit_by_hand();
            const std::string line = any_line();
            story_ += line + "\n";
            const Output output = box_.run(line);
            played += output.code == 0 ? 1 : 0;
            // Each command opens the battle, so a spoilt one shows as the next command's exit code.
            if (output.code != 0 && output.code != 2 && output.code != 3) FAIL(story_ << output.err);
        }
        INFO(story_);
        box_.play({"note end"});
        const std::string state = state_of(box_);
        box_.write(battle_name, "");
        const Output recovered = box_.run("recover");
        REQUIRE(recovered.code == 0);
        CHECK_FALSE(recovered.says("cannot be opened"));
        CHECK(state_of(box_) == state);
        return played;
    }

private:
    bool one_in(unsigned n) { return random_() % n == 0; }

    std::string game_line() {
        std::string pattern = ground_.commands[random_() % ground_.commands.size()];
        // Lists are where one unit's objection can hide another's.
        if (const auto at = pattern.find_first_of("ABU"); at < pattern.find('{') && one_in(3))
            pattern.replace(at, 1, "{U+U|A+A|B+B|red|blue|all}");
        return with_units(ground_, pattern, random_);
    }

    std::string any_line() {
        static const Strings upsets{"set U {away|away|no-away|no-away|hidden|no-hidden}",
                                    "set {red|blue} no-away", "set U side={red|blue}", "hit U {1|30}",
                                    "{undo|undo 3|redo|do all|skip|status U|report}"};
        std::string line = game_line();
        if (one_in(4)) line = with_units(ground_, upsets[random_() % upsets.size()], random_);
        if (one_in(150)) line = with_units(ground_, "remove U", random_);
        if (one_in(12)) {
            const auto last = box_.result("log")["entries"].items.back()["entry"].integer();
            line = fmt::format("amend {} {}", last - static_cast<int>(random_() % 6), line);
        }
        return one_in(2) && line.find("--force") == std::string::npos ? line + " --force" : line;
    }

    // Changes one of the units' numbers. If the file is then refused, he puts it back.
    void edit_by_hand() {
        static const std::regex number("\n([a-z_]+) = ([0-9]+)(?=\n)");
        const std::string before = box_.read(battle_name);
        const auto place = [&](std::string_view text) {
            return before.begin() +
                   static_cast<std::ptrdiff_t>(std::min(before.find(text), before.rfind("\n[end]")));
        };
        const std::vector<std::smatch> found(
            std::sregex_iterator(place("\n[[unit]]"), place("\n[end]"), number), {});
        if (found.empty()) return;
        const std::smatch& field = found[random_() % found.size()];
        const std::string value = std::to_string(random_() % (std::stoul(field[2]) + 3));
        box_.write(battle_name, std::string(before.begin(), field[2].first) + value +
                                    std::string(field[2].second, before.end()));
        if (box_.run("status").code != 0) return box_.write(battle_name, before);
        story_ += fmt::format("# by hand, on line {}: {} = {}\n",
                              std::count(before.begin(), field[2].first, '\n') + 1, field.str(1), value);
    }

    const Playground& ground_;
    std::mt19937 random_;
    Sandbox box_;
    std::string story_;
};

unsigned from_environment(const char* name, unsigned otherwise) {
    const char* given = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
    return given != nullptr ? static_cast<unsigned>(std::stoul(given)) : otherwise;
}

}  // namespace

TEST_CASE("Careless play never crashes, and the battle always opens") {
    const unsigned games = from_environment("REFEREE_COMMANDS", 1200) / lines_in_a_game;
    const unsigned first = from_environment("REFEREE_FIRST_GAME", 1);
    unsigned played = 0;
    for (unsigned game = first; game < first + games; ++game) {
        const Playground& ground = playgrounds()[game % playgrounds().size()];
        CAPTURE(game, ground.rules, ground.house);
        played += static_cast<unsigned>(CarelessReferee(ground, game).play_game());
    }
    CHECK(played > games * lines_in_a_game / 4);
}

}  // namespace referee::test
