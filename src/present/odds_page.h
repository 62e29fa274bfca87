#pragma once

#include "present/page.h"
#include "text/tree.h"

namespace referee {

// The key, among odds, of the state that a ruling ends in.
inline constexpr std::string_view after_key = "after";

// The chances of the keys that matter, in words, and with `chart` a bar chart of the first.
Page odds_page(const Tree& spread, std::string_view keys, bool chart);

// Win rates and losses, with their confidence intervals.
Page simulation_page(const Tree& result, const std::string& title);

// Never 0% or 100% for what is merely very unlikely or very likely, or for what so many samples did not show.
std::string percent(double chance, std::int64_t samples);

}  // namespace referee
