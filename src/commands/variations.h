#pragma once

#include "commands/options.h"
#include "formula/formula.h"

namespace referee {

inline const Param<Takes::text> vary_option{
    {.name = "--vary",
     .about = "compare cases, with {NAME} as each value: NAME=A,B,C or NAME=2..5",
     .many = true}};

// The names that --vary sets, and the values that each takes.
class Variations {
public:
    Variations() = default;
    explicit Variations(const Strings& given);

    [[nodiscard]] bool empty() const { return names_.empty(); }
    // The number of combinations of values, the last name changing fastest. With no names, 1.
    [[nodiscard]] std::size_t cases() const;
    // Declares the varied names as the first variables of `names`, which must have none yet.
    void declare(Names& names) const;
    void assign(std::size_t which, Environment& env) const;
    // Some text with a case's values in place of {NAME}.
    [[nodiscard]] std::string filled(std::size_t which, std::string text) const;
    [[nodiscard]] Tree values(std::size_t which) const;
    // Fails if a name is in none of the formulas, nor in the text.
    void check_used(const std::vector<Formula>& formulas, std::string_view text = {}) const;

private:
    [[nodiscard]] const std::string& typed(std::size_t which, std::size_t name) const;

    Strings names_;
    std::vector<Strings> values_;
};

}  // namespace referee
