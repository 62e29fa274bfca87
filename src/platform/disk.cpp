#include "platform/disk.h"

#include "platform/terminal.h"
#include "platform/utf8_path.h"

namespace referee {
namespace {

namespace fs = std::filesystem;

// The folder part of a path, with its last separator, spelled as it was given.
std::string before_name(const std::string& path) {
    return path.substr(0, path.size() - file_name(path).size());
}

bool starts_at_home(const std::string& path) {
    return path == "~" || path.starts_with("~/") ||
           path.starts_with(std::string{'~', fs::path::preferred_separator});
}

}  // namespace

std::string Disk::locate(const std::string& path) const {
    if (starts_at_home(path) && !home_.empty()) return home_ + path.substr(1);
    return path.empty() || folder_.empty() ? path : (as_path(folder_) / as_path(path)).string();
}

std::string Disk::whole_path(const std::string& path) const {
    std::error_code error;
    const fs::path whole = fs::absolute(as_path(locate(path)), error);
    return error ? path : whole.string();
}

std::string Disk::beyond_links(const std::string& path) const {
    constexpr int most_links = 40;
    fs::path target = as_path(path);
    std::error_code error;
    for (int links = 0; links < most_links && fs::is_symlink(as_path(locate(target.string())), error);
         ++links)
        target = target.parent_path() / fs::read_symlink(as_path(locate(target.string())), error);
    return target.string();
}

Strings Disk::list(const std::string& folder) const {
    Strings names;
    std::error_code error;
    for (fs::directory_iterator next(as_path(locate(folder)), error), end; !error && next != end;
         next.increment(error)) {
        std::error_code unknown;
        names.push_back(next->path().filename().string() + (next->is_directory(unknown) ? "/" : ""));
    }
    return names;
}

std::string Disk::read(const std::string& path, std::size_t most) const {
    constexpr std::size_t block = 16384;
    const File file = path == "-" ? File() : open_stream(path);
    if (file.error()) throw std::system_error(file.error());
    std::string bytes;
    while (bytes.size() <= most) {
        const std::string more = file ? file.read_on(block) : read_input(block);
        if (more.empty()) break;
        bytes += more;
    }
    return bytes;
}

std::string file_name(const std::string& path) {
    return as_path(path).filename().string();
}

std::string folder_of(const std::string& path) {
    const fs::path folder = as_path(path).parent_path();
    return folder.empty() ? "." : folder.string();
}

std::string beside(const std::string& path, const std::string& name) {
    return as_path(name).has_root_path() || starts_at_home(name) ? name : before_name(path) + name;
}

std::string tagged(const std::string& path, std::string_view tag) {
    return std::string(path).insert(path.size() - as_path(path).extension().string().size(), tag);
}

}  // namespace referee
