#pragma once

#include "rules/tsatf/rules.h"

namespace referee::tsatf {

inline const Circumstance firing{"firing"};
inline const Param<Takes::count> dice_thrown{{.name = "--throw", .about = "throw only this many dice"}};

inline const RuleStep dice_step{"dice", "how many dice it throws; the wounded men's go first", some_dice};
inline const RuleStep need_step{.name = "need",
                                .about = "the highest die that hits; 0.5 is the chart's half",
                                .bounds = none_or_more,
                                .halves = true};

// How many dice a unit throws at a target, and what they need: the firing table and its notes.
struct Volley {
    Symbol band;
    Column column = Column::open_order;
    double need = 0;
    Source need_source = Source::published;
    int fit_dice = 0;
    int wounded_dice = 0;
    bool may_jam = false;

    [[nodiscard]] int dice() const { return fit_dice + wounded_dice; }
};

// Forbids a volley that is out of range.
void object_to_range(Context& c, const Party& firer);
// Also shows the heading and the working.
Volley aim_volley(Context& c, const Party& firer, const Party& target);

}  // namespace referee::tsatf
