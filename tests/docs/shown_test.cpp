// Whatever the manual, the README and --help show must work as shown.
#include "docs/documents.h"
#include "support/catch.h"

namespace referee::test {
namespace {

// What an example of --help needs to have happened first, beyond the start of the battle.
const std::map<std::string_view, std::vector<std::string_view>> help_preludes{
    {"fire --reactive", {"fire red1 blue1,hard 6 --dice 1,6"}},
    {"do", {"fire red1 blue1,hard 6 --dice 1,6"}},
    {"skip", {"fire red1 blue1,hard 6 --dice 1,6"}},
    {"skip --owed", {"add chief side=blue lieutenant", "set blue1..4 leader=chief", "hit blue1 9"}},
    {"artillery land", {"artillery request red hill --mortar --dice 6", "end-turn"}},
    {"airstrike arrive", {"rules set missions.air.delay 0", "airstrike request red --dice 6"}},
    {"reorganize", {"set red1..2 figures=1"}},
    {"rally", {"set all shaken"}},
    {"reform", {"set blue1 disordered"}},
    {"why", {"fire red1 blue2 6"}},
    {"undo", {"fire red1 blue2 6"}},
    {"redo", {"fire red1 blue2 6", "undo"}},
    {"amend", {"fire red1 blue2 6"}},
    {"drop", {"fire red1 blue2 6"}},
};

// The scenario that the examples of --help speak of, in the first game that has the command.
std::string raid_for(const Command& command) {
    const Ruleset* owner = catalogue().owner_of(command);
    const Ruleset* ruleset = owner != nullptr ? owner : catalogue().rulesets().front();
    const std::string_view extras =
        R"(, { id = "boss", side = "red", type = "leader" }, { id = "lorry", side = "red", type = "truck" })";
    return fmt::format(R"(rules = "{}"
unit = [{{ id = "red", count = 3, side = "red" }}, {{ id = "blue", count = 4, side = "blue" }}{}]
event = [{{ id = "bridge", throw = "d6", happens = "6" }}]
counter = [{{ id = "supplies" }}]
)",
                       ruleset->name, ruleset->name == "africa" ? extras : "");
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
    for (const Command* command : catalogue().commands()) {
        Sandbox sandbox;
        INFO(command->name);
        CHECK(sandbox.run("help " + std::string(command->name.substr(0, command->name.find(" --"))))
                  .says(command->example));
        sandbox.write("turn.txt", "fire red1 blue2 6\nend-turn\n");
        sandbox.write("raid.toml", raid_for(*command));
        if (command->name != "new") sandbox.play({"new raid.toml --seed 1"});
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
