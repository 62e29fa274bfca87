#pragma once

#include "rulekit/tabletop.h"

// The keys of `status`, which victory conditions test and simulations tally.
namespace referee {

void report_record(const Record& record, Sink& sink);
// A casualty that has been removed is off the roster, but a test may still ask what became of it.
enum class Removed : std::uint8_t { left_out, included };
// Every key but those of victory, which depend on the others.
void report_state(const Game& game, const Battle& battle, Sink& sink, Removed removed = Removed::left_out);

struct SideTotals {
    int figures = 0;
    int full = 0;
    int units = 0;
    int fighting = 0;
    int lost = 0;
};
SideTotals totals_of(const Game& game, const Battle& battle, SideId side);

}  // namespace referee
