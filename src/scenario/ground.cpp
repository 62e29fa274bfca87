#include "scenario/ground.h"

#include <cmath>
#include "text/numbers.h"

namespace referee {
namespace {

std::optional<Point> point_of(const Value& list) {
    const std::vector<Value> items = list.items();
    const auto x = items.size() == 2 ? read_decimal(items[0].text()) : std::nullopt;
    const auto y = items.size() == 2 ? read_decimal(items[1].text()) : std::nullopt;
    if (!x || !y) return std::nullopt;
    if (std::max(std::abs(*x), std::abs(*y)) > limits::number)
        bad_input("a point cannot be more than {} inches from the corner", limits::number);
    return Point{*x, *y};
}

std::optional<Spot> spot_named(const Battle& battle, const Value& given) {
    if (const auto point = point_of(given)) return Spot{*point};
    const Record* place = find_by(battle.all(place_kind), true, [&](const Record& each) {
        return same_name(each.id().view(), given.text());
    });
    return place != nullptr ? std::optional(spot_of(*place)) : std::nullopt;
}

std::string place_hint(const Battle& battle, const Value& given) {
    return suggest(given.text(),
                   each(battle.all(place_kind), [](const Record& place) { return place.id().str(); }));
}

}  // namespace

double distance(Point one, Point other) {
    const Point gap = one - other;
    // Not std::hypot, whose last digit differs between systems.
    return std::sqrt((gap.x * gap.x) + (gap.y * gap.y));
}

Point toward(Point from, Point to, double inches) {
    const double whole = distance(from, to);
    return whole > 0 ? from + ((to - from) * (inches / whole)) : from;
}

Spot spot_of(const Record& place) {
    const auto at = point_of(place[place_kind.at]);
    if (!at) bad_input("at must be two numbers of inches, as in [36, 12]");
    return {*at, place[place_kind.size], place.id()};
}

std::vector<UnitId> units_named(const Battle& battle, const Value& names) {
    std::vector<UnitId> ids;
    for (const Value& name : names.items())
        select_units(battle, name.text()).each_unit(battle, [&](const Unit& unit) {
            ids.push_back(id_of(unit));
        });
    return ids;
}

void read_plan_key(const Record& record, Slot key, const Battle& battle, const Doctrine& doctrine,
                   Plan& plan) {
    const Value given = record.at(key);
    if (given == record.spec(key).initial) return;
    if (key == plan_kind.tactics.slot) plan.tactics = &doctrine.tactics_named(given.text());
    if (key == plan_kind.spare.slot) plan.spared = units_named(battle, given);
    if (key == plan_kind.calls.slot) plan.calls = Symbol(fold(given.text()));
    if (key == plan_kind.ambush.slot) plan.springs_on = record[plan_kind.ambush];
    if (key == plan_kind.from.slot) {
        plan.from = spot_named(battle, given);
        if (!plan.from)
            bad_input("from must be a place or [x, y], and there is no place '{}'{}", given.text(),
                      place_hint(battle, given));
    }
    if (key != plan_kind.to.slot) return;
    plan.to = spot_named(battle, given);
    plan.quarry.clear();
    const auto is_whole = [&](const Value& name) { return is_whole_name(battle, name.text()); };
    if (!plan.to && !std::ranges::all_of(given.items(), is_whole))
        bad_input("to must be a place, [x, y] or an enemy, and there is none called '{}'{}", given.text(),
                  place_hint(battle, given));
    if (!plan.to) plan.quarry = units_named(battle, given);
}

void forget_the_map(Battle& battle) {
    battle.clear(place_kind);
    battle.remove_if(plan_kind, [](const Record& plan) {
        return plan[plan_kind.tactics].empty() && !plan[plan_kind.spare].has_items();
    });
    for (const Record& plan : battle.all(plan_kind)) {
        for (const Slot key :
             {plan_kind.from.slot, plan_kind.to.slot, plan_kind.calls.slot, plan_kind.ambush.slot})
            battle.set(plan, key, plan.spec(key).initial);
    }
}

}  // namespace referee
