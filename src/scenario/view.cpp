#include "scenario/view.h"

#include "battle/roster.h"
#include "scenario/secrecy.h"

namespace referee {

View::View(const Tabletop& tabletop, const std::optional<std::string>& side,
           const std::optional<std::string>& units)
    : game_(tabletop.game()),
      side_(side ? side_named(tabletop.battle(), *side) : SideId{}),
      winner_(VictoryConditions(tabletop.battle()).winner(*game_, tabletop.battle())),
      battle_(side ? seen_by(*game_, tabletop.battle(), side_) : Battle(tabletop.battle())) {
    if (!units) return;
    std::vector<const Unit*> kept;
    for (const std::string& name : is_display_name(battle_, *units) ? Strings{*units} : split(*units, '+')) {
        const Selector selector = select_units(battle_, name);
        selector.each_unit(battle_, [&](const Unit& unit) { kept.push_back(&unit); });
        if (selector.scope == Selector::Scope::unit && name == *units) only_ = selector.ids.front();
    }
    for (auto next = battle_.units().begin(); only_.empty() && next != battle_.units().end();) {
        const Unit& unit = *next++;
        if (!contains(kept, &unit)) battle_.remove(unit);
    }
    // A side with none of its units shown would seem to have been wiped out.
    for (const Record& named : tabletop.battle().all(side_kind)) {
        const bool shown = totals_of(*game_, battle_, SideId(named.id())).units > 0;
        if (!shown) battle_.remove(*battle_.find(side_kind, named.id()));
    }
}

Tree View::result() const {
    Tree result;
    TreeSink sink(result);
    if (const Unit* one = unit()) {
        sink.put("id", one->id());
        report_record(*one, sink);
    } else {
        sink.put("winner", winner_);
        report_state(*game_, battle_, sink);
    }
    return result;
}

}  // namespace referee
