#include "rules/africa/rules.h"

namespace referee::africa {
namespace {

void settle_type(const Charts& charts, Draft& draft) {
    Unit& unit = draft.unit;
    if (draft.lacks(stand.type)) unit.put(stand.type, infantry);
    if (draft.given(stand.armour) && draft[stand.armour] != unarmoured) {
        if (draft.given(stand.type) && draft[stand.type] != afv) {
            bad_input("{} armour makes it an afv, so it cannot be a {}; keep one", draft[stand.armour],
                      draft[stand.type]);
        }
        unit.put(stand.type, afv);
    }
    if (draft[stand.type] != afv) {
        unit.put(stand.armour, unarmoured);
    } else if (draft[stand.armour].empty() || draft[stand.armour] == unarmoured) {
        unit.put(stand.armour, charts.armours.front().id);
    }
    if (draft.lacks(stand.weapon)) unit.put(stand.weapon, WeaponId(charts.type(draft[stand.type]).weapon()));
}

// The hits that the fields given imply, the most exact field first.
int implied_hits(const Charts& charts, const Draft& draft) {
    const int full = charts.full_hits(draft.unit);
    const int each = charts.hits_a_figure();
    const int most = charts.figures_at(draft.unit, 0);
    const int hits = draft[stand.hits];
    if (draft.given(stand.hits)) {
        if (hits > full)
            bad_input("hits={} is too many: a stand of type {} is killed at {}", hits, draft[stand.type],
                      full);
        return hits;
    }
    if (draft.given(stand.figures)) {
        if (draft[stand.figures] > most) {
            bad_input("figures={} is too many: a stand of type {} has {}", draft[stand.figures],
                      draft[stand.type], most);
        }
        const bool agrees = charts.figures_at(draft.unit, hits) == draft[stand.figures];
        return std::min(full, agrees ? hits : (most - draft[stand.figures]) * each);
    }
    if (draft.given(stand.damaged) && draft[stand.damaged] != (hits >= each))
        return draft[stand.damaged] ? std::min(each, full) : 0;
    if (draft[stand.state] == killed) return full;
    // A killed stand that is set to a living state comes back with one figure.
    if (draft.given(stand.state) && draft[stand.state] != gone && hits >= full) return (most - 1) * each;
    return std::min(hits, full);
}

template <class Put>
void mark_hits(const Charts& charts, const Unit& unit, int hits, Put put) {
    put(stand.hits, hits);
    put(stand.figures, charts.figures_at(unit, hits));
    put(stand.damaged, hits >= charts.hits_a_figure());
    if (unit[stand.state] == gone) return;
    if (unit[stand.figures] == 0) {
        put(stand.state, killed);
    } else if (unit[stand.state] == killed) {
        put(stand.state, ok);
    }
}

}  // namespace

void put_hits(const Charts& charts, Unit& unit, int hits) {
    mark_hits(charts, unit, hits, [&](auto field, auto value) { unit.put(field, value); });
}

void set_hits(const Charts& charts, Battle& battle, const Unit& unit, int hits) {
    mark_hits(charts, unit, hits, [&](auto field, auto value) { battle.set(unit, field, value); });
}

void Africa::settle(Draft& draft) const {
    settle_type(charts, draft);
    Unit& unit = draft.unit;
    const Unit stated = unit;
    put_hits(charts, unit, implied_hits(charts, draft));
    for (const Slot slot : {stand.figures.slot, stand.damaged.slot, stand.state.slot}) {
        if (draft.given(slot) && unit.at(slot) != stated.at(slot)) {
            bad_input("{}={} does not go with {} hits; give just one of hits, figures, damaged and state",
                      unit.spec(slot).name, stated.at(slot).text(), unit[stand.hits]);
        }
    }
    // Hits that the referee sets take effect at once, whereas hits from play wait for the turn's end.
    const bool corrected = draft.changed(stand.hits) || draft.given(stand.hits) ||
                           draft.given(stand.figures) || draft.given(stand.damaged);
    if (corrected && !draft.given(stand.fresh_hits)) unit.put(stand.fresh_hits, 0);
    unit.put(stand.fresh_hits, std::min(unit[stand.fresh_hits], unit[stand.hits]));
    if (unit[stand.figures] > 0 && !unit[stand.removed]) unit.put(stand.withdrawn, false);
    // Figures that are made good were not lost before.
    if (draft.changed(stand.figures) || draft.changed(stand.hits))
        unit.put(stand.lost_before,
                 std::min(unit[stand.lost_before], charts.figures_at(unit, 0) - unit[stand.figures]));
    if (draft.lacks(stand.controlled)) unit.put(stand.controlled, true);
    if (draft.changed(stand.side) && !draft.given(stand.leader)) unit.put(stand.leader, {});
}

void Africa::check(const Battle& battle, const Unit& unit) const {
    if (const Unit* leader = battle.unit(unit[stand.leader]);
        leader != nullptr && charts.arm(*leader) != Arm::leader) {
        throw FieldError(
            unit, stand.leader.slot,
            fmt::format(" puts {} under a stand of type {}; name a leader, lieutenant or sergeant", unit.id(),
                        (*leader)[stand.type]));
    }
    if (const Unit* ride = battle.unit(unit[stand.aboard]);
        ride != nullptr && charts.arm(*ride) != Arm::vehicle) {
        throw FieldError(unit, stand.aboard.slot,
                         fmt::format(" puts {} aboard a stand of type {}; name a vehicle", unit.id(),
                                     (*ride)[stand.type]));
    }
}

void Africa::check_new_links(const Battle& battle, const Unit& unit) const {
    if (const Unit* leader = battle.unit(unit[stand.leader]);
        leader != nullptr && (*leader)[stand.side] != unit[stand.side])
        throw FieldError(unit, stand.leader.slot,
                         fmt::format(", but he is on side {}; name a leader of {}'s own",
                                     (*leader)[stand.side], unit.id()));
}

void Africa::as_it_acts(Unit& copy) const {
    if (copy[stand.fresh_hits] == 0) return;
    put_hits(charts, copy, copy[stand.hits] - copy[stand.fresh_hits]);
    copy.put(stand.fresh_hits, 0);
}

// A stand that changes sides keeps neither its passengers nor its command.
void Africa::knock_on(Context& c, const Unit& unit, Slot changed) const {
    if (changed != stand.side.slot) return;
    std::vector<UnitId> put_out;
    for (const Unit& other : c.battle().units()) {
        if (other[stand.side] == unit[stand.side]) continue;
        if (other[stand.leader] == id_of(unit)) c.battle().set(other, stand.leader, {});
        if (other[stand.aboard] != id_of(unit)) continue;
        c.battle().set(other, stand.aboard, {});
        if (!is_out(other) && is_on_table(other)) put_out.push_back(id_of(other));
    }
    if (!put_out.empty())
        c.aloud.say("{} {} put out of {}, and no longer aboard.", in_words(as_runs(put_out), "and"),
                    put_out.size() == 1 ? "is" : "are", id_of(unit));
}

void Africa::rest(Unit& unit) const {
    unit.reset(stand.order, stand.static_order, stand.cover, stand.state, stand.fresh_hits);
    unit.put(stand.controlled, true);
    put_hits(charts, unit, unit[stand.hits] - (unit[stand.hits] % charts.hits_a_figure()));
    unit.put(stand.lost_before, charts.figures_at(unit, 0) - unit[stand.figures]);
}

Condition Africa::condition(const Unit& unit) const {
    const int full = std::max(charts.figures_at(unit, 0) - unit[stand.lost_before], unit[stand.figures]);
    if (is_out(unit)) return {Presence::out, 0, full};
    return {unit[stand.state] == fleeing ? Presence::broken : Presence::fighting, unit[stand.figures], full,
            unit[stand.hits] > 0 && unit[stand.hits] % charts.hits_a_figure() > 0 ? 1 : 0};
}

std::int64_t Africa::most(const Unit& unit, Slot slot) const {
    return slot == stand.hits.slot ? charts.full_hits(unit) : condition(unit).full;
}

Description Africa::describe_built_in(const Unit& unit) const {
    Description description;
    std::string type = unit[stand.type].str();
    if (unit[stand.armour] != unarmoured) type = fmt::format("{} {}", unit[stand.armour], type);
    if (unit[stand.type] == infantry) {
        type = unit[stand.training].str();
    } else if (unit[stand.training] != regular) {
        type = fmt::format("{} {}", unit[stand.training], type);
    }
    description.what = {type};
    description.arms = {unit[stand.weapon] == unarmed ? "unarmed" : unit[stand.weapon].str()};
    if (unit[stand.radio]) description.what.emplace_back("radio");

    if (unit[stand.state] != ok) description.note(unit[stand.state].str());
    if (is_out(unit)) return description;
    if (unit[stand.damaged]) description.note("damaged", "");
    if (unit[stand.hits] % charts.hits_a_figure() > 0) description.note(counted(unit[stand.hits], "hit"), "");
    if (unit[stand.cover] != no_cover)
        description.note(fmt::format("{} cover", unit[stand.cover]), unit[stand.cover].str());
    if (unit[stand.order] != no_order)
        description.note(fmt::format("{} order", unit[stand.order]), unit[stand.order].str());
    if (!unit[stand.static_order].empty())
        description.note(fmt::format("static: {}", unit[stand.static_order]), "static");
    if (unit[stand.hidden]) description.note("hidden");
    if (!unit[stand.controlled]) description.note("uncontrolled");
    if (unit[stand.broken_down]) description.note("broken down");
    if (!unit[stand.aboard].empty()) description.note(fmt::format("aboard {}", unit[stand.aboard]), "aboard");
    return description;
}

}  // namespace referee::africa
