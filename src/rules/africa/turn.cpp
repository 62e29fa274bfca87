#include "rules/africa/rules.h"

namespace referee::africa {
namespace {

bool any_stand(const Battle& battle, FunctionRef<bool(const Unit&)> test) {
    return std::ranges::any_of(battle.units(), [&](const Unit& unit) { return !is_out(unit) && test(unit); });
}

bool any_order(const Battle& battle, Order order) {
    return any_stand(battle, [&](const Unit& unit) { return unit[stand.order] == order; });
}

void erase_surplus_hits(Context& c) {
    std::vector<UnitId> erased;
    for (const Unit& unit : c.battle().units()) {
        const int surplus = is_out(unit) ? 0 : unit[stand.hits] % charts_of(c).hits_a_figure();
        if (surplus == 0) continue;
        c.battle().set(unit, stand.hits, unit[stand.hits] - surplus);
        if (c.aloud) erased.push_back(id_of(unit));
    }
    if (!erased.empty()) c.aloud.say("Erase the surplus hits on {}.", in_words(as_runs(erased), "and"));
}

void promote_sergeants(Context& c) {
    Battle& battle = c.battle();
    for (const Unit& dead : battle.units()) {
        if (dead[stand.type] != lieutenant || dead[stand.state] != killed) continue;
        const auto follows = [&](const Unit& unit) { return unit[stand.leader] == id_of(dead); };
        if (!any_stand(battle, [&](const Unit& unit) { return follows(unit) && is_on_table(unit); }))
            continue;
        UnitId id(fmt::format("{}-sgt", dead.id()));
        for (int number = 2; battle.unit(id) != nullptr; ++number)
            id = UnitId(fmt::format("{}-sgt{}", dead.id(), number));
        check_unit_limit(battle.units().size() + 1);
        const std::vector<Assignment> fields{{stand.type.slot, sergeant},
                                             {stand.side.slot, dead[stand.side]},
                                             {stand.training.slot, dead[stand.training]},
                                             {stand.leader.slot, dead[stand.leader]}};
        battle.add(c.game().new_unit(id, fields));
        for (const Unit& unit : battle.units()) {
            if (follows(unit)) battle.set(unit, stand.leader, id);
        }
        c.aloud.say("Put a sergeant, {}, on the table: he takes over from {}.", id, id_of(dead));
    }
}

void forget_the_turn(Battle& battle, const Unit& unit) {
    for (const Slot slot :
         {stand.fresh_hits.slot, stand.acted.slot, stand.attacked.slot, stand.moved.slot,
          stand.made_kill.slot, stand.checked.slot, stand.reacts_to.slot, stand.reacts_at.slot,
          stand.reacted.slot, stand.pools_with.slot, stand.pool_place.slot}) {
        battle.set(unit, slot, unit.spec(slot).initial);
    }
    battle.set(unit, stand.controlled, true);
    if (unit[stand.static_order].empty()) battle.set(unit, stand.order, no_order);
}

std::string mission_text(const Record& request) {
    const Symbol place = request[mission.place];
    return fmt::format("Mission {} for {}{}{}: due on turn {}.", request.id(), request[mission.side],
                       place.empty() ? "" : " at ", place, request[mission.due]);
}

}  // namespace

Strings Africa::notices(const Battle& battle) const {
    Strings lines;
    for (const Record& request : battle.all(mission)) {
        if (request[mission.landed] == 0) lines.push_back(mission_text(request));
    }
    for (const Record& field : battle.all(minefield)) {
        const Symbol place = field[minefield.place];
        lines.push_back(fmt::format("Minefield {}: {}{}{}.", field.id(), field[minefield.type],
                                    place.empty() ? "" : ", ", place));
    }
    return lines;
}

std::vector<Owed> Africa::owed(const Game& game, const Battle& battle) const {
    std::vector<Owed> owed;
    add_owed_missions(game, battle, owed);
    add_owed_reactions(game, battle, owed);
    add_owed_morale(game, battle, owed);
    return owed;
}

// Where no orders are recorded, every stand that has done nothing is waiting.
bool Africa::has_to_act(const Battle& battle, const Unit& unit) const {
    const Order order = unit[stand.order];
    if (unit[stand.state] != ok && (order == no_order || !killed_this_turn(unit))) return false;
    if (!unit[stand.controlled] && unit[stand.static_order].empty()) return false;
    if (order != no_order) return order != defend_order && order != dummy_order;
    return std::ranges::all_of(battle.units(), [](const Unit& any) { return any[stand.order] == no_order; });
}

Business Africa::business(const Game& game, const Battle& battle) const {
    if (battle.phase() != command_phase) return {};
    const Command& command = game.command("command");
    const bool is_due = any_stand(battle, [&](const Unit& unit) {
        return charts.arm(unit) == Arm::leader && is_on_table(unit) && unit[stand.state] == ok &&
               !unit[stand.checked];
    });
    // A user's own ruling does not mark its leaders as checked, so it would never be done.
    return {&command, is_due && !command.users_own, !is_due};
}

bool Africa::idle(const Game& game, const Battle& battle, Phase phase) const {
    const bool ordered = any_stand(battle, [](const Unit& unit) { return unit[stand.order] != no_order; });
    if (phase == reveal_phase) return !ordered;
    if (phase == charge_phase) return ordered && !any_order(battle, charge_order);
    if (phase == reorganize_phase) {
        return ordered ? !any_order(battle, reorganize_order) : !any_stand(battle, [](const Unit& unit) {
            return unit[stand.type] == infantry && unit[stand.damaged];
        });
    }
    if (phase == tracking_phase) {
        return std::ranges::none_of(battle.all(mission),
                                    [](const Record& request) { return request[mission.landed] == 0; });
    }
    if (phase != off_board_phase && phase != reactive_phase && phase != morale_phase) return false;
    return std::ranges::none_of(
        owed(game, battle), [&](const Owed& item) { return contains(item.action.command->phases, phase); });
}

void Africa::begin_phase(Context& c) const {
    const Battle& battle = c.battle();
    if (!c.aloud) return;
    if (battle.phase() == tracking_phase) {
        for (const Record& request : battle.all(mission)) {
            if (request[mission.landed] == 0) c.aloud.say("{}", mission_text(request));
        }
    }
    if (battle.phase() != reveal_phase) return;
    for (const Symbol order : vocabulary().choices(stand.order.slot)) {
        std::vector<UnitId> ids;
        for (const Unit& unit : battle.units()) {
            if (unit[stand.order] == order && order != no_order && !is_out(unit)) ids.push_back(id_of(unit));
        }
        if (!ids.empty()) c.aloud.say("{}: {}", order, join(as_runs(ids), ", "));
    }
}

void Africa::end_turn(Context& c) const {
    erase_surplus_hits(c);
    pool_figures(c);
    promote_sergeants(c);
    std::vector<UnitId> running;
    for (const Unit& unit : c.battle().units()) {
        forget_the_turn(c.battle(), unit);
        if (unit[stand.state] == fleeing && is_on_table(unit) && c.aloud) running.push_back(id_of(unit));
    }
    if (!running.empty())
        c.aloud.remark("Still fleeing, until you set them gone: {}.", join(as_runs(running), ", "));
}

}  // namespace referee::africa
