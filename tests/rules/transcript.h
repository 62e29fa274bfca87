#pragma once

#include <algorithm>
#include <fstream>
#include <vector>

#include "support/catch.h"
#include "support/sandbox.h"

// A transcript is a text file of commands, each with what the rules say it must give:
//
//     ## A title            starts a case, in an empty folder
//     # A comment           usually the arithmetic
//     with -r adf           put before each later command of the case; a bare `with` ends that
//     file house.toml       writes the `| ` lines that follow
//     copy examples/x       brings in the files of a folder of the source
//     COMMAND               must succeed
//     COMMAND => hits=4 killed=false     tests of its result, as for --expect
//     COMMAND => exit 3 [TEXT]           is refused, mentions the text and changes no file
//     COMMAND => says TEXT               succeeds, and prints the text; `omits TEXT` is the opposite
//     COMMAND << 3 | ok lw               is asked for just these answers; `=> says` and `=> omits` may follow
namespace referee::test {

struct TranscriptCase {
    std::string title;
    Strings lines;
};

inline void check_transcript_line(Sandbox& box, const std::string& command, const std::string& wanted) {
    const std::size_t blank = std::min(wanted.find(' '), wanted.size());
    const std::string verb = wanted.substr(0, blank);
    const std::string rest(trim(std::string_view(wanted).substr(blank)));
    if (verb == "exit") return box.refuses(command, rest.at(0) - '0', trim(std::string_view(rest).substr(1)));
    if (verb != "says" && verb != "omits") return box.expect(command, wanted);
    const std::size_t asked = command.find(" <<");
    const Output output = asked == std::string::npos
                              ? box.run(command)
                              : box.converse(command.substr(0, asked), split(command.substr(asked + 3), '|'));
    INFO(command << " => " << wanted << "\n" << output.out << output.err);
    CHECK(output.code == 0);
    CHECK(output.says(rest) == (verb == "says"));
}

inline void play_transcript_case(const Strings& lines) {
    Sandbox box;
    std::string prefix;
    std::string file;
    for (const std::string& line : lines) {
        const std::size_t arrow = line.find(" => ");
        if (line == "with" || line.starts_with("with ")) {
            prefix = line.substr(4) + " ";
        } else if (line.starts_with("copy ")) {
            box.copy_in(line.substr(5));
        } else if (line.starts_with("file ")) {
            file = line.substr(5);
            box.write(file, "");
        } else if (line.starts_with("| ")) {
            box.write(file, box.read(file) + line.substr(2) + "\n");
        } else if (arrow == std::string::npos && line.find(" <<") != std::string::npos) {
            check_transcript_line(box, prefix + line, "says");
        } else if (arrow == std::string::npos) {
            box.play({prefix + line});
        } else {
            check_transcript_line(box, prefix + line.substr(0, arrow), line.substr(arrow + 4));
        }
    }
}

// Each case of the file is a section of the calling test.
inline void play_transcript(std::string_view path) {
    std::vector<TranscriptCase> cases;
    std::ifstream in(source_path(path));
    for (std::string line; std::getline(in, line);) {
        if (line.starts_with("## ")) cases.push_back({line.substr(3), {}});
        if (!line.empty() && !line.starts_with('#')) cases.at(cases.size() - 1).lines.push_back(line);
    }
    REQUIRE(!cases.empty());
    for (const TranscriptCase& each_case : cases) {
        SECTION(each_case.title) {
            play_transcript_case(each_case.lines);
        }
    }
}

}  // namespace referee::test
