#pragma once

#include <string>

#include "platform/disk.h"
#include "text/encoding.h"

// Text as people type and save it, and as other programs read it. Each kind has one way in: files here,
// numbers in numbers.h, names in names.h, a line's words in words.h, and TOML and JSON as a `Tree`. So a slip
// that is forgiven in one place is forgiven everywhere, and the heavy parsers are compiled once.
namespace referee {

// A file's bytes, up to the size limit; "-" is standard input.
std::string read_bytes(const Disk& disk, const std::string& path);

// The one way in for scenarios, house files and scripts.
std::string read_text(const Disk& disk, const std::string& path);

}  // namespace referee
