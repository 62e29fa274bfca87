#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace referee {

// An open file, closed with its owner.
class File {
public:
    File() = default;
    // Not open, with errno set, if it fails.
    File(const std::string& path, int flags);
    File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    File& operator=(File&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~File();

    explicit operator bool() const { return descriptor_ >= 0; }
    [[nodiscard]] int descriptor() const { return descriptor_; }
    [[nodiscard]] std::size_t size() const;
    // Fewer bytes if the file ends first.
    [[nodiscard]] std::string read(std::size_t offset, std::size_t length) const;

private:
    int descriptor_ = -1;
};

// The steps of a commit that can fail part-way. Each throws std::system_error. Tests put failures in their
// place.
class Disk {
public:
    virtual ~Disk() = default;
    virtual void write(const File& file, std::size_t offset, std::string_view bytes);
    virtual void sync(const File& file);
    virtual void rename(const std::string& from, const std::string& to);
};

Disk& real_disk();

// Throws std::system_error if it fails.
File open_to_write(const std::string& path, int flags);

// Waits for an exclusive lock, which lasts until the file is closed.
File wait_for_lock(const std::string& path);

}  // namespace referee
