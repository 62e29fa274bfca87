#include "dice/expression.h"

#include <numeric>

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"
#include "text/numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

class Scanner {
public:
    explicit Scanner(std::string_view text) : whole_(text), rest_(trim(text)) {}

    [[nodiscard]] bool done() const { return rest_.empty(); }
    void skip_blanks() { rest_ = trim(rest_); }

    bool take(std::string_view any_of) {
        if (rest_.empty() || any_of.find(rest_[0]) == std::string_view::npos) return false;
        rest_.remove_prefix(1);
        return true;
    }

    std::optional<int> number(std::string_view what, Bounds bounds) {
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        if (digits.empty()) return std::nullopt;
        rest_.remove_prefix(digits.size());
        return parse_count(digits, what, bounds);
    }

    [[noreturn]] void expected(std::string_view what) const {
        bad_input("'{}' is not a dice expression: expected {} {}; write it like 2d6+1, d8-d6 or 3d6kl2",
                  whole_, what, done() ? "at the end" : fmt::format("at '{}'", rest_));
    }

private:
    std::string_view whole_;
    std::string_view rest_;
};

}  // namespace

DiceExpression DiceExpression::parse(std::string_view text) {
    DiceExpression expression;
    const std::string plain = plain_dashes(text);
    Scanner in(plain);
    std::int64_t thrown = 0;
    for (bool first = true; first || !in.done(); first = false) {
        const int sign = in.take("-") ? -1 : 1;
        if (sign > 0 && !in.take("+") && !first) in.expected("+ or -");
        in.skip_blanks();
        const auto count = in.number("a number of dice or a bonus", {0, limits::dice});
        if (in.take("dD")) {
            const auto sides = in.number("a die's number of sides", {2, limits::die_sides});
            if (!sides) in.expected("the number of sides");
            Dice dice{sign, count.value_or(1), *sides, count.value_or(1), Chance::End::highest};
            if (dice.count == 0) bad_input("'{}' throws no dice; give at least one", text);
            if (in.take("kK")) {
                dice.end = in.take("lL") ? Chance::End::lowest : Chance::End::highest;
                if (dice.end == Chance::End::highest && !in.take("hH")) in.expected("l or h");
                const auto keep = in.number("the number of dice kept", {1, dice.count});
                if (!keep) in.expected("how many dice to keep");
                dice.keep = *keep;
            }
            check_dice_limit(thrown += dice.count);
            expression.dice_.push_back(dice);
        } else {
            if (!count) in.expected("a number or a die");
            expression.constant_ = static_cast<int>(to_integer(expression.constant_ + (sign * *count),
                                                               "the bonus", {-limits::tally, limits::tally}));
        }
        in.skip_blanks();
    }
    return expression;
}

int DiceExpression::roll(Chance& chance, std::string_view purpose, Listing listing) const {
    int total = constant_;
    for (const Dice& dice : dice_) {
        const Throw thrown{.purpose = purpose, .die = {dice.sides}, .count = dice.count, .listing = listing};
        total += dice.sign *
                 (dice.is_d66() ? roll_d66(chance, dice, thrown) : chance.kept(thrown, dice.keep, dice.end));
    }
    return total;
}

int DiceExpression::roll_for(std::optional<Band> wanted, Chance& chance, std::string_view purpose) const {
    static const Symbol bonus{"bonus"};
    if (dice_.size() != 1 || dice_[0].sign < 0 || dice_[0].keep < dice_[0].count || dice_[0].is_d66())
        return roll(chance, purpose);
    Sum sum{unit_side};
    sum.add({bonus, constant_});
    Aim aim;
    if (wanted && wanted->least <= least()) aim = {Aim::Kind::at_most, wanted->most};
    if (wanted && wanted->most >= most()) aim = {Aim::Kind::at_least, wanted->least};
    return chance.total(
        {.purpose = purpose, .die = {dice_[0].sides}, .count = dice_[0].count, .sum = &sum, .aim = aim});
}

int DiceExpression::roll_d66(Chance& chance, const Dice& dice, Throw thrown) {
    thrown.die = {6};
    thrown.count = 2;
    thrown.hint = "tens, then units";
    if (thrown.listing == Listing::total) thrown.listing = Listing::each;
    std::vector<int> rolls;
    for (int die = 0; die < dice.count; ++die) {
        std::array<int, 2> faces{};
        chance.faces(thrown, faces);
        rolls.push_back((faces[0] * 10) + faces[1]);
    }
    std::ranges::sort(rolls);
    const auto kept = dice.end == Chance::End::lowest
                          ? std::span(rolls).first(static_cast<std::size_t>(dice.keep))
                          : std::span(rolls).last(static_cast<std::size_t>(dice.keep));
    return std::accumulate(kept.begin(), kept.end(), 0);
}

bool DiceExpression::can_give(Band band) const {
    // Only a d66 by itself skips totals: added to any other die, or to a second d66, it leaves few or none
    // out.
    const bool skips = dice_.size() == 1 && dice_[0].is_d66() && dice_[0].keep == 1;
    for (int total = std::max(band.least, least()); total <= std::min(band.most, most()); ++total) {
        const int units = std::abs(total - constant_) % 10;
        if (!skips || (units >= 1 && units <= 6)) return true;
    }
    return false;
}

int DiceExpression::extreme(int direction) const {
    int total = constant_;
    for (const Dice& dice : dice_)
        total += dice.sign * dice.keep * (dice.sign == direction ? dice.sides : dice.lowest_face());
    return total;
}

}  // namespace referee
