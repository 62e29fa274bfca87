#pragma once

#include "commands/catalogue.h"

namespace referee {

// Commands one to a line, with # comments and `repeat N` ... `end`. It is read once, and `play` is the one
// interpreter: it decides which line comes next, tests its expectations, and puts a fault at its line. `run`
// and `simulate` differ only in the `Player` that carries each line out.
class Script {
public:
    struct Line {
        std::size_t index;  // in `lines()`
        Place place;
        CommandLine command;
        Strings words;  // as typed, without the options
    };

    class Player {
    public:
        virtual ~Player() = default;
        // The result may be left empty if the line expects nothing of it.
        virtual Attempt<Tree> play(const Line& line) = 0;
        // Whether to go on after a line that the rules forbid.
        virtual bool skips(const Line& line, const Refusal& refusal) = 0;
        [[nodiscard]] virtual bool interrupted() const { return false; }
    };

    // From decoded text. Every line's problems are reported together, before any line runs. If the command
    // that plays the script has --force, so has each line.
    Script(std::string_view text, Symbol name, const Catalogue& catalogue, const CommandLine& outer);

    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    // To the end, or to a refusal that the player does not skip.
    std::optional<Refusal> play(Player& player) const { return play_steps(steps_, player); }

private:
    struct Step {
        std::size_t line = 0;
        int times = 0;  // for a repeat, which has a body in place of a line
        std::vector<Step> body{};
    };
    std::optional<Refusal> play_steps(const std::vector<Step>& steps, Player& player) const;

    std::vector<Line> lines_;
    std::vector<Step> steps_;
};

// An error of one line, as "file:line: message" with the same exit code.
[[noreturn]] void fail_at(Place place, const Error& error);

}  // namespace referee
