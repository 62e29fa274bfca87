#pragma once

#include "commands/replay.h"
#include "session/job.h"

// What the commands that go back into the history share.
namespace referee {

inline const Param<Takes::entry> entry_number{
    {.name = "n", .about = "the entry's number", .bounds = {1, limits::tally}}};
inline const Param<Takes::count> step_count{
    {.name = "n", .about = "the number of steps", .optional = true, .bounds = {1, limits::tally}}};

[[noreturn]] void no_such_entry(SavedBattle& saved, int number);

// The number of the last entry that still stands.
int latest_entry(SavedBattle& saved);
// The entries from that number on. Fails if there is no such entry.
std::vector<Entry> entries_from(SavedBattle& saved, int number);

// Undoes or redoes. `done` is the word printed before each step's label.
using HistoryMove = Attempt<Strings> (History::*)(Battle&, int);
Reply step_through(Job& job, const Action& given, HistoryMove step, std::string_view done);

// Replaces the first of `past` or, with nothing to replace it, drops it.
Reply rewrite_past(Job& job, const Action& given, const std::vector<Entry>& past,
                   const std::optional<Replacement>& replacement);

}  // namespace referee
