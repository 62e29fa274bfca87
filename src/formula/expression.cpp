#include "formula/expression.h"

#include <array>
#include "base/error.h"
#include "text/names.h"

namespace referee {

bool satisfies(Relation relation, int order) {
    switch (relation) {
        case Relation::equal:
            return order == 0;
        case Relation::unequal:
            return order != 0;
        case Relation::less:
            return order < 0;
        case Relation::at_most:
            return order <= 0;
        case Relation::more:
            return order > 0;
        default:
            return order >= 0;
    }
}

std::string_view sign_of(Relation relation) {
    constexpr std::array<std::string_view, 6> signs{"=", "!=", "<", "<=", ">", ">="};
    return signs.at(static_cast<std::size_t>(relation));
}

Key::Key(std::string_view typed) : text(typed) {
    for (const std::string& part : split(typed, '.')) path.emplace_back(fold(part));
}

const Expression* Expression::single_throw() const {
    if (op == Op::dice)
        return dice.is_plain() && std::ranges::none_of(parts, &Expression::has_dice) ? this : nullptr;
    if (op != Op::sum || std::ranges::count(parts, true, &Expression::has_dice) != 1) return nullptr;
    const Expression& thrown = *find_by(parts, true, &Expression::has_dice);
    return thrown.op == Op::dice && !thrown.inverted ? thrown.single_throw() : nullptr;
}

const Expression* Expression::looked_into() const {
    const auto has_faces = [](const Expression& part) { return part.op == Op::dice || part.op == Op::pool; };
    if (op != Op::sum) return has_faces(*this) ? this : nullptr;
    const Expression* found = find_by(parts, true, has_faces);
    const auto is_fixed = [&](const Expression& part) {
        return &part == found ? !part.inverted : !part.has_dice;
    };
    return std::ranges::all_of(parts, is_fixed) ? found : nullptr;
}

void Expression::walk(FunctionRef<void(const Expression&)> visit) const {
    visit(*this);
    for (const Expression& part : parts) part.walk(visit);
}

void Syntax::fail_at(std::size_t at, std::string_view message) const {
    constexpr std::size_t most_quoted = 120;
    const std::string whole =
        lead.ends_with('{') ? fmt::format("{{{}}}", text) : join(split_any(lead + text, " \n"), " ");
    throw FormulaError(lead + text.substr(0, at), whole.size() <= most_quoted
                                                      ? fmt::format("in \"{}\": {}", whole, message)
                                                      : std::string(message));
}

}  // namespace referee
