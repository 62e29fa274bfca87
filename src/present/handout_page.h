#pragma once

#include "present/page.h"
#include "scenario/view.h"

namespace referee {

// The briefings that the viewer may read, and how the battle is won.
Page briefing_page(const View& view);
Tree briefing_json(const View& view);
// For paper: display names, and a box to tick for each figure.
Page tick_box_page(const View& view);

// One sheet for one player, whose units are those of the viewer's that are in `numbers`. That has each unit's
// ready numbers by id, as analysis/ready_numbers.h gives them.
Page player_page(const View& view, Symbol player, const Tree& numbers);

}  // namespace referee
