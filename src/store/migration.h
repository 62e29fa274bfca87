#pragma once

#include "rulekit/ruling.h"

// Reading what an earlier release wrote.
namespace referee {

// Release 1 kept a line's words and not its spans. This finds them as well as the words allow, so that its
// entries keep their legend and their display names.
Phrase with_likely_spans(std::string text, Line::Style style, const Ruling& ruling);

}  // namespace referee
