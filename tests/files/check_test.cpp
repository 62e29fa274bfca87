#include "base/error.h"
#include "support/catch.h"
#include "support/sandbox.h"

namespace referee::test {
namespace {

// Each faulty line ends in "#! " and some words of the message that it must draw. No other line may draw one.
void check_marked_problems(const std::string& text) {
    Sandbox box;
    box.write("my file.toml", text);
    const Output output = box.run("check 'my file.toml'");
    INFO(output.err);
    CHECK(output.code == 1);
    const std::string report = join(split_any(output.err, " \n"), " ");
    const Strings lines = split(text, '\n');
    for (std::size_t i = 0; i < lines.size(); ++i) {
        CAPTURE(lines[i]);
        const std::size_t mark = lines[i].find("#! ");
        const std::size_t at = report.find("my file.toml:" + std::to_string(i + 1) + ":");
        CHECK((at != std::string::npos) == (mark != std::string::npos));
        if (mark == std::string::npos || at == std::string::npos) continue;
        const std::string message = report.substr(at, report.find("my file.toml:", at + 1) - at);
        CHECK(message.find(lines[i].substr(mark + 3)) != std::string::npos);
    }
}

}  // namespace

TEST_CASE("A key of one kind of record is an unknown key in a kind that lacks it") {
    for (const char* key :
         {"phase = 'attack'", "throw = 'd6'", "after = 'd6'", "gunfire = 'red'", "least = 1"}) {
        check_marked_problems(fmt::format(R"(rules = "africa"
[[side]]
id = "red"
{0}  #! unknown key
[[unit]]
id = "a"
side = "red"
[[victory]]
side = "red"
when = "turn > 1"
{0}  #! unknown key
)",
                                          key));
    }
}

TEST_CASE("check finds every problem of a scenario in one pass") {
    check_marked_problems(R"(rules = "africa"
titel = "Bridge"          #! did you mean title?
turn = "soon"             #! whole number
[house.fire.modifiers]
hrad = -3                 #! did you mean hard?
[[unit]]
id = "rifles"
side = "red"
traning = "militia"       #! did you mean training?
leader = "bos"            #! did you mean boss?
[[unit]]
id = "boss"
side = "red"
type = "leader"
aboard = "truk"           #! did you mean truck?
radio = 7                 #! true or false
[[unit]]
id = "Rifles"             #! used twice
side = "red"
[[unit]]
id = "truck"
side = "red"
type = "truck"
training = "milita"       #! did you mean militia?
[[unit]]                  #! lacks its side
id = "stray"
[[unit]]
id = "first"
side = "red"
type = "lieutenant"
leader = "second"         #! cycle
[[unit]]
id = "second"
side = "red"
type = "lieutenant"
leader = "first"          #! cycle
[[event]]
id = "rain"
throw = "d6"
bands = ["1-2 Dry.", "4-6 Wet."]   #! leaves out 3
[[event]]
id = "wind"
throw = "d6"
bands = ["1-4 Calm.", "4-6 Gale."] #! overlap
[[event]]
id = "snow"
throw = "d6"
happens = "7"             #! impossible on d6
[[event]]
id = "fog"
throw = "2d"              #! not a dice expression
happens = "2"
[[timer]]
id = "relief"
after = "d1"              #! at least 2
units = ["nobody"]        #! unknown unit
[[victory]]
side = "rde"              #! did you mean red?
when = ["trun>3"]         #! did you mean turn?
)");
}

TEST_CASE("check finds every problem of a house file in one pass") {
    check_marked_problems(R"(rules = "adf"
[outcomes.driven-back]
lost-by = "6-8"           #! leaves out 5
[outcomes.rout]
lost-by = "8+"            #! overlap
[rally]
always-passes = "often"   #! whole number
alway-passes = 12         #! did you mean always-passes?
)");
    check_marked_problems(R"(rules = "africa"
[weapons.small-arms]
die = "d0"                #! impossible die
long = 2                  #! overlap
)");
}

TEST_CASE("check finds every slip of typing in one pass") {
    check_marked_problems(R"(rules = "africa"
title = “Bridge”          #! curly
[[unit]]
id = rebel                #! needs quotes
side: "red"               #! colon
hits = 1,5                #! decimal comma
)");
}

TEST_CASE("check passes sound files of each sort, and goes on past a bad one") {
    Sandbox box;
    box.play({"new segu"});
    box.write("house.toml", "rules = \"adf\"\nrally.always-passes = 11\n");
    box.write("scenario.toml", box.read(source_path("examples/scenarios/ambush.toml")));
    box.write("bad.toml", "rules = \"afrika\"\n");
    box.expect("check battle.toml house.toml scenario.toml", "ok=true");
    const Output output = box.run("check bad.toml battle.toml house.toml scenario.toml");
    CHECK(output.code == 1);
    for (const char* text :
         {"bad.toml:1: unknown ruleset", "a sound battle", "a sound house file", "a sound scenario"})
        CHECK(output.says(text));
}

TEST_CASE("Problems alike but for their file are both kept") {
    Problems problems;
    for (const char* file : {"a.toml", "b.toml", "a.toml"}) problems.add({Symbol(file), 2}, "unknown key");
    CHECK(problems.in_order().size() == 2);
}

}  // namespace referee::test
