#pragma once

#include "commands/legal.h"
#include "present/page.h"
#include "scenario/view.h"

namespace referee {

// Every unit at a glance, by side and command.
Page roster_page(const View& view);
// One unit, with all its fields.
Page unit_page(const Game& game, const Unit& unit, const std::vector<Prospect>& prospects);

// A side's units, each commander followed by his command, with how deep each is.
std::vector<std::pair<const Unit*, int>> in_command_order(const View& view, SideId side);
std::string indented(std::string_view text, int depth);

// What to change on the real table to turn one battle into the other.
Strings table_changes(const Tabletop& before, const Tabletop& after);

// "shaken, 2 wounded, hard cover"
std::string how_it_stands(const Game& game, const Unit& unit);
// The same, marked for the umpire if it holds a secret.
std::string how_it_stands(const View& view, const Unit& unit);
// "French: 14 of 15 units fighting, 80 of 95 figures"
std::string side_heading(const View& view, SideId side);
// Of missions, packs, timers and counters.
Strings notices_of(const View& view);
// A unit's display name, with its number if it shares the name with others.
std::string printed_name(const Battle& battle, const Unit& unit);
// The battle's title, or else its game's.
std::string battle_title(const Game& game, const Battle& battle);

}  // namespace referee
