#include <set>

#include "support/catch.h"
#include "support/process_posix.h"
#include "support/sandbox.h"
#include "text/unicode.h"

namespace referee::test {

TEST_CASE("what the program prints fits 80 columns") {
    for (const std::string scenario : {"retaliation", "ambush", "segu", "adf-charge", "piedmont"}) {
        Sandbox box;
        for (const std::string& line :
             Strings{"new", "--help", "help fire", "new " + scenario, "status", "status --briefing", "sheet",
                     "report", "rules", "rules fire", "rules weapons", "rules gaps", "log",
                     "new africa --template"}) {
            const Output output = box.run(line);
            const Strings lines = split(output.out, '\n');
            INFO(line << "\n" << output.out);
            CHECK(lines.size() > 1);
            CHECK(width(std::ranges::max(lines, {}, width)) <= 80);
        }
    }
}

TEST_CASE("status groups by command, draws damage, and aligns accented and wide names") {
    Sandbox box;
    box.play({"new africa", "add 部隊 side=a", "add Légion side=a", "add boss side=a lieutenant",
              "add plain side=a leader=boss", "hit plain 4"});
    std::set<int> columns;
    for (const std::string& line : split(box.run("status").out, '\n')) {
        if (line.find("●") != std::string::npos) columns.insert(width(line.substr(0, line.find("●"))));
    }
    CHECK(columns.size() == 1);
    CHECK(width("部隊") == 4);
    CHECK(box.run("status").out.find("\n    plain  ●◐○  2/3") != std::string::npos);
}

TEST_CASE("outside UTF-8 locales the text is plain ASCII") {
    Sandbox box;
    box.play({"new tsatf", "add legion side=a name=Légion figures=3 wounded=1"});
    const std::string text =
        run_shell(box, "export LC_ALL=C; referee status; referee sheet; referee odds roll d6").output;
    CHECK(is_ascii(text));
    CHECK(text.find("##+  3/3  Legion") != std::string::npos);
}

TEST_CASE("colour is for terminals, and never under NO_COLOR") {
    Sandbox box;
    box.play({"new retaliation"});
    const auto coloured = [&](const Strings& settings) {
        Terminal terminal(box, {"referee", "status"}, settings);
        CHECK(terminal.finish() == 0);
        return terminal.screen().find('\033') != std::string::npos;
    };
    CHECK(coloured({}));
    CHECK(!coloured({"NO_COLOR=1"}));
    CHECK(run_shell(box, "referee status").output.find('\033') == std::string::npos);
}

TEST_CASE("a melee shows each round's pairs, with their modifiers added") {
    Sandbox box;
    const Output melee = box.run("-r tsatf melee 2,leaders=0 1 --dice 4,3,2,5,6,1");
    CHECK(melee.says("round 1 2 v 6 (wounded) round 2 6 v 2 (killed)"));
}

TEST_CASE("help lists each word once, and only where it means something") {
    Sandbox box;
    CHECK(box.run("-r adf charge --help").says("attackers support= uphill flank rear officer= lead"));
    CHECK(!box.run("-r adf morale --help").says("lead"));
    CHECK(!box.run("-r tsatf morale --help").says("road"));
    CHECK(!box.run("-r africa artillery land --help").says("artillery hit"));
    box.write("battle.toml", "garbled");
    CHECK(box.run("--help").code == 0);
}

TEST_CASE("With no battle, the bare command is one screen, and each of its examples works") {
    Sandbox box;
    const Strings lines = split(box.run("").out, '\n');
    CHECK(lines.size() <= 24);
    int tried = 0;
    for (const std::string& line : lines) {
        if (!line.starts_with("  referee ") || line.starts_with("  referee shell")) continue;
        box.play({line.substr(10, line.find("  ", 10) - 10)});
        ++tried;
    }
    CHECK(tried >= 5);
    CHECK(Sandbox().run("--help").says("charge-impact"));
    CHECK(Sandbox().run("help").says("charge-impact"));
}

}  // namespace referee::test
