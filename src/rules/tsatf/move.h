#pragma once

#include "rules/tsatf/rules.h"

namespace referee::tsatf {

inline const Circumstance road{"road"}, rough{"rough"}, and_fire{"and-fire"};

// A unit's movement dice, for a move or a charge.
class Pace {
public:
    Pace(const Charts& charts, const Party& mover);
    void show(Context& c) const;
    [[nodiscard]] int inches(Chance& chance, const Sum* modifiers) const;

private:
    Die die_;
    Thrower by_;
    Sum dice_{SumSide("dice")};
    int kept_;
};

}  // namespace referee::tsatf
