#include "rules/tsatf/rules.h"

namespace referee::tsatf {
namespace {

// Clamps a count to the range, but fails if the user gave a count outside it.
void keep_within(Draft& draft, Field<int> field, int least, int most) {
    const int count = draft[field];
    if (draft.given(field) && (count < least || count > most)) {
        bad_input("{}={} does not fit a unit of {} with {} and {} wounded; it must be from {} to {}",
                  draft.unit.spec(field.slot).name, count, counted(draft[troops.figures], "figure"),
                  counted(draft[troops.leaders], "leader"), draft[troops.wounded], least, most);
    }
    draft.unit.put(field, std::clamp(count, least, most));
}

void settle_men(Draft& draft) {
    const int figures = draft[troops.figures];
    const auto given_or_none = [&](Field<int> field) {
        return draft.given(field) ? std::min(draft[field], figures) : 0;
    };
    keep_within(draft, troops.leaders, 0,
                figures - (draft.given(troops.leaders) ? 0 : given_or_none(troops.key)));
    keep_within(draft, troops.key, 0, figures - draft[troops.leaders]);
    const int others = figures - draft[troops.leaders] - draft[troops.key];
    const int wounded_ranks = given_or_none(troops.wounded_leaders) + given_or_none(troops.wounded_key);
    keep_within(draft, troops.wounded, std::min(wounded_ranks, figures), figures);
    const int wounded = draft[troops.wounded];
    // Wounds fall on ordinary men first, then on key figures, and on leaders last.
    const int key_at_most = std::clamp(wounded - given_or_none(troops.wounded_leaders), 0, draft[troops.key]);
    const int on_leaders = draft.given(troops.wounded_key)
                               ? draft[troops.leaders]
                               : std::min(draft[troops.wounded_leaders], draft[troops.leaders]);
    keep_within(draft, troops.wounded_key, std::clamp(wounded - others - on_leaders, 0, key_at_most),
                key_at_most);
    const int rest = wounded - draft[troops.wounded_key];
    keep_within(draft, troops.wounded_leaders, std::max(0, rest - others),
                std::min(rest, draft[troops.leaders]));
}

}  // namespace

void SwordAndFlame::settle(Draft& draft) const {
    Unit& unit = draft.unit;
    if (draft.lacks(troops.figures))
        unit.put(troops.figures,
                 draft.given(troops.strength) ? draft[troops.strength] : charts.usual.figures());
    if (draft.lacks(troops.strength)) unit.put(troops.strength, draft[troops.figures]);
    if (draft.lacks(troops.leaders)) unit.put(troops.leaders, charts.usual.leaders());
    if (draft.lacks(troops.weapon)) unit.put(troops.weapon, WeaponId(charts.usual.weapon()));
    if (draft.lacks(troops.morale)) unit.put(troops.morale, charts.morale.grades.front().id);
    if (draft.given(troops.state) && draft[troops.state] == destroyed && !draft.given(troops.figures))
        unit.put(troops.figures, 0);
    settle_men(draft);
    settle_destroyed(draft, troops.figures, troops.state, destroyed, ok);

    if (!draft[troops.jammed]) {
        unit.put(troops.jam_turns, 0);
    } else if (draft.lacks(troops.jam_turns) || draft.changed(troops.jammed)) {
        unit.put(troops.jam_turns, charts.fire.jam_turns());
    }
    if (draft.changed(troops.charging)) unit.put(troops.foe, {});
}

// The walking wounded are still wounded.
void SwordAndFlame::rest(Unit& unit) const {
    unit.put(troops.strength, unit[troops.figures]);
    unit.reset(troops.incapacitated, troops.killed, troops.cover, troops.jammed, troops.jam_turns,
               troops.charging, troops.state);
}

Condition SwordAndFlame::condition(const Unit& unit) const {
    Presence presence = unit[troops.state] == routed ? Presence::broken : Presence::fighting;
    if (unit[troops.figures] == 0) presence = Presence::out;
    return {presence, unit[troops.figures], std::max(unit[troops.strength], unit[troops.figures]),
            unit[troops.wounded]};
}

std::int64_t SwordAndFlame::most(const Unit& unit, Slot slot) const {
    if (slot == troops.leaders.slot || slot == troops.wounded_leaders.slot) return unit[troops.leaders];
    return slot == troops.key.slot || slot == troops.wounded_key.slot ? unit[troops.key]
                                                                      : condition(unit).full;
}

Description SwordAndFlame::describe_built_in(const Unit& unit) const {
    Description description;
    Strings& what = description.what;
    description.arms = {unit[troops.weapon] == unarmed ? "no firearms" : unit[troops.weapon].str()};
    if (unit[troops.magazine] != single) description.arms.push_back(unit[troops.magazine].str());
    if (unit[troops.mount] != foot) what.push_back(unit[troops.mount].str());
    if (unit[troops.morale] != charts.morale.grades.front().id) what.push_back(unit[troops.morale].str());
    for (const Field<bool> field : {troops.irregular, troops.fanatic, troops.captured}) {
        if (unit[field]) what.emplace_back(unit.spec(field.slot).name);
    }

    if (unit[troops.state] != ok) description.note(unit[troops.state].str());
    if (unit[troops.figures] == 0) return description;
    if (const int wounded = unit[troops.wounded]; wounded > 0)
        description.note(fmt::format("{} wounded", wounded), fmt::format("{}w", wounded));
    if (unit[troops.leaders] == 0) description.note("no leader", "");
    if (unit[troops.formation] != open_order) description.note(unit[troops.formation].str(), "");
    if (unit[troops.cover] != no_cover)
        description.note(fmt::format("{} cover", unit[troops.cover]), unit[troops.cover].str());
    for (const Field<bool> field : {troops.jammed, troops.hidden, troops.charging}) {
        if (unit[field]) description.note(std::string(unit.spec(field.slot).name));
    }
    return description;
}

void leave_position(Context& c, const Party& party) {
    leave_ground(c, *party.roster, troops.cover.slot);
    for (const Unit& other : c.battle().units()) {
        if (other[troops.foe] == party.id() && !other[troops.charging]) call_off(c.battle(), other);
    }
}

void SwordAndFlame::knock_on(Context& c, const Unit& unit, Slot changed) const {
    if (changed == troops.state.slot && unit[troops.state] == routed) break_off(c.battle(), unit);
}

void shake(Context& c, const Party& party) {
    if ((*party.roster)[troops.state] == ok) c.battle().set(*party.roster, troops.state, shaken);
}

}  // namespace referee::tsatf
