#pragma once

#include "formula/formula.h"

namespace referee {

// A formula as it goes into a command or a sentence: its value, or for units their ids.
std::vector<Value> values_to_fill_in(const Formula& formula, Environment& env);

// A sentence with formulas in braces.
class Template {
public:
    Template(std::string_view text, Names& names);
    [[nodiscard]] Phrase filled(Environment& env) const;
    [[nodiscard]] const std::vector<Formula>& formulas() const { return formulas_; }

private:
    Strings texts_;  // before each formula, and after the last
    std::vector<Formula> formulas_;
};

}  // namespace referee
