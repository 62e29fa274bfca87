#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace referee {

// Where a number comes from.
enum class Source : std::uint8_t { published, inferred, house, user };

std::string_view name_of(Source source);
std::optional<Source> source_named(std::string_view name);
// The mark printed after a number from this source; empty for a published number.
std::string_view mark_of(Source source);
std::optional<Source> source_marked(std::string_view mark);

}  // namespace referee
