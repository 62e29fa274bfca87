#pragma once

#include "rulekit/acting.h"
#include "rules/africa/charts.h"

namespace referee::africa {

// What shared code asks of this game: about a stand (stand.cpp), and about the turn (turn.cpp).
class Africa final : public Rules {
public:
    explicit Africa(const Section& tables) : Rules(stand, tables), charts(tables, vocabulary_) {}

    void settle(Draft& draft) const override;
    void rest(Unit& unit) const override;
    void has_moved(Context& c, const Party& mover) const override;
    [[nodiscard]] Range banded(const Context& c, const Unit& firer,
                               std::optional<Range> range) const override;

    void check(const Battle& battle, const Unit& unit) const override;
    void check_new_links(const Battle& battle, const Unit& unit) const override;
    [[nodiscard]] bool is_armed(const Unit& unit) const override { return unit[stand.weapon] != unarmed; }
    [[nodiscard]] UnitId carrier(const Unit& unit) const override { return unit[stand.aboard]; }
    void as_it_acts(Unit& copy) const override;
    [[nodiscard]] bool is_transport(const Unit& unit) const override {
        return !is_armed(unit) && charts.arm(unit) == Arm::vehicle;
    }
    [[nodiscard]] bool is_one_piece(const Unit& unit) const override {
        return charts.arm(unit) != Arm::infantry ||
               unit[stand.weapon] != WeaponId(charts.type(unit[stand.type]).weapon.peek());
    }
    [[nodiscard]] const Modifiers* modifiers_of(std::string_view chart) const override {
        if (chart == "fire") return &charts.fire.modifiers;
        if (chart == "melee") return &charts.melee.modifiers;
        if (chart == "morale") return &charts.morale.modifiers;
        return chart == "difficulty" ? &charts.difficulty.modifiers : nullptr;
    }
    [[nodiscard]] Condition condition(const Unit& unit) const override;
    [[nodiscard]] Description describe_built_in(const Unit& unit) const override;
    [[nodiscard]] std::int64_t most(const Unit& unit, Slot slot) const override;
    [[nodiscard]] UnitId commander(const Unit& unit) const override { return unit[stand.leader]; }

    [[nodiscard]] Strings notices(const Battle& battle) const override;
    [[nodiscard]] std::vector<Owed> owed(const Game& game, const Battle& battle) const override;
    [[nodiscard]] bool has_to_act(const Battle& battle, const Unit& unit) const override;
    void knock_on(Context& c, const Unit& unit, Slot changed) const override;
    [[nodiscard]] Business business(const Game& game, const Battle& battle) const override;
    [[nodiscard]] bool idle(const Game& game, const Battle& battle, Phase phase) const override;
    void begin_phase(Context& c) const override;
    void end_turn(Context& c) const override;

    Charts charts;
};

inline const Charts& charts_of(const Game& game) {
    return static_cast<const Africa&>(game.rules()).charts;
}
inline const Charts& charts_of(const Context& c) {
    return charts_of(c.game());
}

// Sets a stand's hits, and what follows from them.
void put_hits(const Charts& charts, Unit& unit, int hits);
// As `put_hits`, for a stand in the battle, so that the changes are logged.
void set_hits(const Charts& charts, Battle& battle, const Unit& unit, int hits);

// What the turn needs from the rulings, each defined beside its ruling.
void add_owed_reactions(const Game& game, const Battle& battle, std::vector<Owed>& owed);
void add_owed_morale(const Game& game, const Battle& battle, std::vector<Owed>& owed);
void add_owed_missions(const Game& game, const Battle& battle, std::vector<Owed>& owed);
void pool_figures(Context& c);

}  // namespace referee::africa
