#pragma once

#include "commands/script.h"
#include "rulebook/scene.h"

namespace referee {

// Fails on anything in a line of a ruling's `do` that could never be played, whatever its formulas come to.
void check_ruling_line(const Script::Line& line, const Script::Formulas& formulas, const Catalogue& catalogue,
                       const Vocabulary& vocabulary, RulingNames& names);

}  // namespace referee
