#include "scenario/view.h"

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

const Battle& View::in_the_open() const {
    if (!open_) open_.emplace(seen_by(*game_, whole(), onlooker));
    return *open_;
}

SideId side_of_all(const std::vector<const Unit*>& units) {
    if (units.empty()) return {};
    const SideId side = (*units.front())[any_unit.side];
    const auto is_with_it = [&](const Unit* unit) { return (*unit)[any_unit.side] == side; };
    return std::ranges::all_of(units, is_with_it) ? side : onlooker;
}

SideId side_of_players(const Battle& battle, const Argument& units) {
    const bool names_a_player = std::ranges::any_of(units.mentions, [&](const Mention& mention) {
        return mention.units.scope == Selector::Scope::group && is_a_player(battle, mention.units.group);
    });
    return names_a_player ? side_of_all(units.units(battle)) : SideId{};
}

Tree View::result() const {
    Tree result;
    TreeSink sink(result);
    victory_.report(sink);
    report_totals(*game_, battle_, sink, &whole(), viewer_);
    report_records(battle_, sink);
    return result;
}

}  // namespace referee
