#include "support/catch.h"
#include "support/process_posix.h"

namespace referee::test {

TEST_CASE("Output that cannot be written is exit 4") {
    Sandbox box;
    box.play({"new retaliation"});
    for (const char* line : {"referee sheet --html >/dev/full", "ulimit -f 1; referee sheet --html >cut.html",
                             "referee status >&-", "echo status | referee shell >/dev/full"}) {
        CAPTURE(line);
        const Finished finished = run_shell(box, line);
        CHECK(finished.code == 4);
        CHECK(finished.says("the output could not be written"));
    }
}

TEST_CASE("A command that was saved exits 0 and says so, whatever becomes of its output") {
    Sandbox box;
    box.play({"new adf", "add u side=union figures=20"});
    int figures = 20;
    // The last has a pipe whose reader has surely gone.
    for (const char* line : {"referee hit u 1 >/dev/full", "referee hit u 1 >&-",
                             "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; referee hit u 1 >&4"}) {
        CAPTURE(line);
        const Finished finished = run_shell(box, line);
        CHECK(finished.code == 0);
        CHECK(finished.says("the command was saved"));
        box.expect("status u", fmt::format("figures={}", --figures));
    }
    CHECK(run_shell(box, "referee hit u 1 <&- >&- 2>&-").code == 0);
    box.play({"check battle.toml"});
}

TEST_CASE("note takes one line of its input, however long, and leaves the rest") {
    Sandbox box;
    box.play({"new adf"});
    const std::string line(9000, 'x');
    box.write("lines", line + "\nsecond\n");
    CHECK(run_shell(box,
                    "(referee note; referee note) <lines && printf 'a\\nb\\n' | (referee note; referee note)")
              .code == 0);
    box.expect("log",
               "entries.1.line='note " + line + "' entries.2.line='note second' entries.4.line='note b'");
    CHECK(run_shell(box, "sed 's/^/note /' lines | referee shell").code == 0);
    box.expect("log", "entries.#=7 entries.6.line='note second'");
    box.write("huge", std::string(5'000'000, 'x'));
    const Finished huge = run_shell(box, "cat huge | referee note");
    CHECK(huge.code == 2);
    CHECK(huge.says("4 MB"));
}

TEST_CASE("A file whose name is not UTF-8 opens, and other words are still read as text") {
    Sandbox box;
    box.write("caf\xE9.toml", "rules = \"adf\"\n[[unit]]\nid = \"u\"\nside = \"union\"\n");
    box.write("r\xE8gles.toml", "rules = \"adf\"\nregiments.figures = 12\n");
    box.write("tour\xE9.txt", "hit u 1\n");
    for (Strings words : {Strings{"new", "caf\xE9.toml", "--house", "r\xE8gles.toml"},
                          {"run", "tour\xE9.txt"},
                          {"note", "d\xE9j\xE0"},
                          {"check", "f\xEAte.toml"}}) {
        words.emplace_back("--state=f\xEAte.toml");
        const Output output = box.run_words(words);
        INFO(words.front() << output.err);
        CHECK(output.code == 0);
    }
    CHECK(box.run_words({"status", "u", "--get", "figures", "--state", "f\xEAte.toml"}).out == "11\n");
    CHECK(box.run_words({"log", "--json", "--state", "f\xEAte.toml"}).says("d\\u00e9j\\u00e0"));
}

TEST_CASE("A relative XDG path is ignored") {
    Sandbox box;
    box.write("near/referee/adf.toml", "rules = \"adf\"\nregiments.figures = 11\n");
    box.write(".config/referee/adf.toml", "rules = \"adf\"\nregiments.figures = 12\n");
    CHECK(run_shell(box, "XDG_CONFIG_HOME=near referee -r adf rules get regiments.figures --get value")
              .output == "12\n");
}

}  // namespace referee::test
