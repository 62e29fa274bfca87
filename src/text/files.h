#pragma once

#include <string>

#include "base/symbol.h"
#include "platform/disk.h"
#include "text/encoding.h"

// Text as people type and save it, and as other programs read it. Each kind has one way in: files here,
// numbers in numbers.h, names in names.h, a line's words in words.h, and TOML and JSON as a `Tree`. So a typo
// that is forgiven in one place is forgiven everywhere, and the heavy parsers are compiled once.
namespace referee {

// A file that has been read, and how to find the other files that it names.
struct Origin {
    Symbol name{};
    const Disk* disk = nullptr;     // null if it may not name other files
    std::string_view shipped_in{};  // its folder, if it and the files that it names are built in

    // The path of a file that this file names. Fails unless that is an ordinary file.
    [[nodiscard]] std::string path_of(const std::string& named) const;
};

// What to call a file in a message.
inline Symbol shown_name(const std::string& path) {
    return Symbol(path == "-" ? "standard input" : path);
}

// A file's bytes, up to the size limit; "-" is standard input.
std::string read_bytes(const Disk& disk, const std::string& path);

// The one way in for scenarios, house files and scripts.
std::string read_text(const Disk& disk, const std::string& path);
// Like read_text, for bytes that have been read already.
std::string text_of(std::string_view bytes, const std::string& path);

}  // namespace referee
