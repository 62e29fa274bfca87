#include "formula/test.h"

#include <array>

#include "text/names.h"
#include "text/numbers.h"

namespace referee {
namespace {

// A decimal, a percentage, or a fraction such as 1/6.
std::optional<double> plain_number(std::string_view text) {
    constexpr double percent = 100;
    const std::size_t slash = text.find('/');
    const auto top = read_decimal(text.substr(0, text.ends_with('%') ? text.size() - 1 : slash));
    std::optional<double> bottom = text.ends_with('%') ? percent : 1;
    if (slash != std::string_view::npos) bottom = read_decimal(text.substr(slash + 1));
    if (!top || !bottom || *bottom == 0) return std::nullopt;
    return *top / *bottom;
}

// KEY=VALUE, with the value as a word.
std::optional<Syntax> as_plain_test(std::string_view text) {
    using Spelling = std::pair<std::string_view, Relation>;
    constexpr std::array<Spelling, 7> spellings{{{"!=", Relation::unequal},
                                                 {"<=", Relation::at_most},
                                                 {">=", Relation::at_least},
                                                 {"==", Relation::equal},
                                                 {"=", Relation::equal},
                                                 {"<", Relation::less},
                                                 {">", Relation::more}}};
    const std::size_t at = std::min(text.find_first_of("!<>="), text.size());
    const std::string_view key = trim(text.substr(0, at));
    for (const auto& [spelling, relation] : spellings) {
        if (key.empty() || !text.substr(at).starts_with(spelling)) continue;
        const std::string_view wanted = trim(text.substr(at + spelling.size()));
        const auto part = [&](Expression::Op op, std::string_view piece) {
            const std::size_t start =
                piece.empty() ? text.size() : static_cast<std::size_t>(piece.data() - text.data());
            return Expression{op, start, start + piece.size()};
        };
        Syntax syntax{std::string(text),
                      {.op = Expression::Op::compare, .end = text.size(), .relation = relation}};
        syntax.root.parts.emplace_back(part(Expression::Op::name, key)).key = Key(key);
        syntax.root.parts.emplace_back(part(Expression::Op::constant, wanted)).value = Value::of(wanted);
        return syntax;
    }
    return std::nullopt;
}

// Reads KEY=VALUE. Nothing unless the key exists, and the value has the key's type.
std::optional<Formula> read_plain_test(std::string_view text, Names& names, bool as_shown = false) {
    auto syntax = as_plain_test(text);
    std::optional<Type> type;
    try {
        if (!syntax) return std::nullopt;
        Key& key = syntax->root.parts[0].key;
        const std::optional<Type> usual = names.key(key);
        key.as_shown = as_shown;
        type = names.key(key);
        if (as_shown && type && type->is == usual.value_or(*type).is) return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
    if (!type) return std::nullopt;
    Expression& wanted = syntax->root.parts[1];
    const std::string typed = wanted.value.text();
    if (type->is == Type::Is::word) {
        // A second test after "and" or "or" means a formula with an error, not the rest of a name.
        const std::string words = fold(typed);
        const bool goes_on =
            words.find("-and-") != std::string::npos || words.find("-or-") != std::string::npos;
        if (goes_on && (!type->words.empty() || typed.find_first_of("<>=.") < typed.size() - 1))
            return std::nullopt;
    } else {
        const auto number = plain_number(typed);
        if (!number || type->is != Type::Is::number) return std::nullopt;
        wanted.value = *number;
        wanted.percentage = typed.ends_with('%');
    }
    return Formula(std::move(*syntax), names, Formula::Wanted::test);
}

}  // namespace

Formula read_test(std::string_view text, Names& names) {
    // In units.a.bmp=4/6/8 the value is a label, and no division.
    if (contains(text, '/') &&
        text.find_first_not_of("0123456789/ ", text.rfind('=') + 1) == std::string_view::npos) {
        if (auto label = read_plain_test(text, names, true)) return std::move(*label);
    }
    try {
        return {parse_formula(text), names, Formula::Wanted::test};
    } catch (const FormulaError&) {
        if (auto plain = read_plain_test(text, names)) return std::move(*plain);
        throw;
    }
}

void check_test_shape(std::string_view text) {
    if (!as_plain_test(text)) static_cast<void>(parse_formula(text));
}

}  // namespace referee
