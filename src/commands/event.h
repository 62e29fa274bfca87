#pragma once

#include "formula/names.h"

namespace referee {

// The variables of an event's `do`, which are the first of its `Names`.
enum class EventVariable : std::uint8_t { unit, roll, amount };
void declare_event_variables(Names& names);

}  // namespace referee
