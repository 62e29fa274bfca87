#pragma once

#include "rulekit/pass_or_fail.h"
#include "rules/adf/rules.h"

// The modified morale point, and the outcome chart that a lost check or impact reads.
namespace referee::adf {

inline const Circumstance support{"support"};
inline const RuleStep mmp_step{"mmp", "the modified morale point, in a rally and at an impact too"};

Sum modified_morale_point(const Charts& charts, Party party, const Cell<int>& most_support, SumSide side);

// The outcome of a morale check or a rally.
struct Check {
    PassOrFail test;
    int margin = 0;
    int fall_back = 0;
    State state{};

    void report(Sink& sink) const {
        test.report(sink);
        sink.put("margin", margin);
        sink.put("fall_back", fall_back);
        sink.put("state", state);
    }
};

// Shows the unit's MMP, and returns the throw against it.
Throw morale_throw(Context& c, const Party& party, std::string_view purpose);

// The grade to which a row of the outcome chart brings a unit.
State grade_after(const OutcomeRow& row, State state);
// The figures that the row costs a lead unit.
int figures_lost_to(const Charts& charts, const OutcomeRow& row, const Unit& unit);

// Applies a row to a losing group, whose first unit is its lead.
void suffer_outcome(Context& c, const OutcomeRow& row, int lost_by, std::span<const Party> group);

}  // namespace referee::adf
