#pragma once

#include "commands/catalogue.h"
#include "formula/formula.h"

namespace referee {

// A command's words, some of which have formulas in braces. A value stays within its word, so nothing that a
// formula gives can add an operand or a line.
class Pattern {
public:
    // Nothing if the line has no formula. Those that it has are added to `formulas`.
    static std::optional<Pattern> read(std::string_view line, const Catalogue& catalogue,
                                       std::vector<Syntax>& formulas);

    // The same for words that are no command. `lead` is what comes before them on their line.
    static Pattern of_values(std::string_view text, std::string_view lead, std::vector<Syntax>& formulas);

    [[nodiscard]] bool mentions(const std::vector<Formula>& formulas, std::size_t variable) const;
    // With a stand-in for each formula, so that the line can be parsed before any has a value.
    [[nodiscard]] Strings sample() const;
    // Whether some of a sample's text has a stand-in, and which formula's if it is just that.
    static bool varies(std::string_view text);
    static std::optional<std::size_t> formula_in(std::string_view text);

    // A message about a sample, with {...} for each stand-in.
    static std::string with_braces(std::string text);

    [[nodiscard]] Strings filled(const std::vector<Formula>& formulas, Environment& env) const;

private:
    struct Part {
        std::string text;
        std::optional<std::size_t> formula{};
    };
    std::vector<std::vector<Part>> words_;
};

}  // namespace referee
