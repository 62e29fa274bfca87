#include "analysis/intervals.h"

#include <cmath>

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

// Student's interval is too narrow when nearly every run agrees, and has no width when all do. So it is made
// to allow for a share of runs, as large as Wilson's interval does, at the furthest value on each side. That
// is the furthest seen; or if no run differed, the furthest of `ends`, or a step of 1 where those set no
// limit.
void finish_interval(Tree& spread, Ends ends, double runs) {
    Tree* interval = find_by(spread.items, "ci", &Tree::key);
    if (interval == nullptr || spread.find("mean") == nullptr) return;
    const std::vector<Tree>& seen = spread["p"].items;
    const auto value_of = [](const Tree& chance) { return read_decimal(chance.key).value_or(0); };
    const double usual = value_of(*std::ranges::max_element(seen, {}, &Tree::number));
    const double mean = spread["mean"].number();
    const auto allowance = [&](const Tree& furthest, double end) {
        const double room = std::abs(end - usual);
        const double step = seen.size() > 1           ? std::abs(value_of(furthest) - usual)
                            : room <= limits::figures ? room
                                                      : 1;
        const double share = seen.size() > 1 ? furthest.number() : 0;
        return step * (wilson_interval(share, runs).second - share);
    };
    const double least = std::min(ends.least, value_of(seen.front()));
    const double most = std::max(ends.most, value_of(seen.back()));
    Tree& low = interval->items.front();
    Tree& high = interval->items.back();
    low.scalar = tidy(std::max(least, std::min(low.number(), mean - allowance(seen.front(), least))));
    high.scalar = tidy(std::min(most, std::max(high.number(), mean + allowance(seen.back(), most))));
}

Ends ends_of(const Record& record, Slot slot, const Rules& rules, const Battle& battle) {
    if (&record.kind() == &battle.unit_kind() && !record.spec(slot).users_own() &&
        slot != any_unit.arrives.slot)
        return ends_of({record.spec(slot).bounds.least, rules.most(record, slot)});
    if (&record.kind() == &counter_kind && slot == counter_kind.value.slot)
        return {record[counter_kind.least], record[counter_kind.most]};
    return ends_of(record.spec(slot).bounds);
}

void finish_fields(Tree& fields, const Kind& kind, const Tabletop& start, double runs) {
    const Record* record = start.battle().find(kind, Symbol(fields.key));
    for (Tree& field : fields.items) {
        // A script may have added the field.
        const auto slot = kind.find(fold(field.key));
        if (slot)
            finish_interval(field,
                            record != nullptr ? ends_of(*record, *slot, start.game()->rules(), start.battle())
                                              : ends_of(kind.fields()[*slot].bounds),
                            runs);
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

void finish_intervals(Tree& result, const Tabletop& start, std::int64_t runs) {
    const auto samples = static_cast<double>(runs);
    const Battle& battle = start.battle();
    const std::vector<const Kind*> kinds = battle.kinds();
    const auto last_turn = read_integer(result["turn"]["p"].items.back().key).value_or(0);
    for (Tree& part : result.items) {
        finish_interval(part, ends_of({0, last_turn}), samples);
        const auto* kind = find_by(kinds, part.key, &Kind::plural);
        for (Tree& member : part.items) {
            if (kind != nullptr) finish_fields(member, **kind, start, samples);
            if (part.key != "sides" && part.key != "groups") continue;
            const SideTotals totals =
                part.key == "sides"
                    ? totals_of(*start.game(), battle, SideId(member.key))
                    : totals_of(*start.game(), battle,
                                group_with_id(battle, Symbol(member.key)).value_or(UnitGroup{}));
            for (Tree& total : member.items) {
                const Bounds possible =
                    total.key == "points"
                        ? any_tally
                        : Bounds{0, total.key.starts_with("figures") ? totals.full : totals.units};
                finish_interval(total, ends_of(possible), samples);
            }
        }
    }
}

}  // namespace referee
