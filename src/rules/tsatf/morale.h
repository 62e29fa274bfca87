#pragma once

#include "rulekit/pass_or_fail.h"
#include "rules/tsatf/rules.h"

namespace referee::tsatf {

inline const RuleStep critical_step{"need", "the highest roll that passes the critical test"};
inline const RuleStep rally_step{"need", "the highest roll that rallies it"};
inline const RuleStep close_step{
    .name = "close", .about = "the highest roll on which the attacker closes", .by_chance = true};
inline const RuleStep stand_step{
    .name = "stand", .about = "the highest roll on which the defender stands", .by_chance = true};

// One of the four morale tests, ready to throw.
class MoraleTest {
public:
    // `foe` is the other unit of a charge.
    MoraleTest(const Charts& charts, const Party& party, Trial trial, SumSide side,
               const Party* foe = nullptr);
    [[nodiscard]] PassOrFail resolve(Chance& chance) const;
    [[nodiscard]] int need() const { return dice_.aim.number; }

private:
    Throw dice_;
    Sum sum_;
};

// A test that is the whole of a unit's ruling.
std::optional<PassOrFail> test_unit(Context& c, const Party& party, Trial trial);

}  // namespace referee::tsatf
