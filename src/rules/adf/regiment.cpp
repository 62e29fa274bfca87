#include "rules/adf/declared.h"
#include "rules/adf/rules.h"

namespace referee::adf {
namespace {

int stands_gone(const Charts& charts, const Unit& unit) {
    int lost = 0;
    while (lost < unit[regiment.stands] &&
           unit[regiment.figures] <= figures_after_stands(charts, unit, lost + 1))
        ++lost;
    return lost;
}

// The addition to the basic morale point of a unit that has lost at least one stand.
const Cell<int>& for_stands_lost(const Charts& charts, const Unit& unit, int stands_lost) {
    return stands_lost + 1 >= unit[regiment.stands] ? charts.last_stand : charts.any_stand_lost;
}

int tables_point(const Charts& charts, const Unit& unit, int stands_lost) {
    const int base = charts.quality(unit[regiment.quality]).bmp();
    if (stands_lost == 0) return base;
    return base + for_stands_lost(charts, unit, stands_lost)();
}

std::vector<int> label_points(Symbol label) {
    std::vector<int> points;
    for (const std::string& point : split(label.view(), '/'))
        points.push_back(parse_count(point, "each part of bmp, as in 4/6/8,", any_amount));
    return points;
}

void settle_bmp(const Charts& charts, Draft& draft) {
    // Writing the label is not a ruling's use of these table values, so keep them out of the read log.
    const ReadLog unread(ReadLog::Forwarding::off);
    Unit& unit = draft.unit;
    if (draft.given(regiment.bmp) && !draft.given(regiment.own_bmp))
        unit.put(regiment.own_bmp, !draft[regiment.bmp].empty());
    std::vector<int> points;
    if (unit[regiment.own_bmp] && !unit[regiment.bmp].empty()) {
        points = label_points(unit[regiment.bmp]);
        if (draft.lacks(regiment.stands) && points.size() > 1)
            unit.put(regiment.stands,
                     static_cast<int>(std::min<std::size_t>(points.size(), limits::figures)));
    } else {
        for (int lost = 0; lost < unit[regiment.stands]; ++lost)
            points.push_back(tables_point(charts, unit, lost));
    }
    unit.put(regiment.bmp, Symbol(join(each(points, [](int point) { return std::to_string(point); }), "/")));
}

std::vector<Assignment> implied_fields(const Charts& charts, const Draft& draft) {
    std::vector<Assignment> fields;
    if (draft[regiment.type] == general && (draft.before == nullptr || draft.changed(regiment.type))) {
        for (const Field<int> one : {regiment.figures, regiment.strength, regiment.stands}) {
            if (!draft.given(one)) fields.push_back({one.slot, 1});
        }
        fields.push_back({regiment.weapon.slot, unarmed});
    }
    if (draft[regiment.type] == general && draft.given(regiment.weapon) && draft[regiment.weapon] != unarmed)
        bad_input("a general has no weapon; leave it out");
    if (draft[regiment.type] == general || !draft.given(regiment.head_count) ||
        draft[regiment.head_count] == 0 || draft.given(regiment.figures))
        return fields;
    if (!charts.usual.men_a_figure.given())
        bad_input("men needs regiments.men-a-figure, which the tables lack; add it, or give figures");
    const int each = charts.usual.men_a_figure();
    const int figures = std::max(1, (draft[regiment.head_count] + (each / 2)) / each);
    const auto strength = static_cast<int>(to_integer(figures, "its figures", RegimentKind::men));
    // A correction to a regiment's strength leaves its losses as they were.
    const Unit* before = draft.given(regiment.strength) ? nullptr : draft.before;
    const int lost =
        before != nullptr ? std::max(0, (*before)[regiment.strength] - (*before)[regiment.figures]) : 0;
    if (lost > strength)
        bad_input("men={} is {}, and it has already lost {}; give its men at the start",
                  draft[regiment.head_count], counted(strength, "figure"), lost);
    if (before != nullptr) fields.push_back({regiment.strength.slot, strength});
    fields.push_back({regiment.figures.slot, std::max(0, strength - lost)});
    return fields;
}

void settle_regiment(const Charts& charts, Draft& draft) {
    Unit& unit = draft.unit;
    if (draft.lacks(regiment.quality)) unit.put(regiment.quality, charts.qualities.front().id);
    if (draft.lacks(regiment.weapon)) unit.put(regiment.weapon, charts.weapons.front().id);
    if (draft.lacks(regiment.figures)) {
        const Cell<int>& usual =
            draft[regiment.weapon] != unarmed && charts.weapon(draft[regiment.weapon]).gun()
                ? charts.usual.gun_figures
                : charts.usual.figures;
        unit.put(regiment.figures, draft.given(regiment.strength) ? draft[regiment.strength] : usual());
    }
    if (draft.lacks(regiment.strength)) unit.put(regiment.strength, draft[regiment.figures]);
    if (draft.lacks(regiment.stands))
        unit.put(regiment.stands, std::clamp(draft[regiment.strength], 1, charts.usual.stands()));
    settle_bmp(charts, draft);

    if (draft.given(regiment.state) && draft[regiment.state] == destroyed && !draft.given(regiment.figures))
        unit.put(regiment.figures, 0);
    settle_destroyed(draft, regiment.figures, regiment.state, destroyed, good);

    if (draft.given(regiment.stands_lost)) {
        if (draft[regiment.stands_lost] >= draft[regiment.stands] + (draft[regiment.figures] == 0 ? 1 : 0)) {
            bad_input("stands_lost={} leaves none of its {}; give stands= as well",
                      draft[regiment.stands_lost], counted(draft[regiment.stands], "stand"));
        }
    } else if (draft.before == nullptr || draft.changed(regiment.figures) ||
               draft.changed(regiment.strength) || draft.changed(regiment.stands) ||
               draft.changed(regiment.quality)) {
        unit.put(regiment.stands_lost, stands_gone(charts, unit));
    }
    // Figures that are made good were not lost before.
    unit.put(regiment.lost_before,
             std::clamp(unit[regiment.strength] - unit[regiment.figures], 0, unit[regiment.lost_before]));
    if (draft.changed(regiment.charging)) unit.put(regiment.charge_place, 0);
}

}  // namespace

int figures_after_stands(const Charts& charts, const Unit& unit, int stands_lost) {
    const int stands = unit[regiment.stands];
    const int left = std::max(0, stands - stands_lost);
    const int larger = unit[regiment.strength] % stands;
    const bool larger_first = larger > 0 && charts.quality(unit[regiment.quality]).larger_stand_first();
    const int larger_left = larger_first ? std::max(0, larger - stands_lost) : std::min(larger, left);
    return (left * (unit[regiment.strength] / stands)) + larger_left;
}

Term basic_morale_point(const Charts& charts, const Unit& unit) {
    static const Symbol name{"BMP"};
    const int lost = unit[regiment.stands_lost];
    if (unit[regiment.own_bmp]) {
        const std::vector<int> points = label_points(unit[regiment.bmp]);
        return {name, points[std::min(static_cast<std::size_t>(lost), points.size() - 1)], Source::user};
    }
    const Source source = charts.quality(unit[regiment.quality]).bmp.source();
    const Cell<int>& addition = for_stands_lost(charts, unit, lost);
    return {name, tables_point(charts, unit, lost), lost == 0 ? source : std::max(source, addition.source())};
}

// An order of battle gives a strength in men. No regiment has more figures than a figure has men.
void DeadlyField::check_listed(const Tree& row, const Tree& cell) const {
    const Cell<int>& men_a_figure = charts.usual.men_a_figure;
    if (cell.key == "men" && read_integer(cell.view()) == 0)
        bad_input("a unit of no men cannot take the field; delete the row, or leave the cell empty");
    const bool from_status = row.find("id") != nullptr && row.find("figures") != nullptr;
    if (cell.key == "strength" && !from_status && men_a_figure.given() &&
        read_integer(cell.view()) > men_a_figure.peek())
        bad_input(
            "strength counts figures, and this looks like a count of men; head the column men, or figures if "
            "it is figures");
}

void DeadlyField::settle(Draft& draft) const {
    Unit& unit = draft.unit;
    // Fields implied by `men`, or by being a general, count as if they had been given.
    std::vector<Assignment> all_stated = implied_fields(charts, draft);
    for (const Assignment& field : all_stated) unit.put(field.slot, field.value);
    if (!all_stated.empty()) all_stated.insert(all_stated.end(), draft.stated.begin(), draft.stated.end());
    Draft in_full{unit, all_stated.empty() ? draft.stated : all_stated, draft.before};
    settle_regiment(charts, in_full);
    unit = std::move(in_full.unit);
}

void DeadlyField::rest(Unit& unit) const {
    unit.put(regiment.lost_before, std::max(0, unit[regiment.strength] - unit[regiment.figures]));
    unit.reset(regiment.state, regiment.cover, regiment.charging, regiment.actions, regiment.head_count);
}

void DeadlyField::check(const Battle& battle, const Unit& unit) const {
    const Unit* officer = battle.unit(unit[regiment.officer]);
    if (officer != nullptr && (*officer)[regiment.type] != general)
        throw FieldError(unit, regiment.officer.slot,
                         ", but that is a regiment; name a unit with type=officer");
}

void DeadlyField::check_new_links(const Battle& battle, const Unit& unit) const {
    const Unit* officer = battle.unit(unit[regiment.officer]);
    if (officer == nullptr) return;
    if ((*officer)[regiment.side] != unit[regiment.side])
        throw FieldError(unit, regiment.officer.slot,
                         fmt::format(", but he is a general of side {}; name one of {}'s own",
                                     (*officer)[regiment.side], unit.id()));
    for (const Unit& other : battle.units()) {
        if (&other != &unit && other[regiment.officer] == id_of(*officer) && other[regiment.figures] > 0)
            throw FieldError(
                unit, regiment.officer.slot,
                fmt::format(", but he is with {} too; a general is with one regiment at a time", other.id()));
    }
}

// A general does not stay with a regiment once either has changed sides.
void DeadlyField::knock_on(Context& c, const Unit& unit, Slot changed) const {
    if (changed != regiment.side.slot) return;
    Battle& battle = c.battle();
    leave_charge(battle, unit);
    for (const Unit& other : battle.units()) {
        const Unit* officer =
            other[regiment.officer].empty() ? nullptr : battle.unit(other[regiment.officer]);
        if (officer == nullptr || (&other != &unit && officer != &unit) ||
            (*officer)[regiment.side] == other[regiment.side])
            continue;
        battle.set(other, regiment.officer, {});
        c.aloud.say("{} is no longer with {}.", id_of(*officer), id_of(other));
    }
}

Condition DeadlyField::condition(const Unit& unit) const {
    Presence presence = unit[regiment.state] == routed ? Presence::broken : Presence::fighting;
    if (unit[regiment.figures] == 0) presence = Presence::out;
    return {presence, unit[regiment.figures],
            std::max(unit[regiment.strength] - unit[regiment.lost_before], unit[regiment.figures]), 0,
            unit[regiment.type] != general};
}

std::int64_t DeadlyField::most(const Unit& unit, Slot slot) const {
    if (slot == regiment.actions.slot || slot == regiment.head_count.slot) return unit.spec(slot).bounds.most;
    return slot == regiment.stands_lost.slot ? unit[regiment.stands] : condition(unit).full;
}

Description DeadlyField::describe_built_in(const Unit& unit) const {
    Description description{{unit[regiment.quality].str()}, {unit[regiment.weapon].str()}, {}};
    if (unit[regiment.type] == general) description = {{"general"}, {}, {}};
    if (unit[regiment.state] != good) description.note(unit[regiment.state].str());
    if (unit[regiment.figures] == 0) return description;
    if (unit[regiment.stands_lost] > 0)
        description.note(counted(unit[regiment.stands_lost], "stand") + " lost", "");
    if (unit[regiment.cover] != no_cover)
        description.note(fmt::format("{} cover", unit[regiment.cover]), unit[regiment.cover].str());
    if (!unit[regiment.officer].empty()) description.note(fmt::format("with {}", unit[regiment.officer]), "");
    if (unit[regiment.hidden]) description.note("hidden");
    if (unit[regiment.charging]) description.note("charging");
    if (const int taken = unit[regiment.actions]; taken > 0)
        description.note(taken > charts.actions() ? counted(taken, "action")
                                                  : fmt::format("{} of {} actions", taken, charts.actions()),
                         taken < charts.actions() ? "acted" : "");
    return description;
}

void lose_figures(Context& c, const Unit& unit, int figures) {
    figures = std::min(figures, unit[regiment.figures]);
    if (figures <= 0) return;
    Battle& battle = c.battle();
    battle.set(unit, regiment.figures, unit[regiment.figures] - figures);
    const int stands_before = unit[regiment.stands_lost];
    battle.set(unit, regiment.stands_lost, std::max(stands_before, stands_gone(charts_of(c), unit)));
    if (unit[regiment.figures] == 0) {
        battle.set(unit, regiment.state, destroyed);
        leave_charge(battle, unit);
        return c.aloud.say("{} loses {}, and is destroyed.", id_of(unit), counted(figures, "figure"));
    }
    c.aloud.say("Remove {} from {} ({} left).", counted(figures, "figure"), id_of(unit),
                unit[regiment.figures]);
    if (unit[regiment.stands_lost] > stands_before) {
        c.aloud.say("That costs it {}: its BMP is now {}.",
                    counted(unit[regiment.stands_lost] - stands_before, "stand"),
                    basic_morale_point(charts_of(c), unit).value);
    }
}

void take_fire(Context& c, const Unit& target, int figures) {
    if (figures == 0) return c.aloud.say("No loss.");
    lose_figures(c, target, figures);
    c.battle().set(target, regiment.owes_check, target[regiment.figures] > 0);
}

void leave_position(Context& c, const Unit& unit) {
    leave_ground(c, unit, regiment.cover.slot);
}

}  // namespace referee::adf
