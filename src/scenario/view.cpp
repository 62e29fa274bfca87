#include "scenario/view.h"

#include "scenario/secrecy.h"

namespace referee {

View::View(const Tabletop& tabletop, SideId viewer)
    : game_(tabletop.game()),
      viewer_(viewer),
      battle_(viewer.empty() ? tabletop.battle() : seen_by(*game_, tabletop.battle(), viewer)),
      victory_(victory_in(*game_, battle_, viewer)) {}

void View::keep_only(const Argument& units) {
    whole_.emplace(battle_);
    const std::vector<const Unit*> kept = units.units(battle_);
    battle_.remove_if(battle_.unit_kind(), [&](const Unit& unit) { return !contains(kept, &unit); });
    // A side with none of its units shown would seem to have been wiped out.
    battle_.remove_if(side_kind, [&](const Record& side) {
        return std::ranges::none_of(battle_.units(),
                                    [&](const Unit& unit) { return unit[any_unit.side] == side.id(); });
    });
}

std::vector<UnitId> View::waiting() const {
    std::vector<UnitId> ids;
    for (const Unit& unit : battle_.units()) {
        if (game_->rules().is_waiting(whole(), unit)) ids.push_back(id_of(unit));
    }
    return ids;
}

Tree View::result() const {
    Tree result;
    TreeSink sink(result);
    victory_.report(sink);
    report_totals(*game_, battle_, sink, &whole());
    report_records(battle_, sink);
    return result;
}

}  // namespace referee
