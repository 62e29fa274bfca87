#pragma once

#include "rulekit/pass_or_fail.h"
#include "rules/tsatf/rules.h"

namespace referee::tsatf {

// One of the four morale tests, ready to throw.
class MoraleTest {
public:
    MoraleTest(const Charts& charts, const Party& party, Trial trial, SumSide side);
    [[nodiscard]] PassOrFail resolve(Chance& chance) const;
    [[nodiscard]] int need() const { return dice_.aim.number; }

private:
    Throw dice_;
    Sum sum_;
};

// A test that is the whole of a unit's ruling.
std::optional<PassOrFail> test_unit(Context& c, const Party& party, Trial trial);

}  // namespace referee::tsatf
