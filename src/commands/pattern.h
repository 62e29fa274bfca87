#pragma once

#include "commands/catalogue.h"
#include "formula/formula.h"

namespace referee {

// A word of a script's line: text, with a hole for each formula in braces. A value stays within its word, so
// nothing that a formula gives can add an operand or a line.
struct Word {
    struct Part {
        std::string text;                      // for a hole, the braces and formula as typed
        std::optional<std::size_t> formula{};  // for a hole, the index of its formula in the script
    };
    std::vector<Part> parts{};

    // Appends text, merging it with the last part if that is text too.
    void add(std::string_view text);
    [[nodiscard]] bool has_holes() const;
    // The formula's index, if the word is one hole and nothing more.
    [[nodiscard]] std::optional<std::size_t> whole_hole() const;
    [[nodiscard]] std::string as_typed() const;
    [[nodiscard]] std::string filled(const std::vector<Formula>& formulas, Environment& env) const;
};

// "a,+1+b,hard" as {"a", "+1"} and {"b", "hard"}: a plus that starts an item is a sign.
std::vector<std::vector<Word>> split_group(const Word& operand);

// A line's words, some of which have holes.
class Pattern {
public:
    // Appends the line's formulas to `formulas`. Returns nullopt if it has none.
    static std::optional<Pattern> read(std::string_view line, const Catalogue& catalogue,
                                       std::vector<Syntax>& formulas);
    // As `read`, for words that are not a command. `lead` is the text before them on their line.
    static Pattern of_values(std::string_view text, std::string_view lead, std::vector<Syntax>& formulas);

    [[nodiscard]] bool mentions(const std::vector<Formula>& formulas, std::size_t variable) const;
    [[nodiscard]] Strings as_typed() const { return each(words, &Word::as_typed); }
    [[nodiscard]] Strings filled(const std::vector<Formula>& formulas, Environment& env) const;

    std::vector<Word> words;
};

}  // namespace referee
