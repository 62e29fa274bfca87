#include "support/catch.h"
#include "support/process.h"
#include "support/sandbox.h"

namespace referee::test {
namespace {

// A unit whose id a careless script would run.
void start_awkward_battle(Sandbox& box) {
    box.write("club.toml", "rules = \"africa\"\n[fire.modifiers]\nsmoke = { value = -1, on = \"target\" }\n");
    box.play({"new retaliation --house club.toml", "add 'zed$(touch ran)' side=ayr"});
}

}  // namespace

TEST_CASE("completion offers what fits the place") {
    Sandbox box;
    start_awkward_battle(box);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"gre", "grenade"},
        {"charge", ""},
        {"artillery l", "land"},
        {"fire ayr1 dub", "dub-lt dub1 dub2 dub3 dub4 dub5 dububle"},
        {"fire ayr1 dub1,sm", "dub1,small-arms dub1,smg dub1,smoke"},
        {"fire ayr1,smo", ""},
        {"fire ayr1+hm", "ayr1+hmg"},
        {"fire ayr1 dub1 ex", "extreme"},
        {"odds fire hm", "hmg"},
        {"amend 2 fire hm", "hmg"},
        {"set dub1 cover=h", "cover=hard"},
        {"order ayr1 ayr2 att", "attack"},
        {"status --side d", "dububle"},
        {"status --br", "--briefing"},
        {"-r ts", "tsatf"},
        {"-r tsatf fire 10,hotch", "10,hotchkiss"},
        {"rules get fire.modifiers.sm", "fire.modifiers.smoke"},
        {"new pie", "piedmont"},
        {"check cl", "club.toml"}};
    for (const auto& [line, offered] : cases) {
        INFO(line);
        CHECK(join(split_any(box.run_words({"completion", "--line=referee " + line}).out, "\n"), " ") ==
              offered);
    }
}

TEST_CASE("bash and zsh complete from the roster, and never run a name") {
    const std::vector<Strings> shells{{"bash", "--norc", "--noprofile"}, {"zsh", "-f"}};
    for (const Strings& shell : shells) {
        Sandbox box;
        start_awkward_battle(box);
        Terminal terminal(box, shell, {"PS1=ready% "});
        terminal.wait_for_prompt("ready");
        if (shell[0] == "zsh") terminal.type("autoload -U compinit; compinit -u -D; ");
        terminal.type(fmt::format("source <(referee completion {}); echo load$?\r", shell[0]));
        terminal.wait_for("load0");
        terminal.wait_for_prompt("ready");
        terminal.type("referee fire ze\tdub1,smo\t6 --dice 5,2; echo end$?\r");
        terminal.wait_for("end0");
        terminal.wait_for_prompt("ready");
        terminal.type("referee set dub2 cover=h\t; echo end$?\r");
        terminal.wait_for("end0");
        box.expect("status", "units.dub1.hits=3 units.dub2.cover=hard");
        CHECK(!std::filesystem::exists(box.folder() / "ran"));
    }
}

TEST_CASE("fish completes from the roster") {
    Sandbox box;
    start_awkward_battle(box);
    const auto offered = [&](std::string_view line) {
        return run_shell(
                   box,
                   fmt::format("fish --no-config -c 'referee completion fish | source; complete -C \"{}\"'",
                               line))
            .output;
    };
    CHECK(offered("referee fire ayr1 dub1,smo") == "dub1,smoke\n");
    CHECK(offered("referee fire ze") == "zed$(touch ran)\n");
    CHECK(!std::filesystem::exists(box.folder() / "ran"));
}

}  // namespace referee::test
