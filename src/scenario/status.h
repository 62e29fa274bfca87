#pragma once

#include "battle/groups.h"
#include "rulekit/tabletop.h"

// The keys of `status`, which victory conditions test and simulations tally.
namespace referee {

void report_record(const Record& record, Sink& sink);
// A record with no name shows its id.
Value shown_value(const Record& record, Slot slot);
// Reports the turn, and the totals of sides and groups. If `battle` is a filtered copy of `whole`, points are
// computed from `whole`. They are left out where they depend on what `viewer` cannot see.
void report_totals(const Game& game, const Battle& battle, Sink& sink, const Battle* whole = nullptr,
                   SideId viewer = {});
void report_records(const Battle& battle, Sink& sink);
// Every record of a kind, but for casualties that have been removed.
void each_reported(const Battle& battle, const Kind& kind, FunctionRef<void(const Record&)> visit);

struct SideTotals {
    int figures = 0;
    int full = 0;
    int units = 0;
    int fighting = 0;
    int lost = 0;

    void report(Sink& sink) const;
};
SideTotals totals_of(const Game& game, const Battle& battle, SideId side);
SideTotals totals_of(const Game& game, const Battle& battle, const UnitGroup& group);

}  // namespace referee
