#include "text/files.h"

#include "base/error.h"
#include "base/limits.h"

namespace referee {

std::string read_bytes(const Disk& disk, const std::string& path) {
    try {
        std::string bytes = disk.read(path, limits::file_bytes);
        if (bytes.size() <= limits::file_bytes) return bytes;
    } catch (const std::system_error& failure) {
        bad_input("cannot read {}: {}", path, failure.code().message());
    }
    throw LimitError(fmt::format("{} is beyond the limit of {} MB a file", path, limits::file_bytes >> 20U));
}

std::string read_text(const Disk& disk, const std::string& path) {
    const std::string bytes = read_bytes(disk, path);
    try {
        return decode(bytes);
    } catch (const Error& error) {
        bad_input("{}: {}", path, error.what());
    }
}

}  // namespace referee
