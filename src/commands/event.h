#pragma once

#include "commands/script.h"

namespace referee {

// The variables of an event's `do`, which are the first of its `Names`.
enum class EventVariable : std::uint8_t { unit, roll, amount };
void declare_event_variables(Names& names);

// The one variable of a place's `taken`: the side that has taken it.
inline void declare_place_variables(Names& names) {
    names.declare("side", any_word);
}

// An event's `do`, read and bound once.
struct EventLines {
    Script script;
    Script::Checked checked;
};
const EventLines& lines_of(const Tabletop& tabletop, const Record& event);

}  // namespace referee
