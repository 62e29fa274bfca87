#include "formula/scanner.h"

#include "base/error.h"
#include "base/limits.h"
#include "text/names.h"
#include "text/numbers.h"

namespace referee {
namespace {

bool is_in_name(char c) {
    return (c >= 'a' && c <= 'z') || is_digit(c) || c == '_' || (c & 0x80) != 0;
}

// `rule` is such as !, r<3 or kh2.
void add_dice_rule(DiceKind& kind, std::string_view rule) {
    const auto has = [&](std::string_view letters) {
        return rule.find_first_of(letters) != std::string_view::npos;
    };
    const std::string_view digits = rule.substr(rule.find_last_not_of("0123456789") + 1);
    if (has("!rR") && (kind.tens_and_units || (has("!") && kind.die.average)))
        bad_input("this kind of die cannot be thrown again with {}", rule);
    if (has("!")    ? kind.again.explodes
        : has("rR") ? kind.again.least <= kind.again.most
                    : kind.keep + kind.drop > 0)
        bad_input("{} repeats a rule of these dice; for several faces, write r<3", rule);
    if (has("!")) {
        kind.again.explodes = true;
    } else if (has("rR")) {
        const int face = parse_count(digits, "the face to throw again", {1, limits::die_sides});
        const int gap = has("<>") && !has("=") ? 1 : 0;
        kind.again.least = has("<") ? 1 : face + gap;
        kind.again.most = has(">") ? limits::die_sides : face - gap;
        if (kind.again.least > kind.again.most ||
            (kind.die.sides > 0 &&
             kind.die.sides_up_to(kind.again.most) == kind.die.sides_up_to(kind.again.least - 1)))
            bad_input("{} matches no face of this die", rule);
    } else {
        const bool keeps = has("kK");
        (keeps ? kind.keep : kind.drop) = parse_count(
            digits, keeps ? "the number of dice kept" : "the number of dice dropped", {1, limits::dice});
        kind.kept_end = keeps == has("hH") ? Chance::End::highest : Chance::End::lowest;
    }
}

}  // namespace

char Scanner::at(std::size_t place) const {
    const char c = place < text_.size() ? text_[place] : '\0';
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::size_t Scanner::after_digits(std::size_t place) const {
    while (is_digit(at(place))) ++place;
    return place;
}

std::size_t Scanner::next() {
    return place_ = std::min(text_.find_first_not_of(" \t\r\n", place_), text_.size());
}

std::string_view Scanner::take(std::size_t length) {
    const std::string_view piece = text_.substr(place_, length);
    last_ = place_ += length;
    return piece;
}

bool Scanner::sign(std::string_view wanted) {
    return text_.substr(next()).starts_with(wanted) && !take(wanted.size()).empty();
}

bool Scanner::keyword(std::string_view wanted) {
    const std::size_t length = name_length(next());
    return length == wanted.size() && same_name(text_.substr(place_, length), wanted) &&
           !take(length).empty();
}

std::optional<Relation> Scanner::relation() {
    if (sign("=>") || sign("=<")) source_.fail_at(last_ - 2, "write the = second, as in >= or <=");
    if (sign("!=") || sign("<>")) return Relation::unequal;
    if (sign("<=")) return Relation::at_most;
    if (sign(">=")) return Relation::at_least;
    if (sign("==") || sign("=")) return Relation::equal;
    if (sign("<")) return Relation::less;
    return sign(">") ? std::optional(Relation::more) : std::nullopt;
}

std::optional<Value> Scanner::quoted() {
    const char quote = at(next());
    if (quote != '\'' && quote != '"') return std::nullopt;
    const std::size_t close = text_.find(quote, place_ + 1);
    if (close == std::string_view::npos) source_.fail_at(place_, "this quote is never closed");
    const std::string_view piece = take(close + 1 - place_);
    return Value::of(piece.substr(1, piece.size() - 2));
}

std::size_t Scanner::name_length(std::size_t from) const {
    std::size_t end = from;
    while (true) {
        const bool begun = end > from;
        // The chance of a number below zero: margin.p.-1
        const bool below_zero = at(end) == '.' && at(end + 1) == '-' && is_digit(at(end + 2));
        if (is_in_name(at(end))) {
            ++end;
        } else if (begun && (below_zero || (at(end) == '-' && is_in_name(at(end + 1))) ||
                             (at(end) == '.' && (is_in_name(at(end + 1)) || at(end + 1) == '#')))) {
            end += 2;
        } else if (begun && at(end) == '.' && at(end + 1) == '.' && is_in_name(at(end + 2))) {
            end += 3;  // a run: blue1..4
        } else {
            return end - from;
        }
    }
}

std::string_view Scanner::name() {
    const std::size_t length = name_length(next());
    return length > 0 ? take(length) : std::string_view{};
}

std::optional<double> Scanner::number() {
    std::size_t end = after_digits(next());
    if (at(end) == '.' && is_digit(at(end + 1))) end = after_digits(end + 1);
    if (end == place_ || (is_in_name(at(end)) && dice_length(end) == 0)) return std::nullopt;
    const auto number = read_decimal(text_.substr(place_, end - place_));
    if (!number) source_.fail_at(place_, "this number is too long");
    take(end - place_);
    return number;
}

std::size_t Scanner::dice_rule_length(std::size_t from) const {
    if (at(from) == '!') return at(from + 1) == '=' && at(from + 2) != '=' ? 0 : 1;
    std::size_t end = from + 2;
    if (at(from) == 'r') {
        end = at(from + 1) == 'o' ? from + 2 : from + 1;
        if (at(end) == '<' || at(end) == '>') ++end;
        if (at(end) == '=') ++end;
    } else if ((at(from) != 'k' && at(from) != 'd') || (at(from + 1) != 'h' && at(from + 1) != 'l')) {
        return 0;
    }
    return is_digit(at(end)) ? after_digits(end) - from : 0;
}

std::size_t Scanner::dice_length(std::size_t from) const {
    if (at(from) != 'd') return 0;
    if (at(from + 1) == '(') return 1;
    std::size_t end = after_digits(from + 1);
    if (at(from + 1) == '%') end = from + 2;
    if (at(from + 1) == 'a' && at(from + 2) == 'v') end = from + 3;
    if (end == from + 1) return 0;
    std::size_t after = end;
    while (dice_rule_length(after) > 0) after += dice_rule_length(after);
    return is_in_name(at(after)) ? 0 : end - from;
}

std::optional<DiceKind> Scanner::dice() {
    const std::size_t length = dice_length(place_);
    if (length == 0) return std::nullopt;
    const std::size_t start = place_;
    const std::string sides = fold(take(length)).substr(1);
    DiceKind kind{.die = {.sides = sides.empty() ? 0 : 6, .average = sides == "av"}};
    try {
        if (!sides.empty() && sides != "av")
            kind.die.sides =
                sides == "%" ? 100 : parse_count(sides, "a die's number of sides", {2, limits::die_sides});
    } catch (const Error& error) {
        source_.fail_at(start, error.what());
    }
    kind.tens_and_units = kind.die.sides == 66;
    if (kind.tens_and_units) kind.die.sides = 6;
    return kind;
}

void Scanner::dice_rules(DiceKind& kind) {
    while (const std::size_t length = dice_rule_length(place_)) {
        const std::size_t start = place_;
        try {
            add_dice_rule(kind, take(length));
        } catch (const Error& error) {
            source_.fail_at(start, error.what());
        }
    }
}

void Scanner::expected(std::string_view what) {
    if (done()) source_.fail_at(place_, fmt::format("{} is missing at the end", what));
    const std::string_view found = text_.substr(place_, std::max<std::size_t>(name_length(place_), 1));
    std::string_view hint;
    if (found == "&" || found == "|" || found == "!") hint = "; write and, or and not as words";
    if (found == "x") hint = "; to multiply, write *";
    if (found == "," && is_digit(at(place_ + 1))) hint = "; a decimal has a point, as in 0.5";
    if (found == "{") hint = "; braces are for commands, and a formula needs none";
    source_.fail_at(place_, fmt::format("{} should come where '{}' is{}", what, found, hint));
}

}  // namespace referee
