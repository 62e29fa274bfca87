#pragma once

#include "tables/tables.h"

namespace referee {

// Shipped tables as a line for each node, which takes almost no work to read. The build parses their TOML
// once, so that no command has to. The format is not for storage: `unflatten` does not validate its input.
std::string flatten(const Node& root);
Node unflatten(std::string_view text, Symbol file);

}  // namespace referee
