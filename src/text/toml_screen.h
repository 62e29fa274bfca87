#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"

namespace referee {

// Readies TOML, as people type it, for toml++, keeping its line numbers.
//
// It corrects what has only one meaning (keys with spaces or accents, True, 010, a no-break space, a
// typographic minus) and reports what does not (curly quotes, decimal commas, unquoted words). It also keeps
// from toml++ what crashes it: deep nesting, and non-ASCII characters where it looks for whitespace.
std::optional<std::string> screen_toml(std::string_view text, Symbol file, Problems& problems);

struct TomlComment {
    int line;
    std::string text;  // from its #
};
std::vector<TomlComment> comments_in_toml(std::string_view text);

}  // namespace referee
