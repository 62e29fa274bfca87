#pragma once

#include "tables/tables.h"
#include "text/files.h"

namespace referee {

// A house file's content, or a scenario's [house] table, as overrides. Any CSV file that it names is read, so
// the overrides stand alone.
Overrides overrides_in(const Tree& tables, const Origin& origin, Problems& problems);

// A TOML value, such as { value = -1, on = "target" }, as overrides at a key.
Overrides overrides_from_toml(Symbol key, std::string_view value);

}  // namespace referee
