#include "files/saving.h"

namespace referee::test {

TEST_CASE("A script has comments, quoting and repeats, and is one step to undo") {
    Sandbox box;
    box.play({"new adf", "add u side=union figures=100"});
    box.write("turn.txt", R"(# Two lots of 3 and 10.

set u name="O'Brien's #1"   # a comment
repeat 2
    repeat 3
        hit u 1
    end
    hit u 10
    repeat 0
        hit u 50
    end
end
note It's 6" away
status u --expect figures=74 --expect figures<75
)");
    box.expect("run turn.txt", "commands=11 skipped=0");
    CHECK(box.result("status u")["name"].text() == "O'Brien's #1");
    box.expect("log", "entries.#=12");
    CHECK(box.run("log").says("It's 6\" away"));
    box.play({"undo"});
    box.expect("status u", "figures=100");
    box.play({"redo", "drop 7"});
    box.expect("status u", "figures=84");
}

TEST_CASE("A script that fails changes nothing, and gives the line and its exit code") {
    const std::vector<std::pair<std::string, int>> failures{{"status dub1 --expect hits=2", 1},
                                                            {"hit dub1 1 --expect hits=9", 1},
                                                            {"hit nobody 1", 2},
                                                            {"hit dub1 1 --frce", 2},
                                                            {"fire ayr1 dub1 6 --dice 7", 2},
                                                            {"fire ayr1 dub1 99", 3},
                                                            {"undo", 2},
                                                            {"redo", 2},
                                                            {"amend 2 note a", 2},
                                                            {"drop 2", 2},
                                                            {"run s.txt", 2},
                                                            {"end", 2},
                                                            {"repeat 2", 2},
                                                            {"repeat twice\nend", 2},
                                                            {"new adf --force", 2}};
    Sandbox box;
    box.play({"new retaliation"});
    for (const auto& [line, code] : failures) {
        CAPTURE(line);
        box.write("s.txt", "hit dub1 1\n# then\n" + line + "\nhit dub2 1\n");
        box.refuses("run s.txt", code, "s.txt:3:");
        if (code != 3) box.refuses("run s.txt --keep-going", code, "s.txt:3:");
    }
}

TEST_CASE("--keep-going skips only what the rules forbid, and --expect on run guards the whole") {
    Sandbox box;
    box.play({"new retaliation"});
    box.write("s.txt", "hit dub1 1\nrepeat 2\nfire ayr1 dub1 99\nend\nhit dub2 1\n");
    box.refuses("run s.txt --keep-going --expect skipped=0", 1, "skipped is 2");
    const Output output = box.run("run s.txt --keep-going");
    CHECK(output.code == 0);
    CHECK(output.says("s.txt:3: skipped"));
    box.expect("status", "units.dub1.hits=1 units.dub2.hits=1");
}

TEST_CASE("A script that starts a battle and then fails leaves none") {
    Sandbox box;
    box.write("s.txt", "new retaliation\nhit dub1 1\nhit nobody 1\n");
    box.refuses("run s.txt", 2, "s.txt:3:");
}

TEST_CASE("A script rolls the same dice as its lines typed one by one") {
    const Strings lines{"new segu --seed 5", "fire fort swords1 12", "melee swords2 patrol", "card",
                        "end-turn"};
    Sandbox box;
    box.write("s.txt", join(lines, "\n"));
    const std::string scripted = battle_after(box, "run s.txt");
    for (const std::string& line : lines) box.play({line});
    CHECK(battle_after(box, "status") == scripted);
}

}  // namespace referee::test
