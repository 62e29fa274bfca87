#pragma once

#include <cstddef>

// The program's own limits, as the manual lists them. None is a rule of any game.
namespace referee::limits {

inline constexpr int units = 2'000;
inline constexpr int figures = 1'000;
inline constexpr int dice = 10'000;
inline constexpr int die_sides = 1'000;
inline constexpr std::size_t file_bytes = std::size_t{4} * 1024 * 1024;
inline constexpr int nesting = 32;
inline constexpr int script_commands = 1'000'000;
inline constexpr std::size_t formula_characters = 10'000;
inline constexpr int else_ifs = 1'024;
inline constexpr int variables = 5'000;
inline constexpr int events_each_turn = 1'000;
// Of all the cases of --vary, where every one is wanted.
inline constexpr std::size_t chances = 500'000;
inline constexpr std::size_t output_bytes = std::size_t{1000} * 1024 * 1024;
inline constexpr int chart_cells = 10'000;
// The most lines that one ruling may run, plus units that its formulas may loop over.
inline constexpr int steps = 1'000'000;
// Modifiers, distances and table values: small enough that no sum or product of them overflows.
inline constexpr int number = 10'000;
// Running totals: turns, entries, casualties, counters.
inline constexpr int tally = 1'000'000'000;

}  // namespace referee::limits
