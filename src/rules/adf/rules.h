#pragma once

#include "rulekit/acting.h"
#include "rules/adf/charts.h"
#include "rules/adf/declared.h"

namespace referee::adf {

// What shared code asks of this game: about a regiment (regiment.cpp), and about the turn (turn.cpp).
class DeadlyField final : public Rules {
public:
    explicit DeadlyField(const Section& tables) : Rules(regiment, tables), charts(tables, vocabulary_) {}

    void settle(Draft& draft) const override;
    void rest(Unit& unit) const override;
    void has_moved(Context& c, const Party& mover) const override;
    [[nodiscard]] Range banded(const Context& c, const Unit& firer,
                               std::optional<Range> range) const override;
    [[nodiscard]] std::span<const DerivedField> derived_fields() const override;

    void check(const Battle& battle, const Unit& unit) const override;
    void check_new_links(const Battle& battle, const Unit& unit) const override;
    void check_listed(const Tree& row, const Tree& cell) const override;
    void knock_on(Context& c, const Unit& unit, Slot changed) const override;
    [[nodiscard]] bool is_armed(const Unit& unit) const override { return unit[regiment.weapon] != unarmed; }
    [[nodiscard]] bool is_one_piece(const Unit& unit) const override {
        return is_armed(unit) && charts.weapon(unit[regiment.weapon]).gun.peek();
    }
    [[nodiscard]] const Modifiers* modifiers_of(std::string_view chart) const override {
        if (chart == "fire") return &charts.fire.modifiers;
        return chart == "mmp" ? &charts.mmp.modifiers : nullptr;
    }
    [[nodiscard]] Condition condition(const Unit& unit) const override;
    [[nodiscard]] Description describe_built_in(const Unit& unit) const override;
    [[nodiscard]] std::int64_t most(const Unit& unit, Slot slot) const override;

    [[nodiscard]] Strings notices(const Battle& battle) const override;
    [[nodiscard]] std::vector<Owed> owed(const Game& game, const Battle& battle) const override;
    [[nodiscard]] bool has_to_act(const Battle& battle, const Unit& unit) const override;
    void begin_phase(Context& c) const override;
    void end_turn(Context& c) const override;

    Charts charts;
};

inline const Charts& charts_of(const Context& c) {
    return static_cast<const DeadlyField&>(c.game().rules()).charts;
}

inline Bars wiped_out(const Party& party) {
    return no_figures(party, regiment.figures);
}

// A general can be hit, but takes no other part.
inline Bars no_regiment(const Party& party) {
    return Bars()
        .with(party[regiment.type] == general, {Gravity::impossible, "is a general, not a regiment", true})
        .with(wiped_out(party));
}

// The basic morale point, for the stands that the unit has now.
Term basic_morale_point(const Charts& charts, const Unit& unit);
// The figures that the unit has once this many stands are gone.
int figures_after_stands(const Charts& charts, const Unit& unit, int stands_lost);
// Removes figures, and with them stands, and says so.
void lose_figures(Context& c, const Unit& unit, int figures);
// As `lose_figures`, and the unit then owes a morale check.
void take_fire(Context& c, const Unit& target, int figures);
// `leave_ground`, for a regiment.
void leave_position(Context& c, const Unit& unit);

// A unit of the active side has its actions. Any other may only react, and only with fire.
extern const Allowance an_action;
extern const Allowance an_action_or_reaction;
inline void use_action(Context& c, const Party& party) {
    spend(c.battle(), *party.roster, an_action);
}

}  // namespace referee::adf
