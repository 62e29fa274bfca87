#pragma once

#include <sys/types.h>

#include <string>

#include "support/sandbox.h"

namespace referee::test {

// A real program on a pseudo-terminal, 80 columns wide, in a UTF-8 locale, with referee on its PATH.
class Terminal {
public:
    // `settings` are NAME=VALUE, for the environment.
    Terminal(const Sandbox& box, const Strings& command, const Strings& settings = {});
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    void type(std::string_view keys) const;
    // Reads up to and including some text, and returns what it read. The test fails if it never comes.
    std::string wait_for(std::string_view text);
    // The same, and then waits until a line editor is taking keys, which it starts to do after its prompt.
    void wait_for_prompt(std::string_view text);
    // Reads to the end, and returns the exit code.
    int finish();
    // Everything that has been read.
    [[nodiscard]] const std::string& screen() const { return screen_; }

private:
    bool read_more();

    int master_ = -1;
    pid_t child_ = -1;
    std::string screen_;
    std::size_t seen_ = 0;
};

struct Finished {
    int code;
    std::string output;  // both streams

    [[nodiscard]] bool says(std::string_view text) const { return Output{code, output, {}}.says(text); }
};

// A line for /bin/sh, with referee on its PATH and no terminal.
Finished run_shell(const Sandbox& box, const std::string& line);

}  // namespace referee::test
