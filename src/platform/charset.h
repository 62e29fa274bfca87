#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace referee {

enum class Charset : std::uint8_t { utf16_little, utf16_big, windows_1252 };

// Uses the system's own converter. Returns nothing if the bytes are not valid in the charset.
std::optional<std::string> to_utf8(std::string_view bytes, Charset charset);

}  // namespace referee
