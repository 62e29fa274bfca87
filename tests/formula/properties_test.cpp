#include <rapidcheck.h>

#include <cmath>
#include <map>
#include <numeric>

#include "dice/enumerator.h"
#include "formula/dice_formula.h"
#include "support/catch.h"

namespace referee::test {
namespace {

// Exact arithmetic, done another way than the program's.
struct Fraction {
    std::int64_t top;
    std::int64_t bottom;

    Fraction(std::int64_t above, std::int64_t below) : top(above), bottom(below) {
        const std::int64_t common = std::gcd(top, bottom) * (bottom < 0 ? -1 : 1);
        top /= common;
        bottom /= common;
    }
    [[nodiscard]] std::int64_t floor() const { return (top - (top < 0 ? bottom - 1 : 0)) / bottom; }
    bool operator<(const Fraction& other) const { return top * other.bottom < other.top * bottom; }
};

struct Made {
    std::string text;
    Fraction value;
    int binding;  // 0 for a sum, 1 for a product, 2 for what needs no brackets
};

// With only the brackets that precedence needs.
std::string within(const Made& made, int binding) {
    return made.binding < binding ? "(" + made.text + ")" : made.text;
}

Made any_formula(int depth) {
    const int pick = depth == 0 ? 0 : *rc::gen::resize(100, rc::gen::inRange(0, 10));
    if (pick == 0) {
        const int tenths = *rc::gen::resize(100, rc::gen::inRange(1, 40));
        return {
            tenths % 3 == 0 ? fmt::format("{}0%", tenths) : fmt::format("{}.{}", tenths / 10, tenths % 10),
            {tenths, 10},
            2};
    }
    const Made a = any_formula(depth - 1);
    const Made b = any_formula(depth - 1);
    const auto [p, q] = a.value;
    const auto [r, s] = b.value;
    if (pick == 1) return {within(a, 0) + " + " + within(b, 1), {(p * s) + (r * q), q * s}, 0};
    if (pick == 2) return {within(a, 0) + "-" + within(b, 1), {(p * s) - (r * q), q * s}, 0};
    if (pick == 3) return {within(a, 1) + "*" + within(b, 2), {p * r, q * s}, 1};
    if (pick == 4 && r != 0) return {within(a, 1) + " / " + within(b, 2), {p * s, q * r}, 1};
    if (pick == 5) return {"floor(" + a.text + ")", {a.value.floor(), 1}, 2};
    if (pick == 6) return {"ceil(" + a.text + ")", {-Fraction(-p, q).floor(), 1}, 2};
    if (pick == 7) return {fmt::format("min({}, {})", a.text, b.text), std::min(a.value, b.value), 2};
    if (pick == 8)
        return {fmt::format("if({} >= {} and not 1 = 2, 3, -1/3)", a.text, b.text),
                a.value < b.value ? Fraction(-1, 3) : Fraction(3, 1), 2};
    return {"-" + within(a, 2), {-p, q}, 2};
}

Value value_of(const std::string& text) {
    Names names;
    Environment env;
    return Formula(parse_formula(text), names, Formula::Wanted::value).value(env);
}

std::map<int, double> chances_of(const DiceFormula& dice) {
    std::map<int, double> chances;
    Enumerator enumerator({100'000, 10'000'000});
    for (bool more = true; more; more = enumerator.advance()) {
        const int total = dice.roll_whole(enumerator, "roll");
        if (enumerator.weight() > 0) chances[total] += enumerator.weight();
    }
    return chances;
}

// By going through every way that the dice can fall.
std::map<int, double> counted_out(int count, const std::vector<int>& faces,
                                  const std::function<int(std::vector<int>)>& score) {
    const auto ways = static_cast<std::size_t>(std::pow(faces.size(), count));
    std::map<int, double> chances;
    for (std::size_t way = 0; way < ways; ++way) {
        std::vector<int> thrown;
        for (std::size_t rest = way; std::ssize(thrown) < count; rest /= faces.size())
            thrown.push_back(faces[rest % faces.size()]);
        std::ranges::sort(thrown);
        chances[score(thrown)] += 1.0 / static_cast<double>(ways);
    }
    return chances;
}

void check_dice(const std::string& text, const std::map<int, double>& wanted) {
    INFO(text);
    const DiceFormula dice(text);
    const std::map<int, double> got = chances_of(dice);
    REQUIRE(got.size() == wanted.size());
    for (const auto& [total, chance] : wanted) CHECK(got.at(total) == Approx(chance).margin(1e-12));
    CHECK((dice.least() <= wanted.begin()->first && dice.most() >= wanted.rbegin()->first));
}

}  // namespace

TEST_CASE("any formula of numbers comes to what exact fractions do") {
    CHECK(rc::check([] {
        const Made made = any_formula(3);
        RC_ASSERT(value_of(fmt::format("{} = {}/{}", made.text, made.value.top, made.value.bottom)) ==
                  Value(true));
        RC_ASSERT(value_of("floor(" + made.text + ")") == Value(made.value.floor()));
    }));
}

TEST_CASE("any jumble of a formula's pieces is read, or refused at a spot within it") {
    const Strings pieces = split(
        "( ) [ ] , + - * / = < >= != % . ' 1 0.5 0 d6 2d6kh1 dav and or not for in if floor count sum band u "
        "x-1 é ≤",
        ' ');
    CHECK(rc::check([&] {
        const std::string text = join(*rc::gen::container<Strings>(rc::gen::elementOf(pieces)),
                                      *rc::gen::element<std::string>("", " "));
        try {
            static_cast<void>(value_of(text));
        } catch (const FormulaError& error) {
            RC_ASSERT(error.within({{}, 1, 1}).column <= std::ssize(text) + 1);
        } catch (const LimitError&) {
            RC_DISCARD("too deep");
        }
    }));
}

TEST_CASE("keeping, dropping and counting dice have the chances that counting every throw gives") {
    const std::vector<std::pair<std::string, std::vector<int>>> kinds{{"d4", {1, 2, 3, 4}},
                                                                      {"dav", {2, 3, 3, 4, 4, 5}}};
    for (const auto& [die, faces] : kinds) {
        const auto sum = [](auto first, auto last) { return std::accumulate(first, last, 0); };
        check_dice("4" + die + "kh2",
                   counted_out(4, faces, [&](auto dice) { return sum(dice.begin() + 2, dice.end()); }));
        check_dice("4" + die + "dl1",
                   counted_out(4, faces, [&](auto dice) { return sum(dice.begin() + 1, dice.end()); }));
        check_dice("3" + die + "dh1",
                   counted_out(3, faces, [&](auto dice) { return sum(dice.begin(), dice.end() - 1); }));
        check_dice("(1+2)" + die + " * 2",
                   counted_out(3, faces, [&](auto dice) { return sum(dice.begin(), dice.end()) * 2; }));
        const std::vector<std::pair<std::string, std::function<bool(int)>>> tests{
            {"= 4", [](int n) { return n == 4; }},  {"!= 4", [](int n) { return n != 4; }},
            {"< 4", [](int n) { return n < 4; }},   {"<= 4", [](int n) { return n <= 4; }},
            {"> 3.5", [](int n) { return n > 3; }}, {">= 9", [](int n) { return n >= 9; }}};
        for (const auto& test : tests) {
            const auto passing = [&](auto dice) {
                return static_cast<int>(
                    std::ranges::count_if(dice, [&](int face) { return test.second(face + 1); }));
            };
            check_dice(fmt::format("count(3{} + 1 {})", die, test.first), counted_out(3, faces, passing));
        }
    }
}

}  // namespace referee::test
