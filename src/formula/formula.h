#pragma once

#include <memory>

#include "formula/environment.h"
#include "formula/names.h"

// The one language in which users have the program decide something: --expect, every `when`, scripts and
// their own rulings. referee-formulas(7) describes it.
//
//     Syntax    the text, parsed (expression.h)
//     Formula   that, checked against the `Names` of the place where it stands
//     Value     what it comes to, given the `Environment` of the moment
//
// Names are looked up once, when the file is read, so that a formula error is found before play and a
// simulation pays only for the arithmetic. This folder knows no battle: the caller supplies the names and the
// environment.
namespace referee {

// How each part of a formula came out.
struct Trace {
    const Expression* part = nullptr;
    Value value{};
    std::string note{};  // such as the row and column that were read
    UnitId unit{};       // the unit that this was evaluated for, in a loop over units
    std::vector<Trace> parts{};
};

class Formula {
public:
    enum class Wanted : std::uint8_t { value, number, test, value_or_units };

    // Throws a FormulaError for anything that could never work.
    Formula(Syntax syntax, Names& names, Wanted wanted);

    // A placeholder for a formula that has an error, so that the rest of its file can still be checked.
    static Formula stand_in();

    [[nodiscard]] const Syntax& syntax() const { return *syntax_; }
    [[nodiscard]] const Expression& root() const { return syntax_->root; }
    [[nodiscard]] const Type& type() const { return type_; }
    [[nodiscard]] bool has_dice() const { return root().has_dice; }
    [[nodiscard]] bool mentions(std::size_t variable) const;
    [[nodiscard]] bool mentions(std::size_t variable, Expression::Op how) const;

    Value value(Environment& env, const Throwing& throwing = {}, Trace* trace = nullptr) const;
    bool holds(Environment& env) const;
    // Throws a formula that is only dice.
    Pool pool(Environment& env, const Throwing& throwing) const;
    // Evaluates one part of this formula. The part must throw no dice.
    Value value_of(const Expression& part, Environment& env) const;
    // The formula with each name's value, as in "6 figures * 2". A loop over units has a line for each.
    [[nodiscard]] Strings working(const Trace& trace) const;

private:
    std::shared_ptr<const Syntax> syntax_;
    Type type_;
    std::int64_t size_ = 0;  // in parts
};

// The aim of a throw whose total must stand in `relation` to `number`.
Aim aim_for(Relation relation, double number);

}  // namespace referee
