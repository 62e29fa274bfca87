#pragma once

#include "present/page.h"
#include "rulekit/game.h"

namespace referee {

// Every chart as a player reads it, in the order of play: at most two pages in print.
Page reference_page(const Game& game);

// One chart or user's ruling as on the reference page, without its heading or the charts inside it.
Page reference_chart(const Node& root, const Node& chart);
// A value's label, with when it applies if it is a modifier: "Earlier checks, each, up to 2".
std::string described(const Node& value);

// Whether `chart` is for a built-in ruling that a house file has replaced, and no other ruling reads it.
bool is_superseded(const Game& game, const Node& chart);

}  // namespace referee
