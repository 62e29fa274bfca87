#include "commander/captain.h"

#include <cmath>

#include "commands/owed.h"
#include "commands/play.h"

namespace referee {
namespace {

// The players measure to the whole inch.
Inches measured(double inches) {
    return {std::max(std::ceil(inches - 1e-9), 1.0)};
}

}  // namespace

Captain::Captain(Umpire& umpire, Staff& staff, Appraiser& appraiser, std::size_t pairing)
    : umpire_(umpire),
      staff_(staff),
      appraiser_(appraiser),
      field_(umpire.field),
      doctrine_(appraiser.doctrine()),
      sides_(umpire.battle().sides()),
      pairing_(pairing) {}

Situation Captain::situation_of(Marker& marker, std::span<const Sighting> enemies) {
    const Unit& unit = *marker.unit;
    if (marker.tactics == nullptr && !enemies.empty())
        marker.tactics = &usual_tactics(umpire_.tabletop, unit, enemies.front().profile, appraiser_);
    const std::size_t tempers = doctrine_.tempers.size();
    const auto cover = unit.kind().find("cover");
    Situation now{
        .unit = field_.profile_of(marker),
        .tactics = marker.tactics != nullptr ? *marker.tactics : doctrine_.seeking(Tactics::Seeks::range),
        .temper =
            doctrine_.tempers[marker.side() == sides_.front() ? pairing_ / tempers : pairing_ % tempers],
        .enemies = enemies,
        .is_broken = marker.is_broken,
        .is_in_cover =
            (cover && unit.at(*cover) != unit.spec(*cover).initial && !unit.spec(*cover).users_own()) ||
            field_.place_with(place_kind.cover.slot, marker.at) != nullptr,
        .lies_in_wait = unit[any_unit.hidden] && umpire_.battle().turn() < marker.plan().springs_on.value_or(
                                                                               doctrine_.ambush_turns + 1),
        .has_moved = marker.moved_on == umpire_.battle().turn(),
        .turns_waited = marker.turns_waited};
    if (const auto& to = marker.plan().to)
        now.goal = distance(marker.at, to->at) <= std::max(to->size, doctrine_.touch)
                       ? Situation::Goal::reached
                       : Situation::Goal::ahead;
    return now;
}

std::vector<Order> Captain::orders_for(Marker& marker, const Situation& now) {
    std::vector<Order> orders = judge(now, appraiser_);
    if (now.tactics.seeks == Tactics::Seeks::anything && !now.is_broken) {
        for (std::size_t i = orders.size(); i > 1; --i)
            std::swap(orders[i - 1],
                      orders[static_cast<std::size_t>(marker.luck.below(static_cast<int>(i)))]);
    }
    const bool holds_back = now.tactics.seeks == Tactics::Seeks::contact && !now.enemies.empty() &&
                            find_by(orders, Order::To::charge, &Order::to) == nullptr &&
                            appraiser_.chance_to_reach(now.unit, now.enemies.front().profile,
                                                       now.enemies.front().inches) >= doctrine_.reach;
    if (holds_back && std::exchange(marker.waited_on, umpire_.battle().turn()) != umpire_.battle().turn())
        ++marker.turns_waited;
    return orders;
}

std::optional<Point> Captain::better_position(Marker& marker, const Situation& now) {
    if (now.is_broken || now.lies_in_wait || now.tactics.seeks == Tactics::Seeks::anything)
        return std::nullopt;
    if (auto middle = field_.middle_of_command(marker)) {
        // He keeps behind his men.
        if (!now.enemies.empty())
            middle = toward(*middle, field_.find(now.enemies.front().id)->at, -doctrine_.near);
        const bool is_wanted =
            contains(on_the_move_, marker.id()) || distance(marker.at, *middle) > doctrine_.near;
        return is_wanted ? *middle : marker.at;
    }
    if (now.tactics.seeks != Tactics::Seeks::range || now.is_in_cover || now.enemies.empty() ||
        now.goal == Situation::Goal::reached)
        return std::nullopt;
    const Sighting& enemy = now.enemies.front();
    const Point theirs = field_.find(enemy.id)->at;
    for (const auto& [spot, place] : umpire_.setup.places) {
        if ((*place)[place_kind.cover].empty() || spot.holds(theirs) ||
            distance(marker.at, spot.at) - spot.size > appraiser_.pace(now.unit))
            continue;
        const Point edge = toward(spot.at, marker.at, spot.size * 0.8);
        const double range = distance(edge, theirs);
        const bool is_on_the_way = marker.plan().to ? distance(edge, marker.plan().to->at) <
                                                          distance(marker.at, marker.plan().to->at)
                                                    : range < enemy.inches;
        if (range <= appraiser_.good_range(now.unit, enemy.profile, now.content_with()) &&
            (is_on_the_way || now.goal == Situation::Goal::none))
            return edge;
    }
    return std::nullopt;
}

bool Captain::go(Marker& marker, const Repertoire& offered, Point point, Umpire::Way way) {
    const bool has_no_move = appraiser_.repertoire().move == nullptr;
    if (has_no_move ? marker.moved_on == umpire_.battle().turn() : offered.move == nullptr) return false;
    // Nobody walks through an enemy: a move ends where it would touch one.
    for (const Sighting& enemy :
         way == Umpire::Way::toward ? field_.sightings_for(marker) : std::vector<Sighting>{}) {
        const Point theirs = field_.find(enemy.id)->at;
        const double along = std::min(enemy.inches, distance(marker.at, point));
        if (distance(toward(marker.at, point, along), theirs) < doctrine_.touch)
            point = toward(marker.at, theirs, std::max(enemy.inches - (doctrine_.touch * 0.99), 0.0));
    }
    const bool is_there = way == Umpire::Way::toward && distance(marker.at, point) < doctrine_.touch / 100;
    if (is_there || !umpire_.move(marker, offered.move, point, way)) return false;
    marker.moved_on = umpire_.battle().turn();
    return true;
}

bool Captain::fire(const Marker& marker, const Order& shot) {
    const Action action = attack_action(*shot.promise.command, std::array{marker.id()},
                                        std::array{shot.enemy->id}, measured(shot.enemy->inches));
    // A hidden unit claims the game's modifier for an ambush, if it has one.
    Strings from_ambush = (*marker.unit)[any_unit.hidden] ? action.words() : Strings{};
    std::ranges::replace(from_ambush, marker.id().str(), marker.id().str() + ",ambush");
    if ((from_ambush.empty() || !umpire_.play_line(from_ambush)) && !umpire_.play(action)) return false;
    field_.find(shot.enemy->id)->fired_on = umpire_.battle().turn();
    if (doctrine_.reacts) settle_debts();
    return true;
}

bool Captain::charge(Marker& marker, const Order& order, const Repertoire& offered) {
    const Command& ruling = *order.promise.command;
    Marker& enemy = *field_.find(order.enemy->id);
    const bool moves_itself = measure_of(ruling) != nullptr;
    if (!moves_itself && order.enemy->inches > doctrine_.contact) return go(marker, offered, enemy.at);
    if (!contains(offered.assault, &ruling)) return false;
    std::vector<UnitId> attackers = field_.supports_of(marker, enemy.at, doctrine_.contact, true);
    std::vector<UnitId> defenders = field_.supports_of(enemy, enemy.at, doctrine_.near, false);
    attackers.insert(attackers.begin(), marker.id());
    defenders.insert(defenders.begin(), enemy.id());
    // A friend that may not join is left out, so that the charge itself draws no objection.
    std::erase_if(attackers, [&](UnitId id) {
        return id != marker.id() &&
               !objections_to(umpire_.tabletop, attack_action(ruling, std::array{id}, defenders, {}, true))
                    .empty();
    });
    Tree result;
    if (!umpire_.play(attack_action(ruling, attackers, defenders, measured(order.enemy->inches), true),
                      &result))
        return false;
    const double inches = result.find(inches_key) != nullptr ? result[inches_key].number() : limits::number;
    for (const UnitId id : attackers) {
        Marker& attacker = *field_.find(id);
        attacker.opponent = &enemy;
        enemy.opponent = &attacker;
        const double gap = std::max(distance(attacker.at, enemy.at) - (doctrine_.touch * 0.99), 0.0);
        field_.put(attacker, toward(attacker.at, enemy.at, std::min(gap, inches)));
    }
    const auto is_its_impact = [&](const Owed& item) {
        return item.action.command->attack == Attack::melee && contains(attackers, UnitId(item.of->id()));
    };
    if (std::ranges::any_of(all_owed(umpire_.tabletop), is_its_impact)) {
        for (const UnitId id : defenders) {
            const Sighting charger{marker.id(), field_.profile_of(marker), order.enemy->inches / 2};
            const Promise shot =
                appraiser_.fire(field_.profile_of(*field_.find(id)), charger.profile, charger.inches);
            if (shot.figures > 0)
                umpire_.play(attack_action(*shot.command, std::array{id}, std::array{marker.id()},
                                           measured(charger.inches)));
        }
    }
    settle_debts();
    return true;
}

bool Captain::carry_out(Marker& marker, const Order& order, const Repertoire& offered) {
    const auto theirs = [&] {
        return order.enemy != nullptr ? field_.find(order.enemy->id)->at
                                      : (umpire_.setup.low + umpire_.setup.high) * 0.5;
    };
    switch (order.to) {
        case Order::To::recover:
            return contains(offered.morale, order.promise.command) &&
                   marker.shaken_in != std::pair(umpire_.battle().turn(), umpire_.battle().phase()) &&
                   umpire_.play(Action{order.promise.command}.of(*marker.unit));
        case Order::To::flee:
            return go(marker, offered, theirs(), Umpire::Way::away);
        case Order::To::fire:
            return contains(offered.fire, order.promise.command) && fire(marker, order);
        case Order::To::charge:
            return charge(marker, order, offered);
        case Order::To::approach:
            // A little inside the range, so that the next measurement is not a hair too long.
            return go(marker, offered,
                      toward(marker.at, theirs(), order.enemy->inches - (order.stop_at * 0.95)));
        case Order::To::go_on: {
            // Each unit makes for its own part of a place, so that they do not all stand on one point.
            const Spot& to = marker.plan().to.value();
            Generator own(marker.posting->key);
            const Point part{wobble(own), wobble(own)};
            return go(marker, offered, to.at + (part * (to.size / 2)));
        }
        case Order::To::wander: {
            const Point way{wobble(marker.luck), wobble(marker.luck)};
            const Point point = marker.at + (way * appraiser_.pace(field_.profile_of(marker)));
            const Setup& setup = umpire_.setup;
            return go(marker, offered,
                      {std::clamp(point.x, setup.low.x, setup.high.x),
                       std::clamp(point.y, setup.low.y, setup.high.y)});
        }
        default:
            return false;
    }
}

bool Captain::act(Marker& marker, const Repertoire& offered) {
    const std::vector<Sighting> enemies = field_.sightings_for(marker);
    const Situation now = situation_of(marker, enemies);
    const bool is_aboard = !umpire_.rules().carrier(*marker.unit).empty();
    const std::optional<Point> better = better_position(marker, now);
    if (better && !is_aboard && go(marker, offered, *better)) return true;
    const bool leads = better && field_.middle_of_command(marker);
    // A passenger gets off only when it could fight, and a leader goes nowhere but with his men.
    const bool rides_on = is_aboard && (leads || shots_for(now, appraiser_).empty());
    for (const Order& order : orders_for(marker, now)) {
        if (order.to == Order::To::stay) break;
        const bool would_move = order.to != Order::To::fire && order.to != Order::To::recover;
        if (!(would_move && (leads || rides_on)) && carry_out(marker, order, offered)) return true;
    }
    return false;
}

void Captain::write_order(Marker& marker) {
    if (std::exchange(orders_turn_, umpire_.battle().turn()) != umpire_.battle().turn()) on_the_move_.clear();
    const std::vector<Sighting> enemies = field_.sightings_for(marker);
    const Situation now = situation_of(marker, enemies);
    const std::optional<Point> better = better_position(marker, now);
    Order::To what = orders_for(marker, now).front().to;
    if (better && field_.middle_of_command(marker)) {
        const bool is_afoot = umpire_.rules().carrier(*marker.unit).empty();
        const bool moves = is_afoot && (*better != marker.at || contains(on_the_move_, marker.id()));
        what = moves                                ? Order::To::go_on
               : shots_for(now, appraiser_).empty() ? Order::To::stay
                                                    : Order::To::fire;
    } else if (better) {
        what = Order::To::go_on;
    }
    const UnitId leader = umpire_.rules().commander(*marker.unit);
    if (what != Order::To::stay && what != Order::To::fire && !leader.empty()) on_the_move_.push_back(leader);
    staff_.write_order(marker, what, what == Order::To::go_on && now.tactics.seeks == Tactics::Seeks::goal);
}

void Captain::react(Marker& marker, const Marker* mover) {
    std::vector<Sighting> enemies = field_.sightings_for(marker);
    if (mover != nullptr)
        std::erase_if(enemies, [&](const Sighting& enemy) { return enemy.id != mover->id(); });
    const Situation now = situation_of(marker, enemies);
    for (const Order& shot : now.tactics.seeks == Tactics::Seeks::anything && marker.luck.below(2) == 0
                                 ? std::vector<Order>{}
                                 : shots_for(now, appraiser_)) {
        const bool is_good =
            shot.enemy->inches <= appraiser_.good_range(now.unit, shot.enemy->profile, now.content_with());
        if ((is_good || (mover == nullptr && !now.lies_in_wait)) && fire(marker, shot)) return;
    }
}

void Captain::settle_debts() {
    // Each is tried once, so that a check that makes itself owed again cannot loop.
    std::vector<Action> tried;
    const Phase phase = umpire_.battle().phase();
    for (bool more = true; more;) {
        more = false;
        for (Owed& item : all_owed(umpire_.tabletop)) {
            const std::vector<Phase>& phases = item.action.command->phases;
            if ((!phases.empty() && !contains(phases, phase)) || contains(tried, item.action)) continue;
            const Action& action = tried.emplace_back(std::move(item.action));
            Tree result;
            more = umpire_.play(action, &result);
            if (more) staff_.follow_up(action, result);
            if (more) break;
        }
    }
}

}  // namespace referee
