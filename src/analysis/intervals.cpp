#include "analysis/intervals.h"

#include "analysis/statistics.h"
#include "scenario/status.h"
#include "scenario/victory.h"

namespace referee {
namespace {

struct Ends {
    double least;
    double most;
};

Ends ends_of(Bounds bounds) {
    return {static_cast<double>(bounds.least), static_cast<double>(bounds.most)};
}

// Clamps a mean's interval to `ends`, widened to include every value that a run has shown.
void keep_within(Tree& spread, Ends ends) {
    Tree* interval = find_by(spread.items, "ci", &Tree::key);
    if (interval == nullptr || spread.find("mean") == nullptr) return;
    const std::vector<Tree>& seen = spread["p"].items;
    const double least = std::min(ends.least, read_decimal(seen.front().key).value_or(0));
    const double most = std::max(ends.most, read_decimal(seen.back().key).value_or(0));
    for (Tree& end : interval->items) end.scalar = std::clamp(end.number(), least, most);
}

Ends ends_of(const Record& record, Slot slot, const Rules& rules, const Battle& battle) {
    if (&record.kind() == &battle.unit_kind() && !record.spec(slot).users_own() &&
        slot != any_unit.arrives.slot)
        return ends_of({record.spec(slot).bounds.least, rules.most(record, slot)});
    if (&record.kind() == &counter_kind && slot == counter_kind.value.slot)
        return {record[counter_kind.least], record[counter_kind.most]};
    return ends_of(record.spec(slot).bounds);
}

void keep_fields_possible(Tree& fields, const Kind& kind, const Tabletop& start) {
    const Record* record = start.battle().find(kind, Symbol(fields.key));
    for (Tree& field : fields.items) {
        // A script may have added the field.
        const auto slot = kind.find(fold(field.key));
        if (slot)
            keep_within(field, record != nullptr
                                   ? ends_of(*record, *slot, start.game()->rules(), start.battle())
                                   : ends_of(kind.fields()[*slot].bounds));
    }
}

}  // namespace

void add_win_intervals(Tree& winner, const Battle& battle, std::int64_t runs) {
    std::vector<SideId> sides = battle.sides();
    for (const Record& condition : battle.all(victory_kind)) {
        if (!contains(sides, condition[victory_kind.side])) sides.push_back(condition[victory_kind.side]);
    }
    sides.push_back(no_winner);
    Tree chances;
    Tree intervals;
    for (const SideId side : sides) {
        const double share = winner["p"][side.view()].number();
        const auto [low, high] = wilson_interval(share, static_cast<double>(runs));
        chances.add(side.view(), share);
        Tree& interval = intervals.add(side.view(), Tree{});
        interval.add("low", low);
        interval.add("high", high);
    }
    winner.items.clear();
    winner.add("p", std::move(chances));
    winner.add("ci", std::move(intervals));
}

void keep_intervals_possible(Tree& result, const Tabletop& start) {
    const Battle& battle = start.battle();
    const std::vector<const Kind*> kinds = battle.kinds();
    const auto last_turn = read_integer(result["turn"]["p"].items.back().key).value_or(0);
    for (Tree& part : result.items) {
        keep_within(part, ends_of({0, last_turn}));
        const auto* kind = find_by(kinds, part.key, &Kind::plural);
        for (Tree& member : part.items) {
            if (kind != nullptr) keep_fields_possible(member, **kind, start);
            if (part.key != "sides" && part.key != "groups") continue;
            const SideTotals totals = part.key == "sides"
                                          ? totals_of(*start.game(), battle, SideId(member.key))
                                          : totals_of_group(*start.game(), battle, Symbol(member.key));
            for (Tree& total : member.items) {
                if (total.key != "points")
                    keep_within(total,
                                ends_of({0, total.key.starts_with("figures") ? totals.full : totals.units}));
            }
        }
    }
}

}  // namespace referee
