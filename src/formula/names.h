#pragma once

#include "formula/chart.h"
#include "formula/expression.h"

namespace referee {

// What a name or a formula stands for, as far as that is known before play.
struct Type {
    enum class Is : std::uint8_t { number, test, word, unit, units, anything };

    Is is = Is::number;
    std::vector<Symbol> words{};  // all that it can be, if they are known
    bool count = false;           // of things, so that a percentage is no use against it
    bool written_out = false;     // its words are the user's own, so a chart should have each
    bool share = false;           // a percentage, or some fraction below 1
};
inline const Type a_count{.count = true};
inline const Type a_test{Type::Is::test};
inline const Type any_word{Type::Is::word};

// The sort of a value that is known already.
Type type_of(const Value& value);
// Whether any of them is the same name.
bool has_word(const std::vector<Symbol>& words, std::string_view word);

// The names that a formula may use. By itself it has only those that are declared.
class Names {
public:
    std::string_view advice;  // added to the message for a name that is unknown

    struct Variable {
        Symbol name;  // folded
        Type type;
        std::size_t number;
    };
    struct Field {
        std::optional<std::size_t> slot;  // none for a circumstance, such as flank
        Type type;
    };

    virtual ~Names() = default;

    // Returns the number under which `Environment` is to hold it. It hides any key or variable of the same
    // name.
    std::size_t declare(std::string_view name, Type type);
    // Another name for a variable.
    void alias(std::string_view name, std::size_t number);
    // At the end of its loop.
    void forget(std::size_t number);
    [[nodiscard]] const Variable* variable(Symbol folded) const;

    // Nothing if no key begins like that. It fails if one does, and the rest is wrong.
    [[nodiscard]] virtual std::optional<Type> key(const Key& /*key*/) const { return std::nullopt; }
    // Fails, with the nearest, if units have no such field.
    [[nodiscard]] virtual Field field(Symbol name) const;
    // The field of which this is a value, as state is of shaken; empty if none.
    [[nodiscard]] virtual std::string_view field_with(Symbol /*word*/) const { return {}; }
    // Fails if the name could stand for no units.
    virtual void check_units(const Key& name) const;
    [[nodiscard]] virtual std::span<const Chart> charts() const { return {}; }
    // The names to offer in place of one that is misspelt.
    [[nodiscard]] virtual Strings known() const;

    // In a script, what a key of the last result is.
    std::function<Type(const Key&)> type_of_last;
    bool dice_allowed = false;
    bool has_modifiers = false;
    // The words that formulas have tested for so far, which a chart may therefore leave out.
    std::vector<Symbol> tested_words;

private:
    std::vector<Variable> variables_;
    std::size_t declared_ = 0;
};

}  // namespace referee
