#pragma once

#include "commands/bound_line.h"

namespace referee {

// Commands one to a line, with formulas in braces, and `let`, `if`, `for`, `repeat` and `stop`. A script is
// parsed once. `play` is the only interpreter: it picks the next line, fills in its formulas, tests its
// expectations, and adds the line number to any error. `run`, `simulate`, events and a house file's rulings
// differ only in the `Player` that carries each line out.
class Script {
public:
    struct Line {
        std::size_t index;  // in `lines()`
        Place place;
        CommandLine command;  // with any formulas still in their braces
        Strings words;        // as typed, without the options
        std::shared_ptr<const Pattern> pattern{};
        bool options_vary =
            false;  // an option such as --dice has a formula, so the line is parsed again on each play
    };

    // The script's formulas and variables, checked for one game.
    struct Checked {
        std::vector<Formula> formulas{};
        std::vector<std::size_t> variables{};  // the numbers that `Names` gave them
        // For each `for` variable, the variable that it iterates over, if any.
        std::vector<std::optional<std::size_t>> lists{};
        // By line index. Filled by `bind`, for a ruling or an event; nullopt if the line could not be bound.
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
        // Called instead of `skips` when the next statement tests `last.skipped`.
        virtual void forgives(const Line& line, const Refusal& refusal) { skips(line, refusal); }
        // The formulas and their environment for the current battle. Called only if there are formulas.
        virtual Evaluation evaluation() = 0;
        // Throws the dice of a `let`.
        virtual Value throw_dice(Symbol name, FunctionRef<Value(Chance&)> formula) = 0;
        [[nodiscard]] virtual const Catalogue& catalogue() const = 0;
        // Rethrows an error, adding where it happened.
        [[noreturn]] virtual void fail(Place place, const Strings& words, const Error& error) const;
        // Whether the player fills the line's holes itself. If not, `play` gets them filled in as text.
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
    // Fills in `checked.bound`, with no battle. A line that cannot be bound fails when it is played.
    void bind(Checked& checked, const Catalogue& catalogue, const Game& game) const;
    [[nodiscard]] Place place_of_formula(std::size_t formula) const { return formula_places_[formula]; }
    // Plays to the end, or to a refusal that the player does not skip.
    std::optional<Refusal> play(Player& player) const;

private:
    struct Statement {
        enum class Kind : std::uint8_t { line, repeat, until, each, branch, let, stop };

        Kind kind = Kind::line;
        Place place{};
        std::size_t line = 0;
        std::size_t formula = 0;  // the index of its first formula
        std::size_t formulas = 0;
        int times = 0;             // for a repeat with no formula
        Symbol name{};             // of the variable that it sets
        std::size_t variable = 0;  // in `Checked`
        std::shared_ptr<const Pattern> items{};
        std::vector<Statement> body{};
        std::vector<Statement> otherwise{};
        bool forgiven = false;  // the next statement tests `last.skipped`
    };
    class Reader;
    class Checker;
    class Interpreter;

    std::vector<Line> lines_;
    std::vector<Statement> statements_;
    std::vector<Syntax> formulas_;
    std::vector<Place> formula_places_;  // for each formula, the start of its line
    std::size_t variables_ = 0;
    bool uses_last_ = false;
};

// Rethrows a line's error as "file:line: message", with the same exit code.
[[noreturn]] void fail_at(Place place, const Error& error);

}  // namespace referee
