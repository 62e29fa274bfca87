#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace referee {

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view bytes);
void append_utf8(std::string& text, char32_t code);
// Removes the first character of non-empty text and returns it; U+FFFD for a byte that is no UTF-8.
char32_t take_character(std::string_view& text);

// Case-folded, with accents removed and typographic apostrophes and dashes made plain.
std::string without_accents(std::string_view text);

// Replaces each character listed in `spellings` with its text.
using Respelling = std::pair<char32_t, std::string_view>;
std::string with_spellings(std::string_view text, std::span<const Respelling> spellings);

// With a hyphen for each en dash, em dash and minus sign, which phones and word processors put in unasked.
std::string plain_dashes(std::string_view text);

// Like plain_dashes, and also turns curly quotes and signs such as ≤ and × into their keyboard forms.
std::string plain_signs(std::string_view text);

// Columns taken on a terminal.
int width(std::string_view text);

// Control characters and direction overrides spelled out, so that users' text cannot drive a terminal.
std::string printable(std::string_view text);

// The nearest plain ASCII, for terminals outside UTF-8 locales.
std::string to_ascii(std::string_view text);

}  // namespace referee
