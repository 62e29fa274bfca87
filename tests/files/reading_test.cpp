#include "files/saving.h"

namespace referee::test {
namespace {

const std::string clean_scenario = R"(rules = "africa"
title = "L’armée"
[house.fire.modifiers]
hard = -3
[house.weapons.small-arms]
die = "d10"
[[unit]]
id = "lt"
side = "rebels"
type = "lieutenant"
[[unit]]
id = "rebel"
count = 3
name = "Légion"
side = "rebels"
training = "militia"
weapon = "small-arms"
leader = "lt"
radio = true
)";

const std::string clean_house = R"(rules = "africa"
# L’armée
[weapons.small-arms]
close = 8.5
[fire.modifiers]
hard = -3
[fire.range]
close = 2
)";

using Retypings = std::vector<std::pair<std::string, std::string>>;

// The text saved in each way, and with each piece typed in another way.
Retypings variants_of(const std::string& text, const Retypings& retypings) {
    Retypings variants = ways_to_save(text);
    for (const auto& [from, to] : retypings) {
        std::string retyped = text;
        variants.emplace_back(to, retyped.replace(text.rfind(from), from.size(), to));
    }
    return variants;
}

}  // namespace

TEST_CASE("A scenario gives the same battle however it was saved or typed") {
    Sandbox box;
    box.write("clean.toml", clean_scenario);
    const std::string expected = battle_after(box, "new clean.toml --seed 1");
    for (const char* line : {"title = \"L’armée\"", "id = \"rebel3\"", "name = \"Légion\"", "value = -3"})
        CHECK(expected.find(line) != std::string::npos);
    const Retypings retypings{{"rules = \"africa\"", "RULES='Africa'"},
                              {"[[unit]]", "[[ Unit ]]"},
                              {"[house.weapons.small-arms]", "[House . Weapons . Small Arms]"},
                              {"training = \"militia\"", "Training = \" MILITIA \""},
                              {"\"small-arms\"", "\"Small Arms\""},
                              {"\"small-arms\"", "\"small_arms\""},
                              {"leader = \"lt\"", "leader = \"LT\""},
                              {"side = \"rebels\"", "side = \"Rebels\""},
                              {"count = 3", "count = \"3\""},
                              {"count = 3", "count = 03"},
                              {"count = 3", "count = 3.0"},
                              {"count = 3", "count\u00A0=\u00A03"},
                              {"-3", "\u22123"},
                              {"-3", "-03"},
                              {"true", "True"},
                              {"true", "\"yes\""}};
    for (const auto& [how, bytes] : variants_of(clean_scenario, retypings)) {
        CAPTURE(how);
        box.write("my games/l'été 1.toml", bytes);
        box.play({"check \"my games/l'été 1.toml\""});
        CHECK(battle_after(box, "new \"my games/l'été 1.toml\" --seed 1") == expected);
    }
}

TEST_CASE("A house file gives the same ruling however it was saved or typed") {
    Sandbox box;
    const Retypings retypings{{"8.5", "\"8.5\""},
                              {"8.5", "\"8,5\""},
                              {"-3", "\"-3\""},
                              {"= 2", "= +02"},
                              {"hard", "\"Hard\""},
                              {"small-arms", "Small_Arms"},
                              {"[fire.range]", "[Fire.Range]"}};
    for (const auto& [how, bytes] : variants_of(clean_house, retypings)) {
        CAPTURE(how);
        box.write("club rules.toml", bytes);
        // 7, +2 for close range and -3 for hard cover.
        box.expect("-r africa fire regular militia,hard 8.5 --dice 7,2 --house 'club rules.toml'",
                   "band=close attack=6");
    }
}

TEST_CASE("A script plays the same however it was saved or typed") {
    const std::string script =
        "new adf --seed 1\nadd u side=union name=\"L’armée du Nord\"\nrepeat 2\nhit u 1\nend\n";
    Sandbox box;
    box.write("clean.txt", script);
    const std::string expected = battle_after(box, "run clean.txt");
    for (const char* line : {"name = \"L’armée du Nord\"", "figures = 6"})
        CHECK(expected.find(line) != std::string::npos);
    const Retypings retypings{{"\"L’armée du Nord\"", "“L’armée du Nord”"},
                              {"\"L’armée du Nord\"", "L’armée\\ du\\ Nord"},
                              {"repeat 2\nhit u 1\nend", "Repeat 02\nHIT U 1\nEND"},
                              {"hit u 1", "referee hit\u00A0u\t'1'  # a comment"}};
    for (const auto& [how, bytes] : variants_of(script, retypings)) {
        CAPTURE(how);
        box.write("turn one.txt", bytes);
        CHECK(battle_after(box, "run 'turn one.txt'") == expected);
    }
}

TEST_CASE("What cannot be read for certain is named, at its line") {
    const Retypings slips{{"close = 8,5", "decimal comma"},
                          {"die = “d10”", "curly quote"},
                          {"die = \"d10”", "curly quote"},
                          {"die = d10", "needs quotes"},
                          {"die = \"d10", "closing"},
                          {"close = 0x10", "decimal number"},
                          {"close = nan", "nan"},
                          {"close = 1996-05-01", "date"},
                          {"close: 8", "in place of the colon"},
                          {"```", "delete this line"}};
    Sandbox box;
    for (const auto& [line, cause] : slips) {
        box.write("h.toml", "rules = \"africa\"\n[weapons.small-arms]\n" + line + "\n");
        for (const std::string& mention : {std::string("h.toml:3:"), cause})
            box.refuses("new africa --house h.toml", 2, mention);
    }
    const Retypings files{
        {"", "must begin with rules"},
        {"rules = \"africa\"\n[fire.range]\nclose = 1\nCLOSE = 2\n", "h.toml:4: 'close' is given twice"},
        {"rules = \"africa\"\n[fire.range]\nclose = 1\n[Fire.range]\nclose = 2\n",
         "h.toml:5: 'close' is given twice"},
        {"rules = \"adf\"\n", "for adf, not africa"},
        {std::string("PK\3\4\0\0", 6), "not a text file"},
        {"\xFF\xFEr", "half a character"}};
    for (const auto& [bytes, cause] : files) {
        box.write("h.toml", bytes);
        box.refuses("new africa --house h.toml", 2, cause);
    }
    for (const char* line : {"new ./", "new africa --house .", "run .", "check .", "run missing.txt"})
        box.refuses(line, 2, "cannot read");
}

TEST_CASE("Awkward text survives the battle file and the journal") {
    const Strings texts{"O'Brien's \"own\"",
                        "a\\b\\",
                        "'''\"\"\"",
                        "#1 = [x], {y}",
                        "Élite 軍 🎲",
                        "tab\there",
                        "two\n[end]\nchecksum = \"0\"\njournal = \"1:2:3\"",
                        "cr\rlf\r\n.",
                        "\x1B[2J\x7F\u009B\u202E.",
                        "010",
                        "true",
                        "{} %s"};
    Sandbox box;
    box.play({"new adf-charge"});
    for (const std::string& text : texts) {
        CAPTURE(text);
        CHECK(box.run_words({"set", "u1", "name=" + text}).code == 0);
        const Tree status = box.json("status u1");
        CHECK(status["result"]["name"].text() == text);
        CHECK(status["warnings"].items.empty());
        box.write("battle.toml", "");
        box.play({"recover"});
        CHECK(box.result("status u1")["name"].text() == text);
    }
}

TEST_CASE("Control characters never reach the terminal raw") {
    Sandbox box;
    const std::string raw = "a\x1B[2J\a\b\u009B\u202Ez";
    box.write("s.toml", replaced(R"(rules = "adf"
title = "@"
briefing = "@"
side = [{ id = "union", name = "@", briefing = "@" }]
unit = [{ id = "u", side = "union", name = "@" }]
event = [{ id = "e", about = "@", throw = "d6", bands = ["1-6 @"] }]
victory = [{ side = "union", about = "@", when = ["turn>1"] }]
)",
                                 "@", R"(a\u001B[2J\u0007\b\u009B\u202Ez)"));
    box.write("bad.toml", "rules = \"adf\"\n" + raw + " = 1\n");
    box.write("s.txt", "note " + raw + "\nstatus u\n");
    const std::vector<std::pair<std::string, int>> lines{{"new s.toml", 0},
                                                         {"note " + raw, 0},
                                                         {"why", 0},
                                                         {"event e", 0},
                                                         {"end-turn", 0},
                                                         {"status", 0},
                                                         {"status u", 0},
                                                         {"status --briefing", 0},
                                                         {"status u --get name", 0},
                                                         {"--json status", 0},
                                                         {"log", 0},
                                                         {"sheet", 0},
                                                         {"sheet --html", 0},
                                                         {"report", 0},
                                                         {"report --html", 0},
                                                         {"run s.txt", 0},
                                                         {"drop 2", 0},
                                                         {"set u name=x" + raw, 0},
                                                         {"undo", 0},
                                                         {"redo", 0},
                                                         {"check bad.toml", 1},
                                                         {"hit " + raw + " 1", 2},
                                                         {raw, 2},
                                                         {"run " + raw, 2},
                                                         {"status --state " + raw, 4}};
    for (const auto& [line, code] : lines) {
        const Output output = box.run(line);
        CAPTURE(line, output.err);
        CHECK(output.code == code);
        for (const char* control : {"\x1B", "\a", "\b", "\u009B", "\u202E"})
            CHECK((output.out + output.err).find(control) == std::string::npos);
    }
    CHECK(box.run("log").says("a\\x1b[2J"));
}

}  // namespace referee::test
