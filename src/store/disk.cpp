#include "store/disk.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace referee {
namespace {

[[noreturn]] void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

constexpr mode_t readable_and_writable = 0666;

}  // namespace

File::File(const std::string& path, int flags)
    : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, readable_and_writable)) {}

File::~File() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

std::size_t File::size() const {
    struct stat status{};
    return *this && ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)
               ? static_cast<std::size_t>(status.st_size)
               : 0;
}

std::string File::read(std::size_t offset, std::size_t length) const {
    std::string bytes(length, '\0');
    std::size_t done = 0;
    while (done < length) {
        const ssize_t got =
            ::pread(descriptor_, &bytes[done], length - done, static_cast<off_t>(offset + done));
        if (got <= 0) break;
        done += static_cast<std::size_t>(got);
    }
    bytes.resize(done);
    return bytes;
}

void Disk::write(const File& file, std::size_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t done =
            ::pwrite(file.descriptor(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (done < 0 && errno == EINTR) continue;
        if (done < 0) throw_errno();
        bytes.remove_prefix(static_cast<std::size_t>(done));
        offset += static_cast<std::size_t>(done);
    }
}

void Disk::sync(const File& file) {
#ifdef F_FULLFSYNC
    // On macOS, fsync alone leaves the data in the drive's cache.
    if (::fcntl(file.descriptor(), F_FULLFSYNC) == 0) return;
#endif
    // Some file systems cannot sync a folder, and say so with EINVAL.
    if (::fsync(file.descriptor()) != 0 && errno != EINVAL) throw_errno();
}

void Disk::rename(const std::string& from, const std::string& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) throw_errno();
}

Disk& real_disk() {
    static Disk disk;
    return disk;
}

File open_to_write(const std::string& path, int flags) {
    File file(path, flags);
    if (!file) throw_errno();
    return file;
}

File wait_for_lock(const std::string& path) {
    File file(path, O_RDWR | O_CREAT);
    // Another user's lock file can still be locked, if it can be read.
    if (!file && errno == EACCES && ::access(path.c_str(), R_OK) == 0) file = File(path, O_RDONLY);
    if (!file || ::flock(file.descriptor(), LOCK_EX) != 0) throw_errno();
    return file;
}

}  // namespace referee
