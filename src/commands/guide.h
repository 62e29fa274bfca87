#pragma once

#include "commands/owed.h"

namespace referee {

// An event or a counter that belongs to this phase.
struct Reminder {
    enum class Of : std::uint8_t { event, counter, idle_counter };  // only the screen mentions a counter at 0

    Symbol id;
    std::string command;  // what to type for it
    std::string text;
    Of of = Of::event;
};

// Where the turn stands, and what comes next. It points into its tabletop.
struct Guide {
    std::string sentence;                  // what happens in this phase
    std::vector<const Command*> commands;  // what its units do, the most usual first
    Business business;
    std::vector<Owed> owed;
    std::vector<UnitId> to_act;  // of the side whose card it is, if there is one
    std::vector<Reminder> reminders;
    Strings steps;  // the whole commands that come next

    // Adds the keys `steps` and `events`.
    void report(Tree& result) const;
};

// What units do in a phase, the most usual first.
std::vector<const Command*> commands_in(const Game& game, Phase phase);
// The tabletop is left as it was.
Guide guide_to(Tabletop& tabletop);
// The units that have yet to act, and that may take one of these commands.
std::vector<UnitId> units_to_act(Tabletop& tabletop, std::vector<const Command*> commands);

}  // namespace referee
