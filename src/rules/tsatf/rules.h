#pragma once

#include "rulekit/acting.h"
#include "rules/tsatf/charts.h"

namespace referee::tsatf {

// What shared code asks of this game: about a unit (troops.cpp), and about the turn (turn.cpp).
class SwordAndFlame final : public Rules {
public:
    explicit SwordAndFlame(const Section& tables) : Rules(troops, tables), charts(tables, vocabulary_) {}

    void settle(Draft& draft) const override;
    void rest(Unit& unit) const override;
    void has_moved(Context& c, const Party& mover) const override;
    [[nodiscard]] Range banded(const Context& c, const Unit& firer,
                               std::optional<Range> range) const override;

    [[nodiscard]] bool is_armed(const Unit& unit) const override { return unit[troops.weapon] != unarmed; }
    void knock_on(Context& c, const Unit& unit, Slot changed) const override;
    [[nodiscard]] bool is_one_piece(const Unit& unit) const override {
        return is_armed(unit) && charts.weapon(unit[troops.weapon])->crewed();
    }
    [[nodiscard]] const Modifiers* modifiers_of(std::string_view chart) const override {
        if (chart == "fire") return &charts.fire.modifiers;
        if (chart == "melee") return &charts.melee.modifiers;
        return chart == "morale" ? &charts.morale.modifiers : nullptr;
    }
    [[nodiscard]] Condition condition(const Unit& unit) const override;
    [[nodiscard]] Description describe_built_in(const Unit& unit) const override;
    [[nodiscard]] std::int64_t most(const Unit& unit, Slot slot) const override;

    [[nodiscard]] Strings notices(const Battle& battle) const override;
    [[nodiscard]] std::vector<Owed> owed(const Game& game, const Battle& battle) const override;
    [[nodiscard]] bool has_to_act(const Battle& battle, const Unit& unit) const override;
    [[nodiscard]] Business business(const Game& game, const Battle& battle) const override;
    void begin_phase(Context& c) const override;
    void end_turn(Context& c) const override;

    Charts charts;
};

inline const Charts& charts_of(const Context& c) {
    return static_cast<const SwordAndFlame&>(c.game().rules()).charts;
}

inline Bars wiped_out(const Party& party) {
    return no_figures(party, troops.figures);
}

// A unit does each of these once a turn.
extern const Allowance one_move, one_volley, one_charge, one_melee, one_test, one_rally;
// Spends the allowance, and marks the unit as having acted.
void take_action(Context& c, const Party& party, const Allowance& allowance);
// The party with the items that were `said` of it in a charge, unless new items are typed now. They are read
// into `items`.
Party recalled(Context& c, const Party& party, const Value& said, Items& items);
// The unit moves out of its cover, and out of contact with any unit that had closed with it.
void leave_position(Context& c, const Party& party);
// Cancels the unit's own charge or owed melee.
void call_off(Battle& battle, const Unit& unit);
// For a unit that runs: cancels every charge and melee by it or against it.
void break_off(Battle& battle, const Unit& unit);
// Makes the unit shaken, unless its state is already worse.
void shake(Context& c, const Party& party);
std::vector<UnitId> waiting_for(const Rules& rules, const Battle& battle, Symbol side);
Bars cannot_fire(const Party& firer);
bool owes_critical_test(const Charts& charts, const Unit& unit);

}  // namespace referee::tsatf
