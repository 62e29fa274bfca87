#pragma once

#include "rulekit/ruling.h"

// Entries and changes as the journal holds them. Fields go by name, so a later release may add or reorder
// them. Reading fails with exit code 4 on anything that the program would not have written.
namespace referee {

Tree encode_changes(std::span<const Change> changes);
Changes decode_changes(const Tree& list, const Battle& battle);

Tree encode_entry(const Entry& entry);
Entry decode_entry(const Tree& tree, const Battle& battle);

}  // namespace referee
