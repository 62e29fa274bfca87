#include "support/catch.h"
#include "support/process_posix.h"
#include "support/sandbox.h"

namespace referee::test {

TEST_CASE("the shell takes prefixes, shows what is owed, and sees another terminal's changes") {
    Sandbox box;
    box.play({"new retaliation"});
    Terminal shell(box, {"referee", "shell", "--scroll"});
    shell.wait_for_prompt("turn 1 command> ");
    shell.type("fi ayr1 dub2 6\" -d 7,2\r");
    shell.wait_for("6 hits");
    shell.wait_for_prompt("turn 1 command> ");
    box.play({"hit dub1 9"});
    shell.type("\r");
    shell.wait_for_prompt("turn 1 command, 4 owed> ");
    shell.type("note O'Brien's 6\" rule -- see #4\r");
    shell.wait_for_prompt("owed> ");
    shell.type("\x04");
    CHECK(shell.finish() == 0);
    box.expect("status dub2", "hits=6");
    CHECK(box.run("log").says("O'Brien's 6\" rule -- see #4"));
}

TEST_CASE("a typo or Ctrl-C does the shell no harm, and its history lasts") {
    Sandbox box;
    box.play({"new retaliation"});
    {
        Terminal shell(box, {"referee", "shell", "--scroll"});
        shell.wait_for_prompt("> ");
        shell.type("fier ayr1 dub1 6\r");
        shell.wait_for("did you mean fire?");
        shell.wait_for_prompt("> ");
        shell.type("remove all");
        shell.wait_for("remove all");
        shell.type("\x03");
        shell.wait_for_prompt("> ");
        shell.type("hit dub1 1\r");
        shell.wait_for("1 hit.");
        shell.wait_for_prompt("> ");
        shell.type("\x04");
        CHECK(shell.finish() == 0);
    }
    Terminal again(box, {"referee", "shell", "--scroll"});
    again.wait_for_prompt("> ");
    again.type("\x1b[A\r");
    again.wait_for("1 hit.");
    box.expect("status", "units.#=24 units.dub1.hits=2");
}

TEST_CASE("two open shells keep each other's history, in a private folder") {
    namespace fs = std::filesystem;
    Sandbox box;
    Terminal one(box, {"referee", "shell"});
    Terminal other(box, {"referee", "shell"});
    one.wait_for_prompt("> ");
    other.wait_for_prompt("> ");
    for (const auto& [shell, line] :
         {std::pair(&one, "roll d4\r"), {&other, "roll d6\r"}, {&one, "roll d8\r"}}) {
        shell->type(line);
        shell->wait_for("\n");
        shell->wait_for_prompt("> ");
    }
    for (const char* die : {"d4", "d6", "d8"})
        CHECK(box.read("referee/history").find(die) != std::string::npos);
    CHECK(fs::status(box.path("referee")).permissions() == fs::perms::owner_all);
}

TEST_CASE("Tab completes commands, units, words and topics") {
    Sandbox box;
    box.play({"new retaliation", "add Élan side=dububle"});
    Terminal shell(box, {"referee", "shell", "--scroll"});
    shell.wait_for_prompt("> ");
    shell.type("fir\tel\t hm\t,har\t 6 --dic\t7,2\r");
    shell.wait_for("4 hits");
    shell.wait_for_prompt("> ");
    CHECK(box.run("log").says("fire Élan hmg,hard 6"));
    shell.type("status tru\t\t");
    shell.wait_for("truck1  truck2  truck3  truck4");
    shell.wait_for("status truck");
    shell.type("\x15rules weap\t\r");
    shell.wait_for("anti-tank-gun");
}

TEST_CASE("Tab completes a path, which the program can then open") {
    Sandbox box;
    box.write("my games/raid.toml", "rules = \"adf\"\n[[unit]]\nid = \"u\"\nside = \"union\"\n");
    Terminal shell(box, {"sh", "-c", "mkdir elsewhere; cd elsewhere; referee shell"});
    shell.wait_for_prompt("> ");
    shell.type("new ~/my\tra\t--state ~/battle.toml\r");
    shell.wait_for_prompt("referee> ");
    shell.type("check \"~/my g\t\t\r");
    shell.wait_for("a sound scenario");
    shell.wait_for_prompt("referee> ");
    shell.type("hit u 1 --state=~/batt\t\rquit\r");
    CHECK(shell.finish() == 0);
    CHECK(box.run("log").says("hit u 1"));
}

TEST_CASE("the shell's keys work whatever ~/.editrc chooses, and no key types rubbish") {
    for (const char* editrc : {"", "bind -e\n", "bind -v\n"}) {
        CAPTURE(editrc);
        Sandbox box;
        box.play({"new retaliation"});
        box.write(".editrc", editrc);
        Terminal shell(box, {"referee", "shell", "--scroll"});
        const auto enter = [&](std::string_view keys) {
            shell.wait_for_prompt("command> ");
            shell.type(keys);
            shell.wait_for("\n");
        };
        enter("remove all\x03");
        enter("not\tone\r");
        // Ctrl-Left twice, and Delete.
        enter("note two xthree four\x1b[1;5D\x1b[1;5D\x1b[3~\r");
        // Insert, F5, Shift-F1, F1 on Linux's console, and Shift-Tab.
        enter("note f\x1b[2~i\x1b[15~v\x1b[1;2P\x1b[[A\x1b[Ze\r");
        // PageUp.
        enter("\x1b[5~\r");
        enter("quit\r");
        CHECK(shell.finish() == 0);
        CHECK(each(box.result("log")["entries"].items,
                   [](const Tree& entry) { return entry["line"].text(); }) ==
              Strings{"new retaliation", "note one", "note 'two three four'", "note five", "note five"});
    }
}

TEST_CASE("the shell still prompts and completes when its output goes to tee") {
    for (const char* line : {"referee shell | tee log", "referee shell 2>&1 | tee log"}) {
        Sandbox box;
        box.play({"new retaliation"});
        Terminal shell(box, {"sh", "-c", line});
        shell.wait_for_prompt("turn 1 command> ");
        shell.type("fir\tayr1 dub2 6 -d 7,2\r");
        shell.wait_for("6 hits");
        shell.type("quit\r");
        CHECK(shell.finish() == 0);
        CHECK(box.read("log").find("6 hits") != std::string::npos);
        CHECK(box.read("log").find("command> ") == std::string::npos);
    }
}

TEST_CASE("on a terminal, missing dice are asked for, and the lock is free meanwhile") {
    Sandbox box;
    box.play({"new retaliation"});
    Terminal terminal(box, {"referee", "fire", "ayr1", "dub2,hard", "6", "--dice", "ask"});
    CHECK(terminal.wait_for("roll)").find("ayr1, attack: d8-1") != std::string::npos);
    box.play({"hit dub5 3"});
    terminal.type("9\r");
    terminal.wait_for("cannot show '9'");
    terminal.type("7\r");
    terminal.wait_for("dub2, defence: d6");
    terminal.type("2\r");
    CHECK(terminal.finish() == 0);
    box.expect("status", "units.dub2.hits=4 units.dub5.hits=3");

    Terminal too_few(box, {"referee", "morale", "dub1", "--dice", "6"});
    too_few.wait_for("dub1, morale: d6, needs 10 or less on all 2 dice");
    too_few.type("5\r");
    CHECK(too_few.finish() == 0);
    box.expect("status dub1", "state=fleeing");
}

TEST_CASE("cards are asked for too, and giving up changes nothing") {
    Sandbox box;
    box.play({"new segu"});
    const auto before = box.files();
    Terminal abandoned(box, {"referee", "hit", "fort", "2", "--cards", "ask"});
    abandoned.wait_for("draw 2 cards");
    abandoned.type("\x04");
    CHECK(abandoned.finish() == 2);
    CHECK((box.files() == before));
    CHECK(box.run("hit fort 2 --cards ask", "ok lw\n").code == 0);
    box.expect("status fort", "figures=10 wounded_leaders=1");
}

TEST_CASE("the shell reads a pipe, and carries on after an error") {
    Sandbox box;
    const Output output =
        box.run("shell", "new adf-charge\nnonsense\n# a comment\nreferee hit u1 2\nquit\nhit u1 2\n");
    CHECK(output.code == 0);
    CHECK(output.says("unknown command 'nonsense'"));
    box.expect("status u1", "figures=8");
}

TEST_CASE("the shell writes a page to a new file, and never over an old one") {
    Sandbox box;
    box.play({"new ferry"});
    const std::string battle = box.read("battle.toml");
    const Output output = box.run("shell",
                                  "sheet --players --html > 'my pages.html'\nstatus >battle.toml\n"
                                  "status nobody > none.txt\nshell > inner.txt\nstatus > no/folder.txt\n");
    CHECK(box.read("my pages.html") == box.run("sheet --players --html").out);
    CHECK(box.read("battle.toml") == battle);
    CHECK(output.says("there is already a file battle.toml"));
    CHECK(output.says("this is the shell already"));
    CHECK(output.says("no/folder.txt cannot be written"));
    CHECK(box.files().size() == 3);
    CHECK(box.run("shell", "note 3 > 2.txt\n").code == 0);
    CHECK(box.run("log").says("3 > 2.txt"));
}

TEST_CASE("the shell says where the battle is saved, and warns if that is inside a zip") {
    const Sandbox box;
    for (const std::string folder : {"games", "Temp1_referee.zip"}) {
        Terminal shell(box, {"referee", "shell", "--state", folder + "/battle.toml"});
        const Output greeting{0, shell.wait_for("referee> "), {}};
        CHECK(greeting.says("will be saved in"));
        CHECK(greeting.says("inside a zip") == folder.ends_with(".zip"));
    }
}

TEST_CASE("a simulation shows progress on a terminal, and stops cleanly on Ctrl-C") {
    Sandbox box;
    box.write("turn.txt", "fire ayr1 dub1 6\n");
    Terminal terminal(box, {"referee", "simulate", "retaliation", "turn.txt", "--runs", "1000000000"});
    terminal.wait_for("of 1000000000 runs");
    terminal.wait_for("of 1000000000 runs");
    terminal.type("\x03");
    terminal.wait_for("figures lost");
    terminal.wait_for("stopped after");
    CHECK(terminal.finish() == 130);
}

}  // namespace referee::test
