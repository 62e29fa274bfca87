#include "support/catch.h"
#include "support/process_posix.h"
#include "support/sandbox.h"
#include "text/words.h"

namespace referee::test {
namespace {

void must_run(const Sandbox& box, const std::string& line) {
    const Finished finished = run_shell(box, line);
    INFO(line << "\n" << finished.output);
    REQUIRE(finished.code == 0);
}

void check_installation(const Sandbox& box, const std::filesystem::path& prefix) {
    CAPTURE(prefix);
    const std::string program = quote_words({prefix / "bin/referee"});
    must_run(box, fmt::format(
                      "{0} new segu --force && {0} hit fort killed=2 && {0} status fort --expect figures=9",
                      program));
    for (const std::string_view file :
         {"share/man/man1/referee.1", "share/man/man5/referee-scenario.5", "share/man/man7/referee-adf.7",
          "share/bash-completion/completions/referee", "share/fish/vendor_completions.d/referee.fish"}) {
        CAPTURE(file);
        CHECK((std::filesystem::exists(prefix / file) ||
               std::filesystem::exists((prefix / file).concat(".gz"))));
    }
    must_run(box, fmt::format("ls {}/share/zsh/*/_referee", quote_words({prefix})));
}

const std::string build_folder = quote_words({std::filesystem::path(REFEREE_BINARY).parent_path()});

}  // namespace

TEST_CASE("an installed program plays a battle, away from the source") {
    const Sandbox box;
    must_run(box, fmt::format("cmake --install {} --prefix \"$PWD/local\"", build_folder));
    check_installation(box, box.folder() / "local");
}

TEST_CASE("no package is made with libcsv linked into its program", "[extra]") {
    const Sandbox box;
    const Finished cpack =
        run_shell(box, fmt::format("cpack --config {}/CPackConfig.cmake -G TGZ -B \"$PWD\"", build_folder));
    CHECK(cpack.code != 0);
    CHECK(cpack.output.find("against its licence") != std::string::npos);
}

TEST_CASE("so does the one in the .deb, in which lintian finds no error", "[extra]") {
    const Sandbox box;
    must_run(box, fmt::format("cpack --config {}/CPackConfig.cmake -G DEB -B \"$PWD\"", build_folder));
    must_run(box,
             "dpkg-deb --extract referee_*.deb deb && dpkg-deb --field referee_*.deb Depends | grep libcsv");
    check_installation(box, box.folder() / "deb/usr");
    must_run(box, "file deb/usr/bin/referee | grep 'pie executable'");
    for (const char* library : {"libcli11", "libfmt", "libtomlplusplus", "nlohmann-json3"})
        must_run(box,
                 fmt::format(
                     "grep -i 'permission is hereby\\|redistribution' deb/usr/share/doc/referee/{}.copyright",
                     library));
    must_run(box, "lintian --fail-on error referee_*.deb");
}

TEST_CASE("the build refuses an include from a folder that is not allowed") {
    Sandbox box;
    const auto passes = [&](std::string_view line) {
        box.write("rule.cpp", line);
        return run_shell(box, "cmake -DFOLDER=rules/adf '-DUSES=text;battle' -DFILES=rule.cpp -P " +
                                  quote_words({source_path("src/check_includes.cmake")}))
                   .code == 0;
    };
    CHECK(passes("#include <vector>\n#include \"battle/battle.h\"\n#include \"rules/adf/rules.h\"\n"));
    for (const std::string_view line :
         {"#include \"store/journal.h\"", "#include <store/journal.h>", "#include <unistd.h>",
          "#include <filesystem>", "#include \"rules/africa/stand.h\"", "#include \"../africa/stand.h\""}) {
        CHECK(!passes(line));
    }
}

TEST_CASE("only platform asks the preprocessor which system this is") {
    const Sandbox box;
    const std::string search = "grep -rlE '^ *# *(if|elif).*(WIN|APPLE|linux|unix|MINGW|F_FULLFSYNC)' ";
    CHECK(run_shell(box, fmt::format("cd {} && {} .", quote_words({source_path("src")}), search)).output ==
          "./platform/disk_posix.cpp\n");
}

TEST_CASE("apt is asked what it calls Catch2") {
    Sandbox box;
    const auto wanted = [&](std::string_view policy, std::string_view installed) {
        box.write("try",
                  fmt::format(
                      "apt-cache() {{ echo '{}'; }}; dpkg-query() {{ [[ $4 == '{}' ]] && echo installed; }}\n"
                      "source {}; missing_packages \"${{test_packages[0]}}\"",
                      policy, installed, quote_words({source_path("tests/setup.sh")})));
        return run_shell(box, "bash try").output;
    };
    CHECK(wanted("", "") == "catch2 ");
    CHECK(wanted("  Candidate: (none)", "") == "catch2 ");
    CHECK(wanted("", "catch2").empty());
    CHECK(wanted("  Candidate: 3.7.1-0.5", "catch2") == "libcatch2-dev ");
    CHECK(wanted("", "libcatch2-dev").empty());
}

}  // namespace referee::test
