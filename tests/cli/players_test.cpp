#include "rules/transcript.h"
#include "support/process_posix.h"

namespace referee::test {

TEST_CASE("The players throw, and the referee answers") {
    play_transcript("tests/cli/cases/players.txt");
}

TEST_CASE("Nothing is asked in a script, with a seed, or when the line has its own dice") {
    Sandbox box;
    box.play({"new retaliation", "players dice"});
    box.write("shot.txt", "fire ayr2 dub2 6\n");
    for (const char* line : {"run shot.txt", "fire ayr1 dub1 6 --seed 1", "fire ayr3 dub3 6 --dice _"})
        CHECK(box.converse(line, {}).code == 0);
}

TEST_CASE("A throw that cannot fail is not asked for") {
    Sandbox box;
    box.play({"new adf-charge", "players dice"});
    CHECK(box.converse("morale u1,-5", {}).says("cannot fail"));
}

TEST_CASE("A question that is never answered changes nothing") {
    Sandbox box;
    box.play({"new segu", "players both"});
    const auto before = box.files();
    CHECK(box.converse("fire fort swords1 20", {"3"}).code == 2);
    CHECK((box.files() == before));
}

TEST_CASE("The shell takes --dice ask, but does not ask again for an amended entry") {
    Sandbox box;
    box.play({"new retaliation"});
    CHECK(
        box.run("shell --dice ask", "status\nfire ayr1 dub1 6\n7 2\namend 2 fire ayr1 dub2,hard 6\n").code ==
        0);
    box.expect("status", "units.dub1.hits=0 units.dub2.hits=4");
    box.refuses("shell --dice 3", 2, "--dice ask");
}

TEST_CASE("In a real terminal a volley is its line and one number") {
    Sandbox box;
    box.play({"new segu", "players dice"});
    Terminal shell(box, {"referee", "shell"});
    shell.wait_for_prompt("> ");
    shell.type("fi fort swords1 20\r");
    shell.wait_for("Hits?");
    shell.type("3\r");
    shell.wait_for("3 hits.");
    shell.wait_for_prompt("> ");
    shell.type("\x04");
    CHECK(shell.finish() == 0);
}

}  // namespace referee::test
