#include "scenario/view.h"

#include "scenario/secrecy.h"

namespace referee {

View::View(const Tabletop& tabletop, SideId viewer)
    : game_(tabletop.game()),
      viewer_(viewer),
      battle_(viewer.empty() ? tabletop.battle() : seen_by(*game_, tabletop.battle(), viewer)),
      victory_(victory_in(*game_, battle_, viewer)) {}

void View::keep_only(const Argument& units) {
    if (!units.is_list()) {
        only_ = units.mentions.front().units.ids.front();
        return;
    }
    const std::vector<const Unit*> kept = units.units(battle_);
    battle_.remove_if(battle_.unit_kind(), [&](const Unit& unit) { return !contains(kept, &unit); });
    // A side with none of its units shown would seem to have been wiped out.
    battle_.remove_if(side_kind, [&](const Record& side) {
        return totals_of(*game_, battle_, SideId(side.id())).units == 0;
    });
}

Tree View::result() const {
    Tree result;
    TreeSink sink(result);
    if (const Unit* one = unit()) {
        sink.put("id", one->id());
        report_record(*one, sink);
    } else {
        victory_.report(sink);
        report_state(*game_, battle_, sink);
    }
    return result;
}

}  // namespace referee
