#include "formula/throws.h"

#include <array>
#include <cmath>

#include "formula/formula.h"
#include "text/numbers.h"

namespace referee {
namespace {

Pool throw_tens_and_units(Throw dice, Chance& chance) {
    const int count = std::exchange(dice.count, 2);
    dice.hint = "tens, then units";
    if (dice.listing == Listing::total) dice.listing = Listing::each;
    std::vector<int> rolls;
    for (int die = 0; die < count; ++die) {
        std::array<int, 2> faces{};
        chance.faces(dice, faces);
        rolls.push_back((faces[0] * 10) + faces[1]);
    }
    return Pool(std::move(rolls));
}

std::string rethrow_text(const Rethrow& again, Die die) {
    if (again.least > again.most) return {};
    const int most = std::min(again.most, die.highest());
    return fmt::format(", with one more throw of any {}", again.least == most
                                                              ? std::to_string(most)
                                                              : fmt::format("{} to {}", again.least, most));
}

std::optional<int> ask_for_count(const Throw& dice, const Rethrow& again, Chance& chance) {
    int passed = 0;
    const auto wording = [&] {
        const std::string needs =
            FaceNeeded(dice.aim, dice.bonus(), dice.count, dice.die, dice.listing).text().text();
        return fmt::format("{}{}{}: {}, each {}{}. How many?", dice.by.unit, dice.by.unit.empty() ? "" : ", ",
                           dice.purpose, dice_text(dice.count, dice.die), needs,
                           rethrow_text(again, dice.die));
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
    if (kind.tens_and_units || !kind.again.is_none()) return throw_pool(kind, dice, chance).total();
    return chance.kept(dice, kind.kept_of(dice.count), kind.kept_end);
}

Pool throw_pool(const DiceKind& kind, Throw dice, Chance& chance) {
    Pool pool = kind.tens_and_units ? throw_tens_and_units(dice, chance) : chance.pool(dice, kind.again);
    pool.keep(kind.kept_of(dice.count), kind.kept_end);
    return pool;
}

int count_in(Pool& pool, Relation relation, double number) {
    const auto up_to = [&](double face) {
        return pool.up_to(static_cast<int>(std::clamp<double>(face, 0, limits::tally)));
    };
    const bool below = satisfies(relation, -1);
    const bool at = satisfies(relation, 0);
    const bool above = satisfies(relation, 1);
    // Look only where the answer changes, since each look multiplies the outcomes for odds.
    return (above ? pool.size() : 0) + (at == above ? 0 : (at ? 1 : -1) * up_to(std::floor(number))) +
           (below == at ? 0 : (below ? 1 : -1) * up_to(std::ceil(number) - 1));
}

int throw_count(const DiceKind& kind, Throw dice, Relation relation, double number, Chance& chance) {
    if (dice.count == 0) return 0;
    dice.listing = Listing::each;
    if (kind.keeps_all() && !kind.again.explodes) dice.aim = aim_for(relation, number);
    if (const auto called = ask_for_count(dice, kind.again, chance)) return *called;
    if (!kind.is_plain()) {
        Pool pool = throw_pool(kind, dice, chance);
        return count_in(pool, relation, number - dice.bonus());
    }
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
