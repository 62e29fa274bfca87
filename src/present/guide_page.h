#pragma once

#include "commands/guide.h"
#include "present/page.h"

namespace referee {

// The whole guide, as `todo` shows it.
Page guide_page(const Guide& guide, const Battle& battle);
// The guide in a few lines, for the foot of a screen whose roster marks who is to act.
Page guide_footer(const Guide& guide, const Battle& battle, int columns);

}  // namespace referee
