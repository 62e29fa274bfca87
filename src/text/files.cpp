#include "text/files.h"

#include "base/error.h"
#include "base/limits.h"

namespace referee {

std::string Origin::path_of(const std::string& named) const {
    if (disk == nullptr)
        bad_input("a file cannot be named here; name {} in a house file or a scenario", named);
    std::string path = beside(name.str(), named);
    if (path == "-" || !disk->is_ordinary_file(path))
        bad_input("there is no file {}; its path is taken from the folder of the file that names it", path);
    return path;
}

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
    return text_of(read_bytes(disk, path), path);
}

std::string text_of(std::string_view bytes, const std::string& path) {
    try {
        return decode(bytes);
    } catch (const Error& error) {
        bad_input("{}: {}", path, error.what());
    }
}

}  // namespace referee
