#include "formula/dice_formula.h"

#include <cmath>

#include "formula/arithmetic.h"
#include "formula/scanner.h"

namespace referee {
namespace {

struct Interval {
    double least;
    double most;
};
constexpr Interval anywhere{-limits::tally, limits::tally};

Interval interval_of(const Expression& part);

Interval interval_of_a_face(const Expression& dice) {
    Die die = dice.dice.die;
    if (dice.parts.size() > 1)
        die.sides =
            static_cast<int>(std::clamp<double>(interval_of(dice.parts[1]).most, 1, limits::die_sides));
    const double scale = dice.dice.tens_and_units ? 11 : 1;
    return {scale * die.lowest(), scale * dice.dice.again.highest(die)};
}

Interval interval_of_dice(const Expression& part) {
    const Interval count = interval_of(part.parts[0]);
    const auto kept = [&](double thrown) {
        return part.dice.kept_of(static_cast<int>(std::clamp<double>(thrown, 0, limits::dice)));
    };
    const Interval face = interval_of_a_face(part);
    return {kept(count.least) * face.least, kept(count.most) * face.most};
}

Interval joined(Expression::Op op, Interval so_far, const Expression& part) {
    Interval next = interval_of(part);
    if (op == Expression::Op::min)
        return {std::min(so_far.least, next.least), std::min(so_far.most, next.most)};
    if (op == Expression::Op::max)
        return {std::max(so_far.least, next.least), std::max(so_far.most, next.most)};
    if (op == Expression::Op::sum) {
        if (part.inverted) next = {-next.most, -next.least};
        return {so_far.least + next.least, so_far.most + next.most};
    }
    if (part.inverted && next.least <= 0 && next.most >= 0) return anywhere;
    if (part.inverted) next = {1 / next.most, 1 / next.least};
    const auto [least, most] = std::minmax({so_far.least * next.least, so_far.least * next.most,
                                            so_far.most * next.least, so_far.most * next.most});
    return std::isfinite(least) && std::isfinite(most) ? Interval{settled(least), settled(most)} : anywhere;
}

Interval interval_of(const Expression& part) {
    using Op = Expression::Op;
    if (part.op == Op::constant) return {amount_of(part.value), amount_of(part.value)};
    if (part.op == Op::dice) return interval_of_dice(part);
    if (part.op == Op::count)
        return {0, std::max(interval_of(part.parts[0].parts[0].looked_into()->parts[0]).most, 0.0)};
    if (part.op == Op::highest || part.op == Op::lowest) {
        const Interval face = interval_of_a_face(part.parts[0]);
        return {interval_of_dice(part.parts[0]).least > 0 ? face.least : 0, face.most};
    }
    Interval all = interval_of(part.parts[part.op == Op::choice ? 1 : 0]);
    switch (part.op) {
        case Op::brackets:
            return all;
        case Op::floor:
            return {std::floor(all.least), std::floor(all.most)};
        case Op::ceil:
            return {std::ceil(all.least), std::ceil(all.most)};
        case Op::round:
            return {nearest_whole(all.least), nearest_whole(all.most)};
        case Op::abs:
            return {std::max({all.least, -all.most, 0.0}), std::max(all.most, -all.least)};
        case Op::choice: {
            const Interval other = interval_of(part.parts[2]);
            return {std::min(all.least, other.least), std::max(all.most, other.most)};
        }
        case Op::sum:
        case Op::product:
        case Op::min:
        case Op::max:
            if (part.parts[0].inverted) all = {-all.most, -all.least};
            for (const Expression& each : std::span(part.parts).subspan(1)) all = joined(part.op, all, each);
            return all;
        default:
            return {0, 1};
    }
}

int whole_part(double number) {
    return static_cast<int>(std::floor(std::clamp(number, anywhere.least, anywhere.most)));
}

Formula checked_dice(std::string_view text, DiceFormula::BareTest bare_test) {
    Syntax syntax = parse_formula(text);
    Expression& root = syntax.root;
    if (bare_test == DiceFormula::BareTest::counts && root.op == Expression::Op::compare &&
        root.parts[0].op == Expression::Op::dice && root.parts[0].dice.keeps_all()) {
        Expression count{Expression::Op::count, root.start, root.end};
        count.parts.push_back(std::move(root));
        root = std::move(count);
    }
    root.walk([&](const Expression& part) {
        if (part.op == Expression::Op::name)
            syntax.fail_at(
                part.start,
                fmt::format("'{}' is not a dice expression; write it like 2d6+1, d8-d6, 3d6kl2 or 4d6r1",
                            part.key.text));
    });
    Names names;
    names.dice_allowed = true;
    Formula formula(std::move(syntax), names, Formula::Wanted::number);
    std::int64_t thrown = 0;
    formula.root().walk([&](const Expression& part) {
        if (part.op == Expression::Op::dice) check_dice_limit(thrown += part.parts[0].value.integer());
    });
    return formula;
}

}  // namespace

DiceFormula::DiceFormula(std::string_view text, BareTest bare_test)
    : formula_(checked_dice(text, bare_test)) {
    const Interval interval = interval_of(formula_.root());
    range_ = {whole_part(interval.least), whole_part(interval.most)};
}

std::shared_ptr<const DiceFormula> DiceFormula::if_dice(std::string_view text) {
    const Syntax source{std::string(text), {}};
    Scanner in(source);
    static_cast<void>(in.number());
    std::shared_ptr<const DiceFormula> dice;
    if (in.at_dice() || in.sign("+") || in.sign("-") || in.sign("*") || in.sign("(") || contains(text, '('))
        Problems().attempt({}, [&] { dice = std::make_shared<const DiceFormula>(text); });
    return dice != nullptr && dice->formula_.has_dice() ? dice : nullptr;
}

Value DiceFormula::roll(Chance& chance, std::string_view purpose, Listing listing) const {
    Environment env;
    return tidied(
        amount_of(formula_.value(env, {.chance = &chance, .purpose = purpose, .listing = listing})));
}

int DiceFormula::roll_whole(Chance& chance, std::string_view purpose, Listing listing) const {
    return whole_part(roll(chance, purpose, listing).number());
}

int DiceFormula::roll_for(std::optional<Band> wanted, Chance& chance, std::string_view purpose) const {
    if (formula_.root().single_throw() == nullptr) return roll_whole(chance, purpose);
    Aim aim;
    if (wanted && wanted->least <= least()) aim = {Aim::Kind::at_most, wanted->most};
    if (wanted && wanted->most >= most()) aim = {Aim::Kind::at_least, wanted->least};
    Environment env;
    return whole_part(
        formula_
            .value(env, {.chance = &chance, .purpose = purpose, .aim = aim, .itemised = Source::published})
            .number());
}

bool DiceFormula::can_give(Band band) const {
    // Only a d66 by itself is known to skip totals: added to any other die, it leaves few or none out.
    constexpr int d66_spread = 66 - 11;
    const bool skips = has_tens_and_units() && most() - least() == d66_spread;
    for (int total = std::max(band.least, least()); total <= std::min(band.most, most()); ++total) {
        if (!skips || (total - least()) % 10 < 6) return true;
    }
    return false;
}

bool DiceFormula::has_tens_and_units() const {
    bool found = false;
    formula_.root().walk([&](const Expression& part) { found = found || part.dice.tens_and_units; });
    return found;
}

}  // namespace referee
