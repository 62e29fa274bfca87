// Whatever the manual, the README and --help show must work as shown.
#include "cli/sitting.h"
#include "docs/documents.h"
#include "support/catch.h"

namespace referee::test {
namespace {

// What an example of --help needs to have happened first, beyond the start of its game's scenario.
const std::map<std::string_view, std::vector<std::string_view>> help_preludes{
    {"fire --reactive", {"fire ayr1 dub1,hard 6 --dice 1,6"}},
    {"do", {"fire ayr1 dub1,hard 6 --dice 1,6"}},
    {"artillery land", {"artillery request ayr hill --mortar --dice 6", "end-turn"}},
    {"artillery hit", {"artillery request ayr hill --mortar --dice 6", "end-turn", "artillery land"}},
    {"airstrike arrive", {"rules set missions.air.delay 0", "airstrike request ayr --dice 6"}},
    {"airstrike hit",
     {"rules set missions.air.delay 0", "airstrike request ayr --dice 6", "airstrike arrive --dice 6,6"}},
    {"reorganize", {"set ayr1..2 figures=1"}},
    {"rally swords1", {"set swords1 shaken"}},
    {"rally c1", {"set c1 shaken"}},
    {"reform", {"set c1 disordered"}},
    {"why", {"fire ayr1 dub2 6"}},
    {"undo", {"fire ayr1 dub2 6"}},
    {"redo", {"fire ayr1 dub2 6", "undo"}},
    {"amend", {"fire ayr1 dub2 6"}},
    {"drop", {"fire ayr1 dub2 6"}},
};

std::string scenario_for(const Command& command) {
    if (command.name == "event" || command.name == "track") return "segu";
    const std::map<std::string_view, std::string> scenarios{
        {"africa", "retaliation"}, {"tsatf", "segu"}, {"adf", "adf-charge"}};
    for (const Ruleset* ruleset : catalogue().rulesets()) {
        if (contains(catalogue().commands(ruleset), &command)) return scenarios.at(ruleset->name);
    }
    return {};
}

void check_shown(Sandbox& sandbox, const Shown& shown) {
    const Output output = run_in_sh(sandbox, shown.text, shown.typed);
    INFO(shown.text << "\n" << output.out << output.err);
    CHECK(output.code == shown.code);
    // The shell exits 0 whatever its lines do, so their complaints are the only sign.
    if (!shown.typed.empty()) CHECK(output.err.empty());
    const Strings printed = split(output.out, '\n');
    for (const std::string& line : shown.output) {
        INFO("the document shows: " << line);
        CHECK(contains(printed, line));
    }
}

}  // namespace

TEST_CASE("examples are found in a document, with their input, output and exit codes") {
    const auto shown = shown_in(
        "$ prose\n```\n# a.toml\n$ kept\n```\n```console\n$ one  # exit 3\n> in\nout\n$ two\n```\n"
        "```\nnot run\n```\n");
    REQUIRE(shown.size() == 3);
    CHECK((shown[0].file == "a.toml" && shown[0].text == "# a.toml\n$ kept\n"));
    CHECK((shown[1].code == 3 && shown[1].typed == "in\n" && shown[1].output == Strings{"out"}));
    CHECK((shown[2].text == "two" && shown[2].code == 0 && shown[2].output.empty()));
}

TEST_CASE("each document's examples run in order, and exit and print as shown") {
    Strings documents = source_files("man", ".scd");
    documents.emplace_back("README.md");
    for (const std::string& document : documents) {
        Sandbox sandbox;
        const std::vector<Shown> all = shown_in(source_text(document));
        INFO(document);
        CHECK(!all.empty());
        for (const Shown& shown : all) {
            INFO("line " << shown.line);
            shown.file.empty() ? check_shown(sandbox, shown) : sandbox.write(shown.file, shown.text);
        }
    }
}

TEST_CASE("the README's links lead to files") {
    const std::string readme = source_text("README.md");
    for (auto at = readme.find("]("); at != std::string::npos; at = readme.find("](", at + 1)) {
        const std::string target = readme.substr(at + 2, readme.find(')', at) - at - 2);
        INFO(target);
        CHECK(std::filesystem::exists(source_path(target)));
    }
}

TEST_CASE("every example in --help runs") {
    for (const Command* command : catalogue().commands(nullptr)) {
        Sandbox sandbox;
        INFO(command->name);
        CHECK(sandbox.run("help " + std::string(command->name.substr(0, command->name.find(" --"))))
                  .says(command->example));
        sandbox.write("turn.txt", "fire ayr1 dub2 6\nend-turn\n");
        if (command->name != "new") sandbox.play({"new --seed 1 " + scenario_for(*command)});
        for (const auto& [start, lines] : help_preludes) {
            if (!command->example.starts_with(start)) continue;
            for (const std::string_view line : lines) sandbox.play({line});
        }
        const Output output = sandbox.run(command->example);
        INFO(command->example << "\n" << output.err);
        CHECK(output.code == 0);
    }
}

}  // namespace referee::test
