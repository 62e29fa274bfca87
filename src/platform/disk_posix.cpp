#include "platform/disk.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <tuple>

namespace referee {
namespace {

constexpr mode_t readable_and_writable = 0666;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void throw_errno() {
    throw std::system_error(last_error());
}

int descriptor_of(const File& file) {
    return static_cast<int>(file.handle());
}

File try_open(const std::string& path, int flags) {
    return File(::open(path.c_str(), flags | O_CLOEXEC, readable_and_writable));
}

File checked(File file) {
    if (!file) throw std::system_error(file.error());
    return file;
}

// Creates a file. The result is not open if the file already exists, or cannot be made.
File make(const std::string& path, int flags, const std::string& model) {
    File file = try_open(path, flags | O_CREAT | O_EXCL);
    if (struct stat old{}; file && ::stat(model.c_str(), &old) == 0) {
        // Only root may copy the owner as well, and only a member of the group may copy the group.
        if (::fchown(descriptor_of(file), old.st_uid, old.st_gid) != 0)
            std::ignore = ::fchown(descriptor_of(file), static_cast<uid_t>(-1), old.st_gid);
        ::fchmod(descriptor_of(file), old.st_mode & ~static_cast<mode_t>(S_IFMT));
    }
    return file;
}

}  // namespace

File::File(Handle handle) : handle_(handle), error_(*this ? std::error_code{} : last_error()) {}

File::~File() {
    if (*this) ::close(descriptor_of(*this));
}

std::size_t File::size() const {
    struct stat status{};
    return *this && ::fstat(descriptor_of(*this), &status) == 0 && S_ISREG(status.st_mode)
               ? static_cast<std::size_t>(status.st_size)
               : 0;
}

std::string File::read(std::size_t offset, std::size_t length) const {
    std::string bytes(length, '\0');
    std::size_t done = 0;
    while (done < length) {
        const ssize_t got =
            ::pread(descriptor_of(*this), &bytes[done], length - done, static_cast<off_t>(offset + done));
        if (got < 0 && errno == EINTR) continue;
        if (got < 0) throw_errno();
        if (got == 0) break;
        done += static_cast<std::size_t>(got);
    }
    bytes.resize(done);
    return bytes;
}

std::string File::read_on(std::size_t most) const {
    std::string bytes(most, '\0');
    const ssize_t got = ::read(descriptor_of(*this), bytes.data(), most);
    if (got < 0) throw_errno();
    bytes.resize(static_cast<std::size_t>(got));
    return bytes;
}

std::error_code File::cut_to(std::size_t size) const {
    return ::ftruncate(descriptor_of(*this), static_cast<off_t>(size)) == 0 ? std::error_code{}
                                                                            : last_error();
}

bool Disk::exists(const std::string& path) const {
    return ::access(locate(path).c_str(), F_OK) == 0;
}

bool Disk::is_ordinary_file(const std::string& path) const {
    std::error_code error;
    return std::filesystem::is_regular_file(locate(path), error);
}

File Disk::open_stream(const std::string& path) const {
    return try_open(locate(path), O_RDONLY);
}

// This and `open_to_write` use O_NONBLOCK, since opening a named pipe would otherwise wait.
File Disk::open_to_read(const std::string& path) const {
    return try_open(locate(path), O_RDONLY | O_NONBLOCK);
}

File Disk::open_to_write(const std::string& path, const std::string& model) const {
    File file = make(locate(path), O_WRONLY, locate(model));
    return file ? std::move(file) : checked(try_open(locate(path), O_WRONLY | O_CREAT | O_NONBLOCK));
}

File Disk::create(const std::string& path, const std::string& model) const {
    if (::unlink(locate(path).c_str()) != 0 && errno != ENOENT) throw_errno();
    return checked(make(locate(path), O_WRONLY, locate(model)));
}

File Disk::scratch_beside(const std::string& path) const {
    std::string name = locate(path) + ".XXXXXX";
    File file = checked(File(::mkstemp(name.data())));
    ::unlink(name.c_str());
    return file;
}

File Disk::open_folder_of(const std::string& path) const {
    return checked(try_open(locate(folder_of(path)), O_RDONLY | O_DIRECTORY));
}

File Disk::lock(const std::string& path, const std::string& model) const {
    File file = make(locate(path), O_RDWR, locate(model));
    if (file.error() == std::errc::file_exists) file = try_open(locate(path), O_RDWR);
    // Another user's lock file can still be locked, if it can be read.
    if (file.error() == std::errc::permission_denied && exists(path)) file = open_to_read(path);
    if (!file) throw std::system_error(file.error());
    if (::flock(descriptor_of(file), LOCK_EX) != 0) throw_errno();
    return file;
}

bool Disk::is_read_only(const std::string& path) const {
    return ::access(locate(path).c_str(), W_OK) != 0 &&
           (errno == EACCES || errno == EROFS || errno == EPERM) && exists(path);
}

bool Disk::remove(const std::string& path) {
    return ::unlink(locate(path).c_str()) == 0;
}

void Disk::write(const File& file, std::size_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t done =
            ::pwrite(descriptor_of(file), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (done < 0 && errno == EINTR) continue;
        if (done < 0) throw_errno();
        bytes.remove_prefix(static_cast<std::size_t>(done));
        offset += static_cast<std::size_t>(done);
    }
}

void Disk::sync(const File& file) {
#ifdef F_FULLFSYNC
    // On macOS, fsync alone leaves the data in the drive's cache.
    if (::fcntl(descriptor_of(file), F_FULLFSYNC) == 0) return;
#endif
    // Some file systems cannot sync a folder, and say so with EINVAL.
    if (::fsync(descriptor_of(file)) != 0 && errno != EINVAL) throw_errno();
}

void Disk::rename(const std::string& from, const std::string& to) {
    if (std::rename(locate(from).c_str(), locate(to).c_str()) != 0) throw_errno();
}

}  // namespace referee
