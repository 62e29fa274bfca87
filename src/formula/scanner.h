#pragma once

#include "formula/expression.h"

namespace referee {

// Reads the smallest pieces of a formula: signs, numbers, names, quoted words and kinds of dice.
class Scanner {
public:
    explicit Scanner(const Syntax& source) : source_(source), text_(source.text) {}

    // Where the next piece starts, and where the last one ended.
    std::size_t next();
    [[nodiscard]] std::size_t last() const { return last_; }
    bool done() { return next() == text_.size(); }

    // Each of these consumes its piece if that comes next.
    bool sign(std::string_view wanted);
    bool keyword(std::string_view wanted);
    std::optional<Relation> relation();
    std::optional<Value> quoted();
    std::string_view name();
    // Digits that start a name, such as the 1 of 1M, are not a number.
    std::optional<double> number();
    // Matches only if no space comes before the dice. In d(sides), it stops at the bracket.
    std::optional<DiceKind> dice();
    // What may follow the sides of dice: r1, ! and kh3.
    void dice_rules(DiceKind& kind);
    bool at_dice() { return dice_length(next()) > 0; }

    // Fails, saying that `what` was expected at the next piece, or at the end.
    [[noreturn]] void expected(std::string_view what);

private:
    [[nodiscard]] char at(std::size_t place) const;
    [[nodiscard]] std::size_t after_digits(std::size_t place) const;
    // Of d6 alone, but 0 if it only begins a name.
    [[nodiscard]] std::size_t dice_length(std::size_t from) const;
    [[nodiscard]] std::size_t dice_rule_length(std::size_t from) const;
    [[nodiscard]] std::size_t name_length(std::size_t from) const;
    std::string_view take(std::size_t length);

    const Syntax& source_;
    std::string_view text_;
    std::size_t place_ = 0;
    std::size_t last_ = 0;
};

}  // namespace referee
