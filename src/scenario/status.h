#pragma once

#include "formula/expectation.h"
#include "rulekit/tabletop.h"

// The keys of `status`, which victory conditions test and simulations tally.
namespace referee {

void report_record(const Record& record, Sink& sink);
// Every key but `winner`, which depends on the others.
void report_state(const Game& game, const Battle& battle, Sink& sink);

struct SideTotals {
    int figures = 0;
    int full = 0;
    int units = 0;
    int fighting = 0;
    int lost = 0;
};
SideTotals totals_of(const Game& game, const Battle& battle, SideId side);

// A list of tests on status keys, parsed once.
class Criteria {
public:
    explicit Criteria(const Value& list);
    // A test of a key that has gone, as with a unit removed, does not hold.
    [[nodiscard]] bool hold(const Game& game, const Battle& battle) const;
    // Fails if a key is unknown or a test makes no sense of it.
    void check(const Game& game, const Battle& battle) const;

private:
    std::vector<Expectation> tests_;
    std::vector<Strings> paths_;
};

class VictoryConditions {
public:
    explicit VictoryConditions(const Battle& battle);
    // The side of the first condition that holds, or "none".
    [[nodiscard]] SideId winner(const Game& game, const Battle& battle) const;

private:
    std::vector<std::pair<SideId, Criteria>> conditions_;
};

inline const SideId no_winner{"none"};

}  // namespace referee
