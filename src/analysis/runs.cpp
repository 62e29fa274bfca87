#include "analysis/runs.h"

#include "analysis/intervals.h"
#include "analysis/possible.h"
#include "scenario/status.h"
#include "scenario/victory.h"

namespace referee {

void Endings::count(const Tabletop& tabletop, const Simulation& run, bool threw_dice) {
    victory_in(*tabletop.game(), tabletop.battle()).report(spread_);
    report_totals(*tabletop.game(), tabletop.battle(), spread_);
    fields_.count(tabletop.battle());
    for (const UnitId unit : run.attackers) {
        Times& attacks = attacks_[unit];
        if (std::exchange(attacks.latest_run, runs_) != runs_) ++attacks.runs;
    }
    for (const Symbol event : run.events) {
        if (!contains(events_, event)) events_.push_back(event);
    }
    threw_dice_ = threw_dice_ || threw_dice;
    ++runs_;
}

Tree Endings::gather(const std::vector<const Endings*>& all, const Tabletop& start) {
    constexpr int idle_one_in = 10;
    Spread spread;
    std::int64_t runs = 0;
    for (const Endings* some : all) {
        spread.merge(some->spread_);
        some->fields_.add_to(spread);
        runs += some->runs_;
    }
    if (runs == 0) fail(Exit::interrupted, "stopped before any run had finished");
    spread.sort_keys();
    Tree result = spread.tree({.intervals = true});
    add_win_intervals(*find_by(result.items, "winner", &Tree::key), start.battle(), runs);
    // With no dice, every run is bound to be the same.
    if (std::ranges::any_of(all, &Endings::threw_dice_)) finish_intervals(result, start, runs);
    note_possible_words(result, start);
    const Rules& rules = start.game()->rules();
    Tree idle = Tree::array();
    for (const Unit& unit : start.battle().roster()) {
        std::int64_t attacked = 0;
        for (const Endings* some : all)
            attacked += some->attacks_.contains(id_of(unit)) ? some->attacks_.at(id_of(unit)).runs : 0;
        if (rules.is_armed(unit) && rules.condition(unit).presence != Presence::out &&
            attacked * idle_one_in < runs)
            idle.push(unit.id());
    }
    Tree unplayed = Tree::array();
    for (const Record& event : start.battle().all(event_kind)) {
        if (std::ranges::none_of(all,
                                 [&](const Endings* some) { return contains(some->events_, event.id()); }))
            unplayed.push(event.id());
    }
    result.add("idle", std::move(idle));
    result.add("unplayed", std::move(unplayed));
    result.add("runs", runs);
    result.add("exact", false);
    return result;
}

}  // namespace referee
