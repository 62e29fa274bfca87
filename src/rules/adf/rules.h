#pragma once

#include "rulekit/acting.h"
#include "rules/adf/charts.h"

namespace referee::adf {

// What shared code asks of this game: about a regiment (regiment.cpp), and about the turn (turn.cpp).
class DeadlyField final : public Rules {
public:
    explicit DeadlyField(const Section& tables) : Rules(regiment, tables), charts(tables, vocabulary_) {}

    void settle(Draft& draft) const override;
    void rest(Unit& unit) const override;
    void check(const Battle& battle, const Unit& unit) const override;
    [[nodiscard]] Condition condition(const Unit& unit) const override;
    [[nodiscard]] Description describe_built_in(const Unit& unit) const override;
    [[nodiscard]] std::int64_t most(const Unit& unit, Slot slot) const override;

    [[nodiscard]] Strings notices(const Battle& battle) const override;
    [[nodiscard]] std::vector<Owed> owed(const Battle& battle) const override;
    [[nodiscard]] bool has_to_act(const Battle& battle, const Unit& unit) const override;
    void begin_phase(Context& c) const override;
    void end_turn(Context& c) const override;

    Charts charts;
};

inline const Charts& charts_of(const Context& c) {
    return static_cast<const DeadlyField&>(c.game().rules()).charts;
}

inline Bar wiped_out(const Party& party) {
    return no_figures(party, regiment.figures);
}

// A general can be hit, but takes no other part.
inline Bar no_regiment(const Party& party) {
    return party[regiment.type] == general ? Bar{"is a general, not a regiment", false, true}
                                           : wiped_out(party);
}

// The basic morale point, as its stands are now.
Term basic_morale_point(const Charts& charts, const Unit& unit);
// The figures that it has once this many stands are gone.
int figures_after_stands(const Charts& charts, const Unit& unit, int stands_lost);
// Removes figures, and with them stands, and says so.
void lose_figures(Context& c, const Unit& unit, int figures);
// The same from fire, which leaves a check owed.
void take_fire(Context& c, const Unit& target, int figures);
// It moves, and so leaves its cover.
void leave_position(Context& c, const Unit& unit);
void use_action(Context& c, const Party& party);

// The units of a declared charge that are still in it, in the order named.
enum class Group : std::uint8_t { attackers, defenders };
std::vector<const Unit*> declared_group(const Battle& battle, Group group);
void leave_charge(Battle& battle, const Unit& unit);
// Every unit leaves it.
void end_charge(Battle& battle);

}  // namespace referee::adf
