#pragma once

#include "commands/bound_line.h"

namespace referee {

// Commands one to a line, with formulas in braces, and `let`, `if`, `for`, `repeat` and `stop`. It is read
// once, and `play` is the one interpreter: it decides which line comes next, fills in its formulas, tests its
// expectations, and puts a fault at its line. `run`, `simulate`, events and a house file's rulings differ
// only in the `Player` that carries each line out.
class Script {
public:
    struct Line {
        std::size_t index;  // in `lines()`
        Place place;
        CommandLine command;  // with any formulas still in their braces
        Strings words;        // as typed, without the options
        std::shared_ptr<const Pattern> pattern{};
        bool options_vary =
            false;  // it has a formula in an option such as --dice, so it is read anew each time
    };

    // The script's formulas and variables, checked for one game.
    struct Checked {
        std::vector<Formula> formulas{};
        std::vector<std::size_t> variables{};  // the numbers that `Names` gave them
        // For each of those, the variable that its `for` goes through.
        std::vector<std::optional<std::size_t>> lists{};
        // For each line, if it is part of a ruling or an event and could be bound.
        std::vector<std::optional<BoundLine>> bound{};
    };
    struct Evaluation {
        const Checked& checked;
        Environment& env;
    };

    class Player {
    public:
        virtual ~Player() = default;
        // The result may be left empty if the line expects nothing of it, and the script does not use `last`.
        virtual Attempt<Tree> play(const Line& line) = 0;
        // Whether to go on after a line that the rules forbid.
        virtual bool skips(const Line& line, const Refusal& refusal) = 0;
        // The same for one whose next step asks whether it was skipped.
        virtual void forgives(const Line& line, const Refusal& refusal) { skips(line, refusal); }
        // As things stand. It is asked for only if the script has formulas.
        virtual Evaluation evaluation() = 0;
        // Throws the dice of a `let`.
        virtual Value throw_dice(Symbol name, FunctionRef<Value(Chance&)> formula) = 0;
        [[nodiscard]] virtual const Catalogue& catalogue() const = 0;
        // Throws an error again, with where it happened.
        [[noreturn]] virtual void fail(Place place, const Strings& words, const Error& error) const;
        // Whether it fills the line's holes itself. Otherwise it is given a line with their values as text.
        [[nodiscard]] virtual bool has_bound(const Line& /*line*/) const { return false; }
        [[nodiscard]] virtual bool passes_over(const Line& /*line*/) { return false; }
        [[nodiscard]] virtual bool interrupted() const { return false; }
    };

    // Every line's problems are found together, before any line runs. If the command that plays the
    // script has --force, so has each line.
    Script(std::span<const Written> texts, const Catalogue& catalogue, const CommandLine& outer,
           Problems& problems);
    // From a file's decoded text. It fails with any problems.
    static Script of_file(std::string text, Symbol name, const Catalogue& catalogue,
                          const CommandLine& outer);

    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    [[nodiscard]] bool uses_last() const { return uses_last_; }
    // `catalogue` has the game's own commands. `also` is called for each line, while its variables are known.
    using AlsoCheck = std::function<void(const Line&, const std::vector<Formula>& so_far)>;
    Checked check(Names& names, const Catalogue& catalogue, Problems& problems,
                  const AlsoCheck& also = {}) const;
    // Fills in `bound`, with no battle. A line that cannot be bound meets its fault when it is played.
    void bind(Checked& checked, const Catalogue& catalogue, const Game& game) const;
    [[nodiscard]] Place place_of_formula(std::size_t formula) const { return formula_places_[formula]; }
    // To the end, or to a refusal that the player does not skip.
    std::optional<Refusal> play(Player& player) const;

private:
    struct Statement {
        enum class Kind : std::uint8_t { line, repeat, until, each, branch, let, stop };

        Kind kind = Kind::line;
        Place place{};
        std::size_t line = 0;
        std::size_t formula = 0;  // its first, if it has any
        std::size_t formulas = 0;
        int times = 0;             // for a repeat with no formula
        Symbol name{};             // of the variable that it sets
        std::size_t variable = 0;  // in `Checked`
        std::shared_ptr<const Pattern> items{};
        std::vector<Statement> body{};
        std::vector<Statement> otherwise{};
        bool forgiven = false;  // a line whose next step asks whether it was skipped
    };
    class Reader;
    class Checker;
    class Interpreter;

    std::vector<Line> lines_;
    std::vector<Statement> statements_;
    std::vector<Syntax> formulas_;
    std::vector<Place> formula_places_;  // of the start of each one's line
    std::size_t variables_ = 0;
    bool uses_last_ = false;
};

// An error of one line, as "file:line: message" with the same exit code.
[[noreturn]] void fail_at(Place place, const Error& error);

}  // namespace referee
