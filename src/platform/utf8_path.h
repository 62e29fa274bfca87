#pragma once

#include <filesystem>
#include <string_view>

namespace referee {

// The only way to turn our UTF-8 text into a path. Under mingw-w64, a path reads a plain string as Latin-1,
// though its string() is UTF-8.
inline std::filesystem::path as_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

}  // namespace referee
