#pragma once

#include "rules/tsatf/rules.h"

namespace referee::tsatf {

inline const Circumstance road{"road"}, rough{"rough"}, and_fire{"and-fire"};

// A unit's movement dice, for a move or a charge.
class Pace {
public:
    Pace(const Charts& charts, const Party& mover);
    void show(Context& c) const;
    [[nodiscard]] double inches(Chance& chance, const Sum* modifiers) const;

private:
    const Party& mover_;
    const Command* own_move_ = nullptr;  // a house file's ruling in place of the built-in move
    Die die_;
    Sum dice_{SumSide("dice")};
    int kept_ = 0;
};

}  // namespace referee::tsatf
