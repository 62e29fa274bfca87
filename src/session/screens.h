#pragma once

#include "commands/guide.h"
#include "session/job.h"

// The battle at a glance, for the shell and for `watch`.
namespace referee {

// For the umpire, with the guide at its foot. `reply` is what his last line had to say, apart from the
// entries after number `seen`.
Page umpires_screen(SavedBattle& saved, const Guide& guide, Page reply, int seen, const Screen& screen);
// With only what `viewer` may see.
Page watchers_screen(Job& job, SideId viewer, const Screen& screen);

}  // namespace referee
