#pragma once

#include "commands/catalogue.h"

namespace referee {

// Commands one to a line, with # comments and `repeat N` ... `end`, parsed once.
class Script {
public:
    struct Line {
        Place place;
        Invocation invocation;
    };

    // From decoded text. Every line's problems are reported together, before any line runs.
    Script(std::string_view text, Symbol name, const Catalogue& catalogue);

    // Each distinct command line.
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    // Calls `play` with the index of each line in turn, repeats and all, until it returns false.
    void play(FunctionRef<bool(std::size_t)> play) const;

private:
    struct Step {
        std::size_t line = 0;
        int times = 0;  // for a repeat, which has a body in place of a line
        std::vector<Step> body{};
    };
    static bool play_steps(const std::vector<Step>& steps, FunctionRef<bool(std::size_t)> play);

    std::vector<Line> lines_;
    std::vector<Step> steps_;
};

// An error of one line, as "file:line: message" with the same exit code.
[[noreturn]] void fail_at(Place place, const Error& error);

// A line as words, without a leading "referee", so that lines can be pasted from a shell.
Strings command_words(std::string_view line);

}  // namespace referee
