#include <thread>

#include "rules/transcript.h"
#include "support/process_posix.h"
#include "text/unicode.h"

namespace referee::test {
namespace {

constexpr std::string_view fresh_screen = "\033[H\033[J";

// The shell on a terminal, with no colour.
class Umpire {
public:
    explicit Umpire(const Sandbox& box) : shell(box, {"referee", "shell"}, {"NO_COLOR=1"}) {}

    // The lines of the next screen that ends in this prompt.
    Strings screen(std::string_view prompt = "> ") {
        shell.wait_for(fresh_screen);
        std::string text = shell.wait_for("\nturn ");
        shell.wait_for_prompt(prompt);
        std::erase(text, '\r');
        Strings lines = split(text, '\n');
        INFO(text);
        CHECK(lines.size() <= 24);
        CHECK(width(std::ranges::max(lines, {}, width)) <= 80);
        return lines;
    }
    Output after(std::string_view keys, std::string_view prompt = "> ") {
        shell.type(keys);
        return {0, join(screen(prompt), "\n"), {}};
    }

    Terminal shell;
};

// Gives up after a minute.
bool comes_true(FunctionRef<bool()> test) {
    for (int tries = 0; tries < 1200 && !test(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    return test();
}

}  // namespace

TEST_CASE("The turn's guide") {
    play_transcript("tests/cli/cases/guide.txt");
}

TEST_CASE("Its steps, and passing when there are none, lead through every game with no warning") {
    for (const char* scenario : {"retaliation", "segu", "adf-charge", "tollbridge-scenario.toml"}) {
        CAPTURE(scenario);
        Sandbox box;
        box.copy_in("examples/rulebooks");
        box.play({fmt::format("new {} --seed 1", scenario)});
        for (int lines = 0; lines < 100 && box.result("status")["turn"].integer() < 3; ++lines) {
            const Tree steps = box.result("todo")["steps"];
            const std::string line = steps.items.empty() ? "pass all" : steps.items.front().text();
            CAPTURE(line);
            CHECK(box.json(line)["warnings"].items.empty());
        }
        box.expect("status", "turn=3");
    }
}

TEST_CASE("Every shipped scenario fits 80 by 24, with all of its units") {
    for (const char* scenario :
         {"ferry", "wells", "retaliation", "ambush", "segu", "adf-charge", "piedmont", "mcpherson"}) {
        CAPTURE(scenario);
        Sandbox box;
        box.play({fmt::format("new {}", scenario)});
        CHECK(!Output{0, join(Umpire(box).screen(), "\n"), {}}.says("more in status"));
    }
}

TEST_CASE("A card is a letter, a move is a unit, and Enter takes the step that the screen names") {
    Sandbox box;
    box.play({"new segu --seed 1"});
    Umpire umpire(box);
    umpire.screen();
    CHECK(umpire.after("r\r").says("A red card: French to act"));
    // Neither of these is a step.
    umpire.after("\r");
    CHECK(umpire.after("fo\r").says("Enter: card"));
    umpire.after("\x03");
    umpire.after("# a comment\r");
    CHECK(umpire.after("\r").says("#4 The next card"));
    CHECK(umpire.after("nonsense\r").says("unknown command"));
    umpire.after("n\r", "fire> ");
    umpire.shell.type("amend 3\r");
    umpire.shell.wait_for("amend 3 move fort");
    umpire.after(",road\r");
    CHECK(each(box.result("log")["entries"].items, [](const Tree& entry) { return entry["line"].text(); }) ==
          Strings{"new segu", "card red", "move fort,road", "card", "next"});
}

TEST_CASE("What to do on the table stays in sight, even for ten firers") {
    Sandbox box;
    box.play({"new adf --seed 1", "add u count=10 side=union figures=12",
              "add c count=10 side=confederate figures=20", "add far count=60 side=union",
              "set far1..60 soft"});
    Umpire umpire(box);
    umpire.screen();
    const Output screen = umpire.after("fire u1..10 c1..10 1 --each --total 12,12,12,12,12,12,12,12,12,12\r");
    for (int target = 1; target <= 10; ++target) CHECK(screen.says(fmt::format("figures from c{} ", target)));
}

TEST_CASE("A long reply has the window until the next line, which is then no step") {
    Sandbox box;
    box.play({"new segu"});
    Umpire umpire(box);
    umpire.screen();
    umpire.shell.type("status\r");
    umpire.shell.wait_for("\033[?1049l");
    umpire.shell.wait_for("Bambara traders");
    umpire.shell.wait_for_prompt("move> ");
    CHECK(umpire.after("\r").says("Enter: card"));
    box.expect("log", "entries.#=1");
    // It follows another terminal.
    box.play({"hit fort killed=2"});
    CHECK(Output{0, join(umpire.screen(), "\n"), {}}.says("fort 9/11"));
}

TEST_CASE("With --scroll or a dumb terminal nothing is drawn, and an empty line does nothing") {
    Sandbox box;
    box.play({"new segu"});
    for (const bool dumb : {false, true}) {
        Terminal shell(box, dumb ? Strings{"referee", "shell"} : Strings{"referee", "shell", "--scroll"},
                       {dumb ? "TERM=dumb" : "TERM=xterm"});
        shell.wait_for_prompt("move> ");
        shell.type("\rquit\r");
        CHECK(shell.finish() == 0);
        CHECK(shell.screen().find("\033[?1049") == std::string::npos);
    }
    box.expect("log", "entries.#=1");
}

TEST_CASE("The screen follows a resized window, and gives the terminal back however it ends", "[extra]") {
    Sandbox box;
    box.play({"new segu"});
    const auto tmux = [&](std::string_view line) {
        return run_shell(box, fmt::format("tmux -S socket {}", line));
    };
    const auto shows = [&](std::string_view text) {
        return comes_true([&] { return tmux("capture-pane -p").says(text); });
    };
    // The server is ended even if a check fails.
    const std::shared_ptr<void> ending(nullptr, [&](void*) { tmux("kill-server"); });
    REQUIRE(tmux("new -d -x 80 -y 24 'PS1=ready: sh -i' >/dev/null 2>&1").code == 0);
    int round = 0;
    for (const std::string_view line : {"shell", "watch"}) {
        for (const std::string_view signal : {"TERM", "HUP", "QUIT"}) {
            CAPTURE(line, signal);
            // libedit passes a signal on to its whole process group.
            box.write("start", fmt::format("trap : TERM HUP QUIT; stty -g >before; echo earlier{0}; sh -c "
                                           "'echo $$ >pid; exec referee {1}'\n"
                                           "stty -g >after; echo done{0}\n",
                                           ++round, line));
            tmux("resize-window -x 80 -y 24");
            tmux("send-keys 'sh start' Enter");
            REQUIRE(shows("1912): turn 1"));
            tmux("resize-window -x 50 -y 20");
            CHECK(shows("...: turn 1"));
            run_shell(box, fmt::format("kill -{} $(cat pid)", signal));
            REQUIRE(shows(fmt::format("done{}", round)));
            CHECK(tmux("capture-pane -p -S -").says(fmt::format("earlier{}", round)));
            CHECK(tmux("display -p '#{alternate_on}'").output == "0\n");
            CHECK(box.read("after") == box.read("before"));
        }
    }
}

TEST_CASE("watch follows play, undo, a damaged file and a new battle, and changes nothing") {
    Sandbox box;
    box.play({"new segu"});
    Terminal watch(box, {"referee", "watch", "--side", "french"}, {"NO_COLOR=1"});
    watch.wait_for("11 hard");
    box.play({"hit fort killed=2"});
    watch.wait_for("9/11");
    box.play({"undo"});
    watch.wait_for("11 hard");
    box.write("battle.toml", "torn");
    watch.wait_for("cannot be opened");
    box.play({"new ferry --force"});
    watch.wait_for("squad1");
    const auto before = box.files();
    watch.type("\x03");
    CHECK(watch.finish() == 0);
    CHECK(watch.screen().ends_with("\033[?1049l"));
    CHECK(watch.screen().find("rifles") == std::string::npos);
    CHECK((box.files() == before));
}

TEST_CASE("Tab offers units that may act, enemies with their strength, and a target's situation") {
    Sandbox box;
    box.play({"new segu", "fire fort swords1 20 --hits 1 --cards ok"});
    const auto offered = [&](const std::string& line) {
        return split_any(box.run_words({"completion", "--line=referee " + line}).out, "\n");
    };
    CHECK(contains(offered("fire "), "patrol"));
    for (const char* unable : {"fort", "swords1", "chasseurs"}) CHECK(!contains(offered("fire "), unable));
    CHECK(offered("fire fo") == Strings{"fort"});
    CHECK(contains(offered("fire patrol "), "swords1"));
    CHECK(!contains(offered("fire patrol "), "mg"));
    CHECK(contains(offered("fire patrol swords1,"), "swords1,hard"));
    CHECK(offered("fire patrol swords1,").size() < 12);
    Terminal shell(box, {"referee", "shell", "--scroll"});
    shell.wait_for_prompt("> ");
    shell.type("ch swords2 mg 6 --de\t");
    shell.wait_for("clare");
    shell.type(
        "\x15"
        "fire patrol swords\t");
    shell.wait_for("swords1(20)  swords2(21)");
}

TEST_CASE("help is one screen in a battle, and two outside one") {
    const auto lines = [](const Output& output) { return std::ranges::count(output.out, '\n'); };
    const Output outside = Sandbox().run("--help");
    CHECK(lines(outside) <= 48);
    const Output all = Sandbox().run("help all");
    for (const Command* command : catalogue().commands()) {
        CHECK(contains(split_any(outside.out, " \n"), command->first_word()));
        CHECK(all.says(command->example.substr(0, command->example.find(" --"))));
    }
    for (const char* scenario : {"retaliation", "segu", "adf-charge"}) {
        Sandbox box;
        box.play({fmt::format("new {}", scenario)});
        CHECK(lines(box.run("help")) <= 23);
        CHECK(box.run("help").says("morale"));
        CHECK(!box.run("help").says("simulate"));
    }
}

}  // namespace referee::test
