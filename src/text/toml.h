#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "text/tree.h"

namespace referee {

// Decoded TOML as a tree in the file's own order, with folded keys and line numbers. A file that is not
// TOML gives one problem and no tree.
std::optional<Tree> read_toml(std::string_view text, Symbol file, Problems& problems);

// Like read_toml, but also records each string's column, so that a formula error can be located.
std::optional<Tree> read_toml_with_columns(std::string_view text, Symbol file, Problems& problems);

// A value as TOML.
std::string toml_value(const Value& value);

}  // namespace referee
