#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "base/strings.h"
#include "platform/system.h"

// Every call to the operating system is in this folder: files here, the process in system.h and the terminal
// in terminal.h. These headers name no type of any one system. Each has a .cpp for POSIX and one for Windows,
// and the build fails if another folder includes a system's header. Paths are UTF-8 on both. Files are
// reached through a `Disk` that the caller is given, and not through the current folder, so that battles can
// be played side by side in one process.
namespace referee {

// An open file, closed with its owner.
class File {
public:
    using Handle = std::intptr_t;

    File() = default;
    // Takes ownership of a handle that the system has just returned. If it is -1, records the last error.
    explicit File(Handle handle);
    File(File&& other) noexcept : handle_(std::exchange(other.handle_, -1)), error_(other.error_) {}
    File& operator=(File&& other) noexcept {
        std::swap(handle_, other.handle_);
        error_ = other.error_;
        return *this;
    }
    ~File();

    explicit operator bool() const { return handle_ != -1; }
    [[nodiscard]] Handle handle() const { return handle_; }
    // Why the file is not open.
    [[nodiscard]] std::error_code error() const { return error_; }
    [[nodiscard]] std::size_t size() const;
    // Returns fewer bytes if the file ends first. A failure throws, so it is never mistaken for the end.
    [[nodiscard]] std::string read(std::size_t offset, std::size_t length) const;
    // Reads a file or pipe sequentially, from where the last call stopped. Empty at the end.
    [[nodiscard]] std::string read_on(std::size_t most) const;
    [[nodiscard]] std::error_code cut_to(std::size_t size) const;

private:
    Handle handle_ = -1;
    std::error_code error_;
};

// The file system as seen from one folder. A call that can fail, and has no other way to say so, throws
// std::system_error.
class Disk {
public:
    // Relative paths start from `folder`, or else from the process's own. ~/ stands for `home`.
    explicit Disk(std::string folder = {}, std::string home = home_folder())
        : folder_(std::move(folder)), home_(std::move(home)) {}
    virtual ~Disk() = default;

    [[nodiscard]] bool exists(const std::string& path) const;
    [[nodiscard]] bool is_ordinary_file(const std::string& path) const;
    // The absolute path, for telling someone where a file is.
    [[nodiscard]] std::string whole_path(const std::string& path) const;
    // The path that any symbolic links lead to.
    [[nodiscard]] std::string beyond_links(const std::string& path) const;
    // The names in a folder, with / after each subfolder. Empty if the folder cannot be read.
    [[nodiscard]] Strings list(const std::string& folder) const;
    // A file or pipe to its end, or until more than `most` bytes have come. "-" is standard input.
    [[nodiscard]] std::string read(const std::string& path, std::size_t most) const;

    // The result is not open if the file cannot be read.
    [[nodiscard]] File open_to_read(const std::string& path) const;
    // A file made by `open_to_write`, `create` or `lock` gets the permissions and group of `model`, if that
    // exists. On Windows the file gets its folder's permissions.
    // Keeps the file's contents.
    [[nodiscard]] File open_to_write(const std::string& path, const std::string& model) const;
    // Makes an empty file, replacing any file at `path`.
    [[nodiscard]] File create(const std::string& path, const std::string& model) const;
    // Waits for an exclusive lock, which lasts until the file is closed.
    [[nodiscard]] virtual File lock(const std::string& path, const std::string& model) const;
    // A file with no name, on the same disk as `path`. It is gone once closed.
    [[nodiscard]] File scratch_beside(const std::string& path) const;
    // Opens the folder that holds `path`, so that it can be synced to make a rename durable.
    [[nodiscard]] File open_folder_of(const std::string& path) const;
    // Whether the file exists, and this user may not change it.
    [[nodiscard]] bool is_read_only(const std::string& path) const;
    // Returns whether the file was removed.
    bool remove(const std::string& path);

    // The steps of a commit that can fail part-way. Tests override them to inject failures.
    virtual void write(const File& file, std::size_t offset, std::string_view bytes);
    virtual void sync(const File& file);
    virtual void rename(const std::string& from, const std::string& to);

private:
    [[nodiscard]] std::string locate(const std::string& path) const;
    // Opens a file for `read_on`. The result is not open if the file cannot be read.
    [[nodiscard]] File open_stream(const std::string& path) const;

    std::string folder_;
    std::string home_;
};

// "games/battle.toml" as "battle.toml".
std::string file_name(const std::string& path);
// "games/battle.toml" as "games", and "battle.toml" as ".".
std::string folder_of(const std::string& path);
// "games/raid.toml" and "fire.csv" as "games/fire.csv".
std::string beside(const std::string& path, const std::string& name);
// "games/battle.toml" and "-old1" as "games/battle-old1.toml".
std::string tagged(const std::string& path, std::string_view tag);

}  // namespace referee
