#pragma once

#include "commands/pattern.h"

namespace referee {

// Commands one to a line, with # comments, formulas in braces, and `repeat N` ... `end`. It is read once, and
// `play` is the one interpreter: it decides which line comes next, fills in its formulas, tests its
// expectations, and puts a fault at its line. `run`, `simulate` and a house file's rulings differ only in the
// `Player` that carries each line out.
class Script {
public:
    struct Line {
        std::size_t index;  // in `lines()`
        Place place;
        CommandLine command;  // until it is played, a line with formulas has its pattern's sample here
        Strings words;        // as typed, without the options
        std::shared_ptr<const Pattern> pattern{};
    };

    // The script's formulas, checked for one game.
    using Formulas = std::vector<Formula>;
    struct Reckoning {
        const Formulas& formulas;
        Facts& facts;
    };

    class Player {
    public:
        virtual ~Player() = default;
        // The result may be left empty if the line expects nothing of it.
        virtual Attempt<Tree> play(const Line& line) = 0;
        // Whether to go on after a line that the rules forbid.
        virtual bool skips(const Line& line, const Refusal& refusal) = 0;
        // As things stand. It is asked for only where a formula is met.
        virtual Reckoning reckoning() = 0;
        [[nodiscard]] virtual const Catalogue& catalogue() const = 0;
        // Throws an error again, with where it happened.
        [[noreturn]] virtual void fail(const Line& line, const Error& error) const;
        [[nodiscard]] virtual bool interrupted() const { return false; }
    };

    // From decoded text. Every line's problems are reported together, before any line runs. If the command
    // that plays the script has --force, so has each line.
    Script(std::string_view text, Symbol name, const Catalogue& catalogue, const CommandLine& outer);
    // From the items of a list in a TOML file.
    Script(std::span<const Written> texts, const Catalogue& catalogue, Problems& problems);

    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    // Any that has a problem is left out, so they are of no use unless there is none.
    [[nodiscard]] Formulas check(Names& names, Problems& problems) const;
    [[nodiscard]] Formulas check(Names& names) const;
    [[nodiscard]] Place place_of_formula(std::size_t formula) const { return formula_places_[formula]; }
    // To the end, or to a refusal that the player does not skip.
    std::optional<Refusal> play(Player& player) const { return play_steps(steps_, player); }

private:
    struct Step {
        std::size_t line = 0;
        int times = 0;  // for a repeat, which has a body in place of a line
        std::vector<Step> body{};
    };
    void read(std::span<const Written> texts, const Catalogue& catalogue, const CommandLine& outer,
              Problems& problems);
    void add_line(std::string_view text, Place start, const Catalogue& catalogue, const CommandLine& outer);
    std::optional<Refusal> play_steps(const std::vector<Step>& steps, Player& player) const;

    std::vector<Line> lines_;
    std::vector<Step> steps_;
    std::vector<Syntax> formulas_;
    std::vector<Place> formula_places_;  // of the start of each one's line
};

// An error of one line, as "file:line: message" with the same exit code.
[[noreturn]] void fail_at(Place place, const Error& error);

}  // namespace referee
