#pragma once

#include <functional>

#include "base/limits.h"
#include "dice/chance.h"
#include "rulekit/party.h"

namespace referee {

// A number in a built-in ruling that a house file may change. The rule passes the number through its step,
// and the ruling's row lists the step:
//
//     const RuleStep dice_step{"dice", "how many dice it throws", some_dice};
//     const int dice = dice_step(firer[troops.figures], firer, &target);
//
// `actor` and `other` are the ruling's first two operands. A change may read the steps listed before its own.
struct RuleStep {
    std::string_view name;
    std::string_view about;
    Bounds bounds{-limits::number, limits::number};
    bool by_chance = false;  // it is taken inside the rule's chance step
    bool halves = false;     // it may be a half as well as a whole number

    [[nodiscard]] double operator()(double built_in, const Party& actor, const Party* other = nullptr) const;
    [[nodiscard]] int operator()(int built_in, const Party& actor, const Party* other = nullptr) const;
    // The change becomes one more term of the sum.
    void operator()(Sum& sum, const Party& actor, const Party* other = nullptr) const;
    // Throws the dice, and returns their total. A change that only adds to it is one more modifier, which the
    // players can be told beforehand.
    [[nodiscard]] int operator()(Chance& chance, Throw dice, const Party& actor, const Party* other) const;

    [[nodiscard]] bool is_changed(const Context& c) const;
};
inline constexpr Bounds some_dice{0, limits::dice};
inline constexpr Bounds none_or_more{0, limits::number};

// A house file's formula for a step.
struct StepChange {
    const RuleStep* step;
    bool only_adds;  // what it adds does not depend on the built-in value
    // Fails unless the step can take the result. Fills in `working` unless that is null.
    std::function<double(Context& c, const Cast& cast, double built_in, std::string* working)> work_out;
};

}  // namespace referee
