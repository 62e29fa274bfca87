#pragma once

#include <filesystem>
#include <string_view>

namespace referee {

// The only way from our text to a path. Under mingw-w64, a path takes a plain string for Latin-1, though its
// string() is UTF-8.
inline std::filesystem::path as_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

}  // namespace referee
