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

std::size_t Scanner::dice_length(std::size_t from) const {
    if (at(from) != 'd') return 0;
    std::size_t end = after_digits(from + 1);
    if (at(from + 1) == '%') end = from + 2;
    if (at(from + 1) == 'a' && at(from + 2) == 'v') end = from + 3;
    if (end == from + 1) return 0;
    if ((at(end) == 'k' || at(end) == 'd') && (at(end + 1) == 'h' || at(end + 1) == 'l') &&
        is_digit(at(end + 2)))
        end = after_digits(end + 2);
    return is_in_name(at(end)) ? 0 : end - from;
}

std::optional<DiceKind> Scanner::dice() {
    const std::size_t length = dice_length(place_);
    if (length == 0) return std::nullopt;
    const std::size_t start = place_;
    const std::string piece = fold(take(length)).substr(1);
    const std::size_t choosing = std::min(piece.find_first_of("kd"), piece.size());
    const std::string sides = piece.substr(0, choosing);
    DiceKind kind{.die = {.sides = 6, .average = sides == "av"}};
    try {
        if (sides != "av")
            kind.die.sides =
                sides == "%" ? 100 : parse_count(sides, "a die's number of sides", {2, limits::die_sides});
        if (choosing < piece.size()) {
            const bool keeps = piece[choosing] == 'k';
            (keeps ? kind.keep : kind.drop) = parse_count(
                piece.substr(choosing + 2), keeps ? "the number of dice kept" : "the number of dice dropped",
                {1, limits::dice});
            kind.kept_end =
                keeps == (piece[choosing + 1] == 'h') ? Chance::End::highest : Chance::End::lowest;
        }
    } catch (const Error& error) {
        source_.fail_at(start, error.what());
    }
    kind.tens_and_units = kind.die.sides == 66;
    if (kind.tens_and_units) kind.die.sides = 6;
    return kind;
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
