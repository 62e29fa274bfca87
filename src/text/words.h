#pragma once

#include <string>
#include <string_view>

#include "base/strings.h"

namespace referee {

// A line of a script or of the shell, as words.
//
// Quotes, straight or curly, group words only where they open a word or follow = or a comma, and only if
// they close. So O'Brien and 6" need no care. A backslash escapes a quote, a space, # or itself, and #
// at the start of a word begins a comment unless a digit follows, as in "why #12".
Strings split_words(std::string_view line);

// Words as a line that both split_words and a POSIX shell read back.
std::string quote_words(const Strings& words);

}  // namespace referee
