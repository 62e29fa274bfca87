#pragma once

#include "formula/chart.h"
#include "formula/expression.h"

namespace referee {

// What a name or a formula stands for, as far as that is known before play.
struct Type {
    enum class Is : std::uint8_t { number, test, word, unit, units, anything };

    Is is = Is::number;
    std::vector<Symbol> words{};  // every word that it can be, if known
    bool count = false;           // a count of things, not comparable with a percentage
    bool written_out = false;     // its words are the user's own, so a chart should have each
    bool share = false;           // a percentage, or some fraction below 1
    int face_marked_zero = 0;     // 10 or 100, for the roll of one such die with nothing added
    bool pool = false;            // a step that is only dice, whose faces can be looked into
    bool has_band = false;        // a range, which `band_key` gives as a word
};
inline const Type a_count{.count = true};
inline const Type a_test{Type::Is::test};
inline const Type any_word{Type::Is::word};

inline constexpr std::string_view band_key = "band";

// The type of a known value.
Type type_of(const Value& value);
// Whether any of `words` is the same name as `word`, once folded.
bool has_word(const std::vector<Symbol>& words, std::string_view word);

// The names that a formula may use. The base class has only the declared variables.
class Names {
public:
    std::string_view advice;  // added to the message for a name that is unknown
    std::string_view no_dice_advice = "throw them in a step of the working, and use its name";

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

    // Declares a variable, which hides any key or variable of that name. Returns its number in `Environment`.
    std::size_t declare(std::string_view name, Type type);
    // Another name for a variable.
    void alias(std::string_view name, std::size_t number);
    // Takes a variable out of scope, at the end of its loop.
    void forget(std::size_t number);
    [[nodiscard]] const Variable* variable(Symbol folded) const;

    // The key's type; nothing if its first part is unknown. Fails if that is known, but the rest is wrong.
    [[nodiscard]] virtual std::optional<Type> key(const Key& /*key*/) const { return std::nullopt; }
    // Fails, suggesting the nearest name, if units have no such field.
    [[nodiscard]] virtual Field field(Symbol name) const;
    // The field that has `word` as a value, such as state for shaken; empty if there is none.
    [[nodiscard]] virtual std::string_view field_with(Symbol /*word*/) const { return {}; }
    // Fails if the name could stand for no units.
    virtual void check_units(const Key& name) const;
    [[nodiscard]] virtual std::span<const Chart> charts() const { return {}; }
    // The names to offer in place of one that is misspelt.
    [[nodiscard]] virtual Strings known() const;

    // In a script, gives the type of a key of the last command's result.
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
