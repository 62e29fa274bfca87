#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/tree.h"

namespace referee {

// One line of JSON, in ASCII, so that it is safe on any terminal.
std::string to_json(const Tree& tree);

// Nothing if it is not JSON, or is nested beyond the limit.
std::optional<Tree> from_json(std::string_view text);

}  // namespace referee
