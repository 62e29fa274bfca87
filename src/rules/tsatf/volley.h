#pragma once

#include "rules/tsatf/rules.h"

namespace referee::tsatf {

inline const Circumstance firing{"firing"};
inline const Param<Takes::count> dice_thrown{{.name = "--throw", .about = "throw only this many dice"}};

// How many dice a unit throws at a target, and what they need: the firing table and its notes.
struct Volley {
    Symbol band;
    Column column = Column::open_order;
    double need = 0;
    Source need_source = Source::published;
    int fit_dice = 0;
    int wounded_dice = 0;
    bool may_jam = false;
    Phrases working;  // how the dice were counted

    [[nodiscard]] int dice() const { return fit_dice + wounded_dice; }
};

// Forbids a volley that is out of range.
void object_to_range(Context& c, const Party& firer);
Volley aim_volley(Context& c, const Party& firer, const Party& target);

}  // namespace referee::tsatf
