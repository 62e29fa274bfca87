#include <array>

#include "base/error.h"
#include "base/limits.h"
#include "formula/scanner.h"
#include "text/names.h"
#include "text/unicode.h"

namespace referee {
namespace {

struct Function {
    std::string_view name;
    Expression::Op op;
    std::size_t parts;  // 0 for two or more
    bool gathers;       // it may go through units
    std::string_view example;
};

constexpr std::array<Function, 16> functions{{
    {"floor", Expression::Op::floor, 1, false, "floor(hits / 2)"},
    {"ceil", Expression::Op::ceil, 1, false, "ceil(hits / 2)"},
    {"round", Expression::Op::round, 1, false, "round(hits / 2)"},
    {"abs", Expression::Op::abs, 1, false, "abs(margin)"},
    {"min", Expression::Op::min, 0, true, "min(hits, 3)"},
    {"max", Expression::Op::max, 0, true, "max(hits, 0)"},
    {"sum", Expression::Op::sum, 0, true, "sum(u.figures for u in firers)"},
    {"any", Expression::Op::any_of, 0, true, "any(u.hidden for u in firers)"},
    {"all", Expression::Op::all_of, 0, true, "all(u.hidden for u in firers)"},
    {"if", Expression::Op::choice, 3, false, "if(roll > 4, 1, 0)"},
    {"count", Expression::Op::count, 1, false, "count(10d6 >= 5)"},
    {"highest", Expression::Op::highest, 1, false, "highest(3d6)"},
    {"lowest", Expression::Op::lowest, 1, false, "lowest(3d6)"},
    {"shift", Expression::Op::shift, 2, false, "results[shift(points, 1), roll]"},
    {"band", Expression::Op::band, 2, false, "band(ranges[firer.weapon], range)"},
    {"modifiers", Expression::Op::modifiers, 1, false, "modifiers(target)"},
}};

bool is_reserved(std::string_view name) {
    return contains(std::array<std::string_view, 5>{"and", "or", "not", "for", "in"}, fold(name));
}

// Recursive descent, lowest precedence first. A chain such as 1 + 2 + 3 is one node with many parts, so only
// brackets make the tree deep.
class Parser {
public:
    explicit Parser(const Syntax& source) : source_(source), in_(source) {}

    Expression whole() {
        Expression root = either();
        if (in_.sign(")") || in_.sign("]")) source_.fail_at(in_.last() - 1, "this bracket closes nothing");
        if (!in_.done()) in_.expected("a sign such as + or =");
        return root;
    }

private:
    using Op = Expression::Op;
    using Level = Expression (Parser::*)();

    Expression finished(Expression part) {
        part.end = in_.last();
        return part;
    }

    Expression deeper(Level level) {
        if (++depth_ > limits::nesting)
            throw LimitError(fmt::format("a formula is nested beyond the limit of {} deep", limits::nesting));
        Expression part = (this->*level)();
        --depth_;
        return part;
    }

    // `link` takes the sign between two parts, and says whether it inverts the second.
    Expression chain(Op op, Level level, FunctionRef<std::optional<bool>()> link) {
        Expression all{op, in_.next()};
        all.parts.push_back((this->*level)());
        while (const auto inverted = link()) all.parts.emplace_back((this->*level)()).inverted = *inverted;
        return all.parts.size() == 1 ? std::move(all.parts[0]) : finished(std::move(all));
    }
    Expression words(Op op, Level level, std::string_view word) {
        return chain(op, level, [&] { return in_.keyword(word) ? std::optional(false) : std::nullopt; });
    }
    Expression signs(Op op, Level level, std::string_view sign, std::string_view inverse) {
        return chain(op, level, [&]() -> std::optional<bool> {
            if (in_.sign(sign)) return false;
            return in_.sign(inverse) ? std::optional(true) : std::nullopt;
        });
    }

    Expression either() { return words(Op::any_of, &Parser::both, "or"); }
    Expression both() { return words(Op::all_of, &Parser::denial, "and"); }
    Expression sum() { return signs(Op::sum, &Parser::product, "+", "-"); }
    Expression product() { return signs(Op::product, &Parser::with_sign, "*", "/"); }

    Expression denial() {
        Expression part{Op::negation, in_.next()};
        if (!in_.keyword("not")) return comparison();
        part.parts.push_back(deeper(&Parser::denial));
        return finished(std::move(part));
    }

    Expression comparison() {
        Expression part{Op::compare, in_.next()};
        Expression left = sum();
        const auto relation = in_.relation();
        if (!relation) return left;
        part.relation = *relation;
        part.parts.push_back(std::move(left));
        part.parts.push_back(sum());
        if (const std::size_t at = in_.next(); in_.relation())
            source_.fail_at(at, "compare two things at a time, as in: roll > 2 and roll < 6");
        return finished(std::move(part));
    }

    Expression with_sign() {
        Expression part{Op::sum, in_.next()};
        if (in_.sign("+")) return deeper(&Parser::with_sign);
        if (!in_.sign("-")) return simple();
        Expression& inner = part.parts.emplace_back(deeper(&Parser::with_sign));
        if (inner.op == Op::constant && inner.value.is_number())
            return finished(
                {.start = part.start, .value = -inner.value.number(), .percentage = inner.percentage});
        inner.inverted = true;
        return finished(std::move(part));
    }

    Expression simple() {
        Expression part{Op::constant, in_.next()};
        if (in_.at_dice()) return perhaps_dice({.start = part.start, .end = part.start, .value = 1});
        if (const auto word = in_.quoted()) return finished({.start = part.start, .value = *word});
        if (const auto number = in_.number()) {
            part.value = *number;
            Expression counted = perhaps_dice(finished(part));
            if (counted.op == Op::dice || !in_.sign("%")) return counted;
            return finished({.start = part.start, .value = *number / 100, .percentage = true});
        }
        if (!in_.sign("(")) return named();
        part.op = Op::brackets;
        part.parts.push_back(deeper(&Parser::either));
        close(")", part.start);
        return perhaps_dice(finished(std::move(part)));
    }

    Expression perhaps_dice(Expression count) {
        const auto kind = in_.dice();
        if (!kind) return count;
        Expression part{.op = Op::dice, .start = count.start, .dice = *kind};
        part.parts.push_back(std::move(count));
        if (const std::size_t open = in_.last(); kind->die.sides == 0 && in_.sign("(")) {
            part.parts.push_back(deeper(&Parser::either));
            close(")", open);
        }
        in_.dice_rules(part.dice);
        return finished(std::move(part));
    }

    Expression name() {
        Expression part{Op::name, in_.next()};
        const std::string_view text = in_.name();
        if (text.empty()) in_.expected("a number, a name or dice");
        if (is_reserved(text))
            source_.fail_at(part.start, fmt::format("something is missing before '{}'", text));
        part.key = Key(text);
        return finished(std::move(part));
    }

    Expression named() {
        Expression part = name();
        const std::size_t open = in_.next();
        if (in_.sign("(")) return call(std::move(part), open);
        if (!in_.sign("[")) return part;
        part.op = Op::cell;
        part.parts.push_back(deeper(&Parser::either));
        if (in_.sign(",")) part.parts.push_back(deeper(&Parser::either));
        close("]", open);
        return finished(std::move(part));
    }

    Expression call(Expression part, std::size_t open) {
        const Function* function = find_by(functions, fold(part.key.text), &Function::name);
        if (function == nullptr) {
            source_.fail_at(
                part.start,
                fmt::format("'{}' cannot have round brackets after it{} (a chart's are square)",
                            part.key.text, suggest(part.key.text, each(functions, &Function::name))));
        }
        part.op = function->op;
        part.parts.push_back(deeper(&Parser::either));
        if (function->gathers && in_.keyword("for")) {
            part.gather = std::exchange(part.op, Op::each);
            part.key = name().key;
            if (!in_.keyword("in")) in_.expected("'in'");
            part.parts.push_back(name());
        } else {
            while (in_.sign(",")) part.parts.push_back(deeper(&Parser::either));
        }
        close(")", open);
        if (function->parts > 0 ? part.parts.size() != function->parts : part.parts.size() < 2)
            source_.fail_at(part.start,
                            fmt::format("write {} like this: {}", function->name, function->example));
        return finished(std::move(part));
    }

    void close(std::string_view bracket, std::size_t open) {
        if (in_.sign(bracket)) return;
        if (in_.done()) source_.fail_at(open, "this bracket is never closed");
        in_.expected(fmt::format("'{}'", bracket));
    }

    const Syntax& source_;
    Scanner in_;
    int depth_ = 0;
};

}  // namespace

Syntax parse_formula(std::string_view text, std::string_view lead) {
    if (std::cmp_greater(characters_in(text), limits::formula_characters))
        throw LimitError(
            fmt::format("a formula is beyond the limit of {} characters", limits::formula_characters));
    Syntax syntax{plain_signs(text), {}, std::string(lead)};
    syntax.root = Parser(syntax).whole();
    return syntax;
}

Definition parse_definition(std::string_view line, std::string_view lead) {
    const std::size_t equals = line.find('=');
    const std::string_view name = trim(line.substr(0, equals));
    if (equals == std::string_view::npos || name.empty() ||
        name.find_first_of("<>!(+") != std::string_view::npos)
        bad_input("'{}' needs a name and = before it, as in: roll = 2d6", line);
    check_formula_name(name);
    return {Symbol(name),
            parse_formula(line.substr(equals + 1), std::string(lead).append(line.substr(0, equals + 1)))};
}

void check_formula_name(std::string_view name) {
    const Syntax source{std::string(name), {}};
    Scanner in(source);
    const bool taken =
        is_reserved(name) || in.at_dice() || contains(Strings{"true", "false", "modifiers"}, fold(name));
    if (taken) bad_input("'{}' has its own meaning in a formula; choose another name", name);
    if (name.empty() || is_digit(name[0]) || contains(name, '.') || in.name() != name)
        bad_input("'{}' cannot be a name: begin with a letter, and join its words with hyphens", name);
}

}  // namespace referee
