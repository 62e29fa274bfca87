#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace referee {

enum class Charset : std::uint8_t { utf16_little, utf16_big, windows_1252 };

// By the system's own converter. Nothing if the bytes are not in the charset.
std::optional<std::string> to_utf8(std::string_view bytes, Charset charset);

}  // namespace referee
