// Every file in examples/ is played or checked.
#include "docs/documents.h"
#include "rules/transcript.h"
#include "support/catch.h"
#include "text/words.h"

namespace referee::test {
namespace {

std::string example_path(std::string_view relative) {
    return quote_words({source_path(relative).string()});
}

// The commands that an example's opening comment tells the reader to type.
Strings suggested_commands(const std::string& example) {
    constexpr std::string_view lead = "#     referee ";
    Strings commands;
    for (const std::string& line : split(source_text(example), '\n')) {
        if (line.starts_with(lead)) commands.push_back(line.substr(lead.size()));
    }
    REQUIRE(!commands.empty());
    return commands;
}

void copy_example(Sandbox& sandbox, const std::string& example) {
    sandbox.write(std::filesystem::path(example).filename(), source_text(example));
}

// There must be one for each game, and no other that would go unplayed.
Strings one_for_each_game(const std::string& folder, const std::string& extension) {
    Strings wanted;
    for (const Ruleset* ruleset : catalogue().rulesets()) {
        if (!ruleset->is_blank) wanted.push_back(folder + "/" + std::string(ruleset->name) + extension);
    }
    std::ranges::sort(wanted);
    CHECK(source_files(folder, extension) == wanted);
    return wanted;
}

}  // namespace

TEST_CASE("each walk-through plays two whole turns, the same every time") {
    for (const std::string& example : one_for_each_game("examples/walkthroughs", ".txt")) {
        Sandbox sandbox;
        INFO(example);
        sandbox.play({"run " + example_path(example), "run --state again.toml " + example_path(example)});
        sandbox.expect("status", "turn>=3");
        CHECK(sandbox.read("battle.toml") == sandbox.read("again.toml"));
    }
}

TEST_CASE("each house file is sound, and its suggested commands need it") {
    for (const std::string& example : one_for_each_game("examples/house", ".toml")) {
        Sandbox sandbox;
        INFO(example);
        copy_example(sandbox, example);
        sandbox.play({"check " + example_path(example)});
        const Strings commands = suggested_commands(example);
        for (const std::string& command : commands) sandbox.play({command});
        sandbox.play({commands.front().substr(0, commands.front().find(" --house")) + " --force"});
        sandbox.refuses(commands.back(), 2);
    }
}

TEST_CASE("each rulebook is sound, and its suggested commands work") {
    for (const std::string& example : source_files("examples/rulebooks", ".toml")) {
        Sandbox sandbox;
        INFO(example);
        sandbox.copy_in("examples/rulebooks");
        sandbox.play({"check " + example_path(example)});
        if (example.ends_with("scenario.toml")) continue;
        for (const std::string& command : suggested_commands(example)) sandbox.play({command});
    }
}

TEST_CASE("the scripted simulation is a real contest") {
    const std::string example = "examples/simulations/tsatf.txt";
    REQUIRE(source_files("examples/simulations", ".txt") == Strings{example});
    Sandbox sandbox;
    copy_example(sandbox, example);
    sandbox.expect(suggested_commands(example).front() + " --runs 300 --seed 1",
                   "winner.p.french>=0.3 winner.p.tukulor>=0.3");
}

TEST_CASE("each scenario is sound, with no warning") {
    for (const std::string& example : source_files("examples/scenarios", ".toml")) {
        Sandbox sandbox;
        const Output output = sandbox.run("check " + example_path(example));
        INFO(example << "\n" << output.out << output.err);
        CHECK(output.code == 0);
        CHECK(!output.says("warning"));
    }
}

TEST_CASE("the scenarios' own events, brigades, arrivals and points") {
    play_transcript("tests/docs/cases/scenarios.txt");
}

TEST_CASE("the sweep takes ten lines, and shows that an early relief helps the French") {
    CHECK(std::ranges::count(source_text("examples/sweep.sh"), '\n') <= 10);
    Sandbox sandbox;
    const std::string sweep = "RUNS=100 " + example_path("examples/sweep.sh");
    const Output output = run_in_sh(
        sandbox,
        sweep +
            " --expect 'cases.#=5' --expect cases.0.values.due=2 --expect cases.4.values.due=6"
            " --expect 'cases.0.sides.tukulor.figures_lost.mean > cases.4.sides.tukulor.figures_lost.mean'");
    INFO(output.out << output.err);
    CHECK(output.code == 0);
    CHECK(output.says("due french tukulor"));
    CHECK(run_in_sh(sandbox, "REFEREE=false " + sweep).code == 1);
}

TEST_CASE("the shell scripts pass on what is shipped, and fail on a spoiled scenario") {
    REQUIRE(source_files("examples", ".sh") ==
            Strings{"examples/check-balance.sh", "examples/check-scenario.sh", "examples/sweep.sh"});
    Sandbox sandbox;
    const std::string shipped = source_text("examples/scenarios/retaliation.toml");
    sandbox.write("same.toml", shipped);
    // Nothing can hit a stand in hard cover, so the Ayr cannot win.
    sandbox.write("bunker.toml", shipped + "\n[house.fire.modifiers]\nhard = -20\n");
    // No rifle reaches 900".
    sandbox.write("far.txt", "fire ayr1 dub1 900\nend-turn\n");
    const std::string scenario = example_path("examples/check-scenario.sh");
    const std::string balance = "RUNS=100 " + example_path("examples/check-balance.sh");
    const std::string script = " " + example_path("examples/simulations/tsatf.txt");
    const std::vector<std::pair<std::string, int>> cases{
        {scenario, 0},
        {scenario + " same.toml", 0},
        {scenario + " bunker.toml", 1},
        {scenario + " missing.toml", 2},
        {"REFEREE=false " + scenario, 1},
        {balance + " retaliation ayr 10 90", 0},
        {balance + " segu" + script + " french 10 90", 0},
        {balance + " bunker.toml ayr", 1},
        {balance + " bunker.toml dububle", 1},
        {balance + " retaliation far.txt ayr 0 100", 1},
        {balance + " retaliation nobody", 2},
        {balance, 2},
    };
    for (const auto& [line, code] : cases) {
        const Output output = run_in_sh(sandbox, line);
        INFO(line << "\n" << output.out << output.err);
        CHECK(output.code == code);
    }
    CHECK(!std::filesystem::exists(sandbox.folder() / "battle.toml"));
}

}  // namespace referee::test
