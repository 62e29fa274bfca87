#pragma once

#include "rulekit/tabletop.h"

namespace referee {

// Gives each table of chances in a result the words that its key can be, so that `Tree::at_path` can tell a
// value that did not come up from a misspelt one. `keys` are those of the ruling, if it was one.
void note_possible_words(Tree& result, const Tabletop& tabletop, std::span<const ResultKey> keys = {});

}  // namespace referee
