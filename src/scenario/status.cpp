#include "scenario/status.h"

#include "scenario/points.h"

namespace referee {
namespace {

void add_unit(SideTotals& totals, const Rules& rules, const Unit& unit) {
    Condition condition = rules.condition(unit);
    if (!condition.counts || unit[any_unit.lost_earlier]) return;
    if (unit[any_unit.withdrawn]) {
        Unit as_it_left = unit;
        as_it_left.put(any_unit.removed, false);
        totals.full += condition.full - rules.condition(as_it_left).figures;
        return;
    }
    if (unit[any_unit.removed]) condition = {Presence::out, 0, condition.full};
    totals.figures += condition.figures;
    totals.full += condition.full;
    ++totals.units;
    totals.fighting += condition.presence == Presence::fighting ? 1 : 0;
    totals.lost += condition.presence == Presence::out ? 1 : 0;
}

void report_sides(const Game& game, const Battle& battle, const Battle& whole, SideId viewer, Sink& sink) {
    std::vector<std::pair<SideId, SideTotals>> sides;
    for (const Record& side : battle.all(side_kind)) sides.emplace_back(side.id(), SideTotals{});
    for (const Unit& unit : battle.units())
        add_unit(group_for(sides, unit[any_unit.side]), game.rules(), unit);
    for (const auto& [side, totals] : sides) {
        if (!sink.enter(side.view())) continue;
        totals.report(sink);
        if (sees_points(game, whole, side, viewer)) sink.put("points", points_of(game, whole, side));
        sink.leave();
    }
}

void report_groups(const Game& game, const Battle& battle, Sink& sink) {
    for (const UnitGroup& group : groups_in(battle)) {
        if (!sink.enter(group.id.view())) continue;
        totals_of(game, battle, group).report(sink);
        sink.leave();
    }
}

template <class Belongs>
SideTotals totals_where(const Game& game, const Battle& battle, Belongs belongs) {
    SideTotals totals;
    for (const Unit& unit : battle.units()) {
        if (belongs(unit)) add_unit(totals, game.rules(), unit);
    }
    return totals;
}

}  // namespace

void SideTotals::report(Sink& sink) const {
    sink.put("figures", figures);
    sink.put("figures_lost", std::max(0, full - figures));
    sink.put("units", units);
    sink.put("fighting", fighting);
    sink.put("lost", lost);
}

Value shown_value(const Record& record, Slot slot) {
    const bool unnamed = record.spec(slot).name == "name" && record.at(slot).symbol().empty();
    return unnamed ? record.id() : record.at(slot);
}

void report_record(const Record& record, Sink& sink) {
    for (Slot slot = 0; slot < record.size(); ++slot) {
        const FieldSpec& spec = record.spec(slot);
        if (!spec.bookkeeping()) sink.put(spec.name, shown_value(record, slot));
    }
}

void report_totals(const Game& game, const Battle& battle, Sink& sink, const Battle* whole, SideId viewer) {
    sink.put("title", battle.header()[header_kind.title]);
    sink.put("turn", battle.turn());
    sink.put("phase", battle.phase());
    if (sink.enter("sides")) {
        report_sides(game, battle, whole != nullptr ? *whole : battle, viewer, sink);
        sink.leave();
    }
    if (sink.enter("groups")) {
        report_groups(game, battle, sink);
        sink.leave();
    }
}

void each_reported(const Battle& battle, const Kind& kind, FunctionRef<void(const Record&)> visit) {
    for (const Record& record : battle.all(kind)) {
        if (&kind != &battle.unit_kind() || !record[any_unit.removed]) visit(record);
    }
}

void report_records(const Battle& battle, Sink& sink) {
    for (const Kind* kind : battle.kinds()) {
        if (kind->plural().empty() || !sink.enter(kind->plural())) continue;
        each_reported(battle, *kind, [&](const Record& record) {
            if (!sink.enter(record.id().view())) return;
            report_record(record, sink);
            sink.leave();
        });
        sink.leave();
    }
}

SideTotals totals_of(const Game& game, const Battle& battle, SideId side) {
    return totals_where(game, battle, [&](const Unit& unit) { return unit[any_unit.side] == side; });
}

SideTotals totals_of(const Game& game, const Battle& battle, const UnitGroup& group) {
    return totals_where(game, battle, [&](const Unit& unit) { return group.has(unit); });
}

}  // namespace referee
