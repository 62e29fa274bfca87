#pragma once

#include "store/journal.h"

// A landmark is a record that also holds the whole battle, so that an old entry can be explained without
// taking back all the play since. Each links to a few earlier ones, at doubling distances. Nothing else
// depends on them.
namespace referee {

inline constexpr int entries_a_landmark = 500;

// The members that make the record after `head`, which ends with entry `last`, a landmark.
Tree landmark_after(const Journal& journal, const Link& head, int last, const Battle& battle);

// The earliest landmark that is in force at `head`, and is not before the entry.
std::optional<JournalRecord> landmark_for(const Journal& journal, const Link& head, int entry);

}  // namespace referee
