#include "rules/adf/rules.h"
#include "text/names.h"

namespace referee::adf {
namespace {

// The place among the phases of the one in which a side is active; past the end if it has none. A house file
// may add phases of its own, or name them after the sides.
std::size_t phase_of(const Rules& rules, const std::vector<SideId>& sides, std::size_t side) {
    const std::vector<Symbol>& phases = rules.phase_names();
    const auto place_of = [&](std::string_view name) {
        return static_cast<std::size_t>(
            std::ranges::find_if(phases, [&](Symbol phase) { return same_name(phase.view(), name); }) -
            phases.begin());
    };
    if (std::ranges::any_of(sides, [&](SideId each) { return place_of(each.view()) < phases.size(); }))
        return place_of(sides[side].view());
    if (place_of("first-side") == phases.size()) return side;
    if (side < 2) return place_of(side == 0 ? "first-side" : "second-side");
    return side == 2 ? place_of("third-side") : phases.size();
}

// The side that is active in this phase, if the battle has one for it.
std::optional<SideId> active_side(const Rules& rules, const Battle& battle) {
    const std::vector<SideId> sides = battle.sides();
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const std::size_t place = phase_of(rules, sides, side);
        if (place < rules.phase_names().size() && rules.phase_names()[place] == battle.phase())
            return sides[side];
    }
    return std::nullopt;
}

// Whether another side is active. A side with no phase of its own is always active, as is every side in a
// phase that belongs to no side.
bool must_react(const Context& c, SideId side) {
    const Rules& rules = c.game().rules();
    const auto active = active_side(rules, c.battle());
    if (!active || side == *active) return false;
    const std::vector<SideId> sides = c.battle().sides();
    return phase_of(rules, sides, static_cast<std::size_t>(std::ranges::find(sides, side) - sides.begin())) <
           rules.phase_names().size();
}

Bars out_of_actions(const Context& c, const Party& party) {
    if (must_react(c, party.side()))
        return Bars().untimely(true, "is not active, and may only react with fire");
    return Bars().untimely((*party.roster)[regiment.actions] >= charts_of(c).actions.peek(),
                           "has used its actions for this phase");
}

Bars out_of_fire(const Context& c, const Party& party) {
    const Charts& charts = charts_of(c);
    const int used = (*party.roster)[regiment.actions];
    if (used < std::min(charts.actions.peek(), charts.reactions.peek())) return {};
    if (!must_react(c, party.side())) return out_of_actions(c, party);
    return Bars().untimely(used >= charts.reactions(),
                           "is not active, and has no reaction left in this phase");
}

constexpr std::string_view advice = "if the phase is over, undo and type next";

}  // namespace

const Allowance an_action{[] { return regiment.actions.slot; }, out_of_actions, advice};
const Allowance an_action_or_reaction{[] { return regiment.actions.slot; }, out_of_fire, advice};

Strings DeadlyField::notices(const Battle& battle) const {
    const auto side = active_side(*this, battle);
    return side ? Strings{fmt::format("Side {} is active.", *side)} : Strings{};
}

std::vector<Owed> DeadlyField::owed(const Game& game, const Battle& battle) const {
    std::vector<Owed> owed;
    for (const Unit& unit : battle.units()) {
        if (owes_check(unit))
            owed.push_back({game.action("morale").of(unit), "lost a figure to fire", &unit,
                            [](Battle& its, const Record& of) { its.set(of, regiment.owes_check, false); }});
    }
    for (const DeclaredCharge& charge : declared_charges(battle)) {
        if (!charge.can_strike()) continue;
        // With no operand, charge-impact finishes the first charge, so later charges name an attacker.
        const Unit& attacker = *charge.attackers.front();
        Action impact = game.action("charge-impact");
        owed.push_back({charge.number == 0 ? std::move(impact) : std::move(impact).of(attacker),
                        charge.text(), &attacker,
                        [](Battle& its, const Record& of) { end_charge(its, of[regiment.charge_number]); }});
    }
    for (const Unit& unit : battle.units()) {
        if (unit[regiment.owes_rally] && unit[regiment.state] == routed)
            owed.push_back(
                {.action = game.action("rally").of(unit),
                 .why = "routed: it runs, then tries",
                 .of = &unit,
                 .let_go = [](Battle& its, const Record& of) { its.set(of, regiment.owes_rally, false); },
                 .lapses_with_phase = true});
    }
    return owed;
}

bool DeadlyField::has_to_act(const Battle& battle, const Unit& unit) const {
    return unit[regiment.figures] > 0 && unit[regiment.type] != general &&
           unit[regiment.side] == active_side(*this, battle) && unit[regiment.actions] < charts.actions();
}

void DeadlyField::begin_phase(Context& c) const {
    const auto side = active_side(*this, c.battle());
    for (const Unit& unit : c.battle().units()) {
        c.battle().set(unit, regiment.actions, 0);
        c.battle().set(unit, regiment.acted, false);
        c.battle().set(
            unit, regiment.owes_rally,
            unit[regiment.state] == routed && unit[regiment.side] == side && unit[regiment.type] != general);
    }
    if (side) c.aloud.say("Side {} is active, with {} a unit.", *side, counted(charts.actions(), "action"));
}

void DeadlyField::end_turn(Context& c) const {
    for (const Unit& unit : c.battle().units()) {
        c.battle().set(unit, regiment.owes_check, false);
        leave_charge(c.battle(), unit);
    }
}

}  // namespace referee::adf
