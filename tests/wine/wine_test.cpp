// The program in the Windows zip, under Wine and beside this system's. `run` prepares both.
#include <cstdlib>

#include "support/catch.h"
#include "support/process_posix.h"
#include "text/words.h"

namespace referee::test {
namespace {

// The zip, unpacked where the path has a space and letters of more than one code page.
std::string unpacked(std::string_view name) {
    static const Sandbox home;
    static const bool done = [] {
        const char* zip = std::getenv("REFEREE_ZIP");
        REQUIRE(zip != nullptr);
        return run_shell(home, fmt::format("unzip -q {} && mv referee-* 'клуб 兵'", quote_words({zip})))
                   .code == 0;
    }();
    REQUIRE(done);
    return home.path("клуб 兵") / name;
}

std::string on_windows(std::string_view line) {
    return fmt::format("wine {} {}", quote_words({unpacked("referee.exe")}), line);
}

std::string output_of(const Sandbox& box, const std::string& line) {
    const Finished finished = run_shell(box, line);
    INFO(line << "\n" << finished.output);
    REQUIRE(finished.code == 0);
    return finished.output;
}

}  // namespace

TEST_CASE(
    "the zip has a program that needs only Windows and libcsv, their licences, the examples, and a manual "
    "whose links work") {
    const Sandbox box;
    CHECK(output_of(box, fmt::format(
                             "x86_64-w64-mingw32-objdump -p {} | sed -n 's/.*DLL Name: //p' | LC_ALL=C sort",
                             quote_words({unpacked("referee.exe")}))) ==
          "KERNEL32.dll\nSHELL32.dll\nbcrypt.dll\nlibcsv.dll\nmsvcrt.dll\n");
    for (const char* file : {"LGPL-2.1.txt", "libcsv-source/libcsv.c", "libcli11.txt", "libstemmer.txt"})
        CHECK(std::filesystem::exists(unpacked("licences") + "/" + file));
    output_of(box, on_windows("check " + quote_words({unpacked("examples/scenarios/mcpherson.toml")})));
    const Strings links = split_any(
        output_of(box, fmt::format(R"(cat {}/*.html | grep -o 'href="[^#"]*"' | sort -u | cut -d'"' -f2)",
                                   quote_words({unpacked("manual")}))),
        "\n");
    CHECK(contains(links, "referee-tutorial.7.html"));
    for (const std::string& link : links) {
        CAPTURE(link);
        CHECK(std::filesystem::exists(unpacked("manual/" + link)));
    }
}

TEST_CASE("a battle that changes systems at every command ends, byte for byte, as one that never did") {
    const Strings lines{"new segu --seed 7",
                        "card",
                        "move swords1",
                        "fire fort swords1 20",
                        "note Où est le chef? 兵",
                        "charge swords2 patrol 6 --declare",
                        "fire patrol swords2 4",
                        "undo",
                        "redo",
                        "do all",
                        "amend 4 fire fort swords1 12 --force",
                        "end-turn",
                        "fire rifles1 fort 20",
                        "log",
                        "report"};
    Sandbox linux_only;
    const std::array<Sandbox, 2> mixed;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        CAPTURE(lines[i]);
        const std::string expected = output_of(linux_only, "LC_ALL=C.UTF-8 referee " + lines[i]);
        CHECK(output_of(mixed.at(i % 2), on_windows(lines[i])) == expected);
        CHECK(output_of(mixed.at(1 - (i % 2)), "LC_ALL=C.UTF-8 referee " + lines[i]) == expected);
    }
    for (const Sandbox& box : mixed) {
        for (const char* name : {"battle.toml", "battle.toml.journal"})
            CHECK(box.read(name) == linux_only.read(name));
    }
}

TEST_CASE("a seeded simulation gives the same answer on both systems, on any number of threads") {
    const Sandbox box;
    for (const std::string& game :
         Strings{"mcpherson", "retaliation", "wells",
                 "segu " + quote_words({unpacked("examples/simulations/tsatf.txt")})}) {
        const std::string line = fmt::format("simulate {} --runs 36 --seed 3", game);
        const std::string expected = output_of(box, "LC_ALL=C.UTF-8 referee " + line);
        for (const char* threads : {" --threads 1", " --threads 4"})
            CHECK(output_of(box, on_windows(line + threads)) == expected);
    }
}

TEST_CASE("the user's own house file is under APPDATA, and a script may come by a pipe") {
    Sandbox box;
    box.write("Zoë 兵/referee/africa.toml", "rules = \"africa\"\n[fire.modifiers]\nhard = -5\n");
    for (const char* file : {"referee.exe", "libcsv.dll"})
        std::filesystem::copy(unpacked(file), box.folder());
    // Wine sets APPDATA itself, so it is changed from inside.
    CHECK(output_of(box,
                    "wine cmd /c 'set APPDATA=Zoë 兵&& referee.exe -r africa rules get fire.modifiers.hard "
                    "--get value'") == "-5\n");
    output_of(box, R"(printf 'new adf-charge\r\nhit u1 2\r\n' | )" + on_windows("run -"));
    output_of(box, R"(printf 'hit u1 1\r\nnote é\r\n' | )" + on_windows("shell"));
    box.expect("log", "entries.#=4 entries.3.line='note é'");
    CHECK(run_shell(box, on_windows("hit u9 1")).code == 2);
}

TEST_CASE(
    "with a window of its own it opens the shell, which has Tab, history, colour and the players' dice") {
    Sandbox box;
    box.play({"new retaliation", "add Élan side=dububle"});
    Terminal shell(box, {"wine", unpacked("referee.exe")});
    const auto enter = [&](std::string_view keys, std::string_view answer) {
        shell.wait_for_prompt("command>");
        shell.type(keys);
        return shell.wait_for(answer);
    };
    shell.wait_for("battle.toml");
    CHECK(enter("fir\tel\t hm\t,har\t 6 --dic\t7,2\r", "hits").find("\x1b[1m") != std::string::npos);
    enter("note 兵\r", "#4");
    enter("\x1b[A\r", "#5");
    enter("status tru\t\t", "truck4");
    enter("1 --get no-such-key\r", "no-such-key");
    shell.wait_for("referee:");
    enter("fire ayr1 dub2 6 --dice ask\r", "roll)");
    shell.type("7 2\r");
    shell.wait_for("hits");
    // Only the screen has the guide under an edit.
    enter("set club3 player=Ann\r", "Or: next");
    enter("\x04", "\n");
    CHECK(shell.finish() == 0);
    box.expect("log", "entries.#=7 entries.3.line='note 兵' entries.4.line='note 兵'");
    box.expect("status", "units.hmg.hits=4 units.dub2.hits=6");
}

TEST_CASE("called bare from a command prompt, it gives its first steps and no shell") {
    const Sandbox box;
    for (const char* file : {"referee.exe", "libcsv.dll"})
        std::filesystem::copy(unpacked(file), box.folder());
    Terminal prompt(box, {"wine", "cmd", "/c", "referee.exe"});
    prompt.wait_for("argument");
    CHECK(prompt.finish() == 0);
}

}  // namespace referee::test
