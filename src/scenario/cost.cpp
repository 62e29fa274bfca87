#include "scenario/cost.h"

namespace referee {

Cost Cost::of_unplaying(Tabletop& tabletop, std::span<const Change> changes) {
    Battle& battle = tabletop.battle();
    std::vector<UnitId> touched;
    bool changes_tables = false;
    for (const Change& change : changes) {
        if (change.kind->is(battle.unit_kind()) && !contains(touched, change.id))
            touched.emplace_back(change.id);
        changes_tables = changes_tables || change.kind == &house_kind;
    }
    Cost cost;
    for (const UnitId id : touched) cost.count(*tabletop.game(), battle.unit(id), -1);
    battle.unplay_all(changes);
    if (changes_tables) tabletop.restored();
    for (const UnitId id : touched) cost.count(*tabletop.game(), battle.unit(id), 1);
    std::erase_if(cost.by_side_, [](const auto& side) { return side.second == 0; });
    return cost;
}

Cost Cost::between(const Tabletop& before, const Tabletop& after) {
    Cost cost;
    for (const Unit& unit : before.battle().units()) cost.count(*before.game(), &unit, 1);
    for (const Unit& unit : after.battle().units()) cost.count(*after.game(), &unit, -1);
    return cost;
}

Cost Cost::in_sight(const Tabletop& before, const Tabletop& after) {
    Cost cost;
    for (const Unit& was : before.battle().roster()) {
        const Unit* is = after.battle().unit(id_of(was));
        if (is == nullptr) continue;
        cost.count(*before.game(), &was, 1);
        cost.count(*after.game(), is, -1);
    }
    std::erase_if(cost.by_side_, [](const auto& side) { return side.second == 0; });
    return cost;
}

int Cost::to(SideId side) const {
    const auto* found = find_by(by_side_, side, &std::pair<SideId, int>::first);
    return found != nullptr ? found->second : 0;
}

void Cost::count(const Game& game, const Unit* unit, int sign) {
    if (unit == nullptr) return;
    const Condition condition = game.rules().condition(*unit);
    if (condition.presence == Presence::fighting && condition.counts)
        group_for(by_side_, (*unit)[any_unit.side]) += sign * condition.figures;
}

}  // namespace referee
