#include "formula/throws.h"

#include <array>
#include <cmath>

#include "formula/formula.h"
#include "text/numbers.h"

namespace referee {
namespace {

int throw_tens_and_units(const DiceKind& kind, Throw dice, Chance& chance) {
    const int count = std::exchange(dice.count, 2);
    dice.hint = "tens, then units";
    if (dice.listing == Listing::total) dice.listing = Listing::each;
    std::vector<int> rolls;
    for (int die = 0; die < count; ++die) {
        std::array<int, 2> faces{};
        chance.faces(dice, faces);
        rolls.push_back((faces[0] * 10) + faces[1]);
    }
    std::ranges::sort(rolls);
    if (kind.kept_end == Chance::End::highest) std::ranges::reverse(rolls);
    return std::accumulate(rolls.begin(), rolls.begin() + kind.kept_of(count), 0);
}

std::optional<int> ask_for_count(const Throw& dice, Chance& chance) {
    int passed = 0;
    const auto wording = [&] {
        const std::string needs =
            FaceNeeded(dice.aim, dice.bonus(), dice.count, dice.die, dice.listing).text().text();
        return fmt::format("{}{}{}: {}, each {}. How many?", dice.by.unit, dice.by.unit.empty() ? "" : ", ",
                           dice.purpose, dice_text(dice.count, dice.die), needs);
    };
    const auto take = [&](std::string_view answer) {
        passed = parse_count(answer, "the count", {0, limits::dice});
        if (passed > dice.count)
            bad_input("{} is more than the {} thrown", passed, counted(dice.count, "die", "dice"));
    };
    const bool asked = dice.count > 1 && dice.aim.has_number() &&
                       chance.ask({.purpose = dice.purpose,
                                   .wording = wording,
                                   .take = take,
                                   .side = dice.by.side,
                                   .or_faces = true});
    return asked ? std::optional(passed) : std::nullopt;
}

}  // namespace

Aim aim_for(Relation relation, double number) {
    const auto whole = [](double rounded) {
        return static_cast<int>(std::clamp<double>(rounded, -limits::tally, limits::tally));
    };
    if (relation == Relation::at_least) return {Aim::Kind::at_least, whole(std::ceil(number))};
    if (relation == Relation::more) return {Aim::Kind::at_least, whole(std::floor(number) + 1)};
    if (relation == Relation::at_most) return {Aim::Kind::at_most, whole(std::floor(number))};
    return relation == Relation::less ? Aim{Aim::Kind::at_most, whole(std::ceil(number) - 1)} : Aim{};
}

int throw_total(const DiceKind& kind, Throw dice, Chance& chance) {
    if (dice.count == 0) return dice.bonus();
    if (kind.tens_and_units) return throw_tens_and_units(kind, dice, chance);
    return chance.kept(dice, kind.kept_of(dice.count), kind.kept_end);
}

int throw_count(Throw dice, Relation relation, double number, Chance& chance) {
    if (dice.count == 0) return 0;
    dice.listing = Listing::each;
    dice.aim = aim_for(relation, number);
    if (const auto called = ask_for_count(dice, chance)) return *called;
    // Classes of natural faces: below `number`, at it and above it. Classes with the same result are merged.
    const auto face = [&](double rounded) {
        return static_cast<int>(std::clamp<double>(rounded - dice.bonus(), 0, dice.die.sides));
    };
    std::array<int, 3> ceilings{face(std::ceil(number) - 1), face(std::floor(number)), dice.die.sides};
    if (satisfies(relation, -1) == satisfies(relation, 0)) ceilings[0] = ceilings[1];
    if (satisfies(relation, 1) == satisfies(relation, 0)) ceilings[1] = ceilings[0];
    std::array<int, 3> counts{};
    chance.count(dice, ceilings, counts);
    int passed = 0;
    for (int order = -1; const int count : counts) passed += satisfies(relation, order++) ? count : 0;
    return passed;
}

}  // namespace referee
