#pragma once

#include "store/journal.h"

// When a battle is played on in two places, its history forks. Only one line of play is a battle file's own.
namespace referee {

// Marks of the latest records before `head`, by which a battle file knows its past in another copy's journal.
std::string trail_behind(const Journal& journal, const Link& head);
// The latest record at or before `end` that is on the trail. Failing that, `otherwise`, or else the start.
Link latest_on(std::string_view trail, const Journal& journal, const Link& end, const Link& otherwise);

// The end of a line of play that forks from the history of `head`, and that has not been kept or left behind.
// Empty if there is none. Play that carries on from `head` to the journal's end is no fork.
Link other_play(const Journal& journal, const Link& head);

// A record and those that it follows, latest first.
std::vector<Link> line_ending_at(const Journal& journal, Link end);

}  // namespace referee
