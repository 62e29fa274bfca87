#include "support/catch.h"
#include "support/process_posix.h"
#include "support/sandbox.h"

namespace referee::test {
namespace {

// A unit whose id a careless script would run.
void start_awkward_battle(Sandbox& box) {
    box.write("club.toml", "rules = \"africa\"\n[fire.modifiers]\nsmoke = { value = -1, on = \"target\" }\n");
    box.play({"new retaliation --house club.toml", "add 'zed$(touch ran)' side=ayr"});
    box.write("my games/club.toml", box.read("club.toml"));
    std::filesystem::create_directory(box.path("bin"));
    std::filesystem::create_symlink(REFEREE_BINARY, box.path("bin/referee"));
}

void check_shell(const Strings& shell, std::string_view loading) {
    Sandbox box;
    start_awkward_battle(box);
    Terminal terminal(box, shell, {"PS1=ready% "});
    for (const std::string_view line : std::initializer_list<std::string_view>{
             loading, "referee fire ze\tdub1,smo\t6 --dice 5,2", "~/bin/referee set dub2 cover=h\t",
             "referee status --house=cl\t", "referee status --house=~/cl\t", "referee check ~/cl\t",
             "referee status --house=my\\ games/c\t"}) {
        CAPTURE(line);
        terminal.wait_for_prompt("ready");
        terminal.type(fmt::format("{}; echo status\\=$?.\r", line));
        terminal.wait_for("status=");
        CHECK(terminal.wait_for(".") == "0.");
    }
    box.expect("status", "units.dub1.hits=3 units.dub2.cover=hard");
    CHECK(!std::filesystem::exists(box.folder() / "ran"));
}

}  // namespace

TEST_CASE("completion offers what fits the place") {
    Sandbox box;
    start_awkward_battle(box);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"gre", "grenade"},
        {"charge", ""},
        {"artillery l", "land"},
        {"fire ayr1 dub", "dub-lt dub1 dub2 dub3 dub4 dub5"},
        {"fire ayr1 dub1,sm", "dub1,smoke"},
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
        {"check cl", "club.toml"},
        {"check ~/cl", "~/club.toml"},
        {"status --house=cl", "--house=club.toml"},
        {"status --side=d", "--side=dububle"},
        {"-r=ts", "-r=tsatf"}};
    for (const auto& [line, offered] : cases) {
        INFO(line);
        CHECK(join(split_any(box.run_words({"completion", "--line=referee " + line}).out, "\n"), " ") ==
              offered);
    }
}

TEST_CASE("bash completes from the roster, and never runs a name") {
    check_shell({"bash", "--norc", "--noprofile"}, "eval \"$(referee completion bash)\"");
}

TEST_CASE("so does zsh", "[extra]") {
    check_shell({"zsh", "-f"}, "autoload -U compinit; compinit -u -D; eval \"$(referee completion zsh)\"");
}

TEST_CASE("so does PowerShell", "[extra]") {
    Sandbox box;
    start_awkward_battle(box);
    if (run_shell(box, "command -v pwsh").code != 0) {
        WARN("not tested: there is no pwsh");
        return;
    }
    box.play({"add Élan side=ayr"});
    // Each line is completed at its end, and printed.
    box.write("try.ps1", R"(
        referee completion powershell | Out-String | Invoke-Expression
        foreach ($line in 'referee status ze', 'referee status el', '~/bin/referee set dub2 cover=h',
                          'referee fire -d 5,2 --need ayr1 dub1,hard,smo', 'referee status --house=cl', 'referee fire ayr1 dub1,smok') {
            $tab = TabExpansion2 $line $line.Length
            $line.Substring(0, $tab.ReplacementIndex) + $tab.CompletionMatches[0].CompletionText
        }
        referee fire 'zed$(touch ran)' dub1,smoke 6 --dice 5,2 --get hits)");
    CHECK(run_shell(box,
                    "POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off pwsh -NoProfile -File try.ps1")
              .output ==
          "referee status 'zed$(touch ran)'\nreferee status Élan\n~/bin/referee set dub2 cover=hard\n"
          "referee fire -d 5,2 --need ayr1 dub1,hard,smoke\nreferee status --house=club.toml\nreferee fire "
          "ayr1 dub1,smoke\n3\n");
    CHECK(!std::filesystem::exists(box.folder() / "ran"));
}

TEST_CASE("so does fish", "[extra]") {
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
    CHECK(offered("~/bin/referee status --house=cl") == "--house=club.toml\n");
    CHECK(offered("referee check ~/cl") == "~/club.toml\n");
    CHECK(offered("referee fire ze") == "zed$(touch ran)\n");
    CHECK(!std::filesystem::exists(box.folder() / "ran"));
}

}  // namespace referee::test
