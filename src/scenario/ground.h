#pragma once

#include "rulekit/doctrine.h"

// A scenario's places and plans, as the commander reads them.
namespace referee {

// In inches from a corner of the table.
struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double by) { return {a.x * by, a.y * by}; }
    friend bool operator==(Point, Point) = default;
};
double distance(Point one, Point other);
// The point that is so many inches from `from` toward `to`, or away from it if they are negative.
Point toward(Point from, Point to, double inches);

// A place, or a bare point, which has no id or size.
struct Spot {
    Point at;
    double size = 0;
    Symbol id{};

    [[nodiscard]] bool holds(Point point) const { return distance(at, point) <= size; }
    friend bool operator==(const Spot&, const Spot&) = default;
};
// Fails unless `at` is two numbers.
Spot spot_of(const Record& place);

// What the plans come to for one unit.
struct Plan {
    std::optional<Spot> from{};
    std::optional<Spot> to{};
    std::vector<UnitId> quarry{};  // the enemies that `to` names
    std::vector<UnitId> spared{};
    const Tactics* tactics = nullptr;
    Symbol calls{};
    std::optional<int> springs_on{};  // the turn by which its ambush opens fire
};
// Lays one key of a [[plan]] over `plan`, if the record has that key. Fails if its value means nothing.
void read_plan_key(const Record& record, Slot key, const Battle& battle, const Doctrine& doctrine,
                   Plan& plan);
// The units that a list of names stands for.
std::vector<UnitId> units_named(const Battle& battle, const Value& names);

// A battle on a real table needs no map, and of its plans only the tactics.
void forget_the_map(Battle& battle);

}  // namespace referee
