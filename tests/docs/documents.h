#pragma once

#include "support/sandbox.h"

namespace referee::test {

// A file of the source tree, which must not be empty.
std::string source_text(std::string_view relative);
// The files of a source folder that end in `extension`, as paths from the top of the tree.
Strings source_files(std::string_view folder, std::string_view extension);

// Runs a line with /bin/sh in the sandbox, with the built program first on the path.
Output run_in_sh(Sandbox& sandbox, const std::string& line, std::string_view typed = {});

// What a document shows between ``` lines. A block that opens with "# NAME.EXT" is a file. In any other,
// "$ " begins a command, which exits 0 unless it ends with "# exit N"; "> " begins a line typed into that
// command; and the lines that follow are lines of its output.
struct Shown {
    int line = 0;
    std::string file{};  // if it is a file, its name
    std::string text{};  // the file's content, or the command
    std::string typed{};
    Strings output{};
    int code = 0;
};
std::vector<Shown> shown_in(std::string_view document);

}  // namespace referee::test
