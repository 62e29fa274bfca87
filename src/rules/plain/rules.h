#pragma once

#include "rulekit/acting.h"

namespace referee::plain {

struct PlainUnitKind : UnitKind {
    static constexpr Bounds men{0, limits::figures};
    Field<int> figures = saved(Saved::always, number("figures", "figures now", men));
    Field<int> strength = saved(Saved::always, number("strength", "figures at the start", men));
};
inline const PlainUnitKind body;

// Units that have figures, and nothing more. A house file makes a game of them.
class Plain final : public Rules {
public:
    explicit Plain(const Section& tables);

    void settle(Draft& draft) const override;
    void rest(Unit& unit) const override;
    [[nodiscard]] Condition condition(const Unit& unit) const override;
    [[nodiscard]] std::int64_t most(const Unit& unit, Slot /*slot*/) const override {
        return condition(unit).full;
    }
    [[nodiscard]] std::vector<Owed> owed(const Game& /*game*/, const Battle& /*battle*/) const override {
        return {};
    }
    [[nodiscard]] bool is_armed(const Unit& /*unit*/) const override { return true; }
    [[nodiscard]] bool has_to_act(const Battle& /*battle*/, const Unit& unit) const override {
        return unit[body.figures] > 0;
    }
    void has_moved(Context& c, const Party& mover) const override;
    void begin_phase(Context& c) const override;
    void end_turn(Context& /*context*/) const override {}

private:
    [[nodiscard]] Description describe_built_in(const Unit& unit) const override;

    Cell<int> usual_figures_;
};

}  // namespace referee::plain
