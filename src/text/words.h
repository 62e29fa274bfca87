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

// Part of a word: text, or what stood in braces outside any quotes.
struct Piece {
    std::string text;
    bool in_braces = false;
    std::size_t start = 0;  // where the text in braces starts in the line
};
using Pieces = std::vector<Piece>;
// The same as split_words, except that braces hold together whatever is in them.
std::vector<Pieces> split_pieces(std::string_view line);
// The length of the {...} at the start of `text`, braces included, or 0 if it never closes.
std::size_t braces_length(std::string_view text);

// Words as a line that both split_words and a POSIX shell read back.
std::string quote_words(const Strings& words);

}  // namespace referee
