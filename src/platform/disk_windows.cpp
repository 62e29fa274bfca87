#include "platform/disk.h"

#include <cstddef>
#include <span>
#include <vector>

#include <cctype>
#include "platform/api_windows.h"

namespace referee {
namespace {

[[noreturn]] void throw_last_error() {
    throw std::system_error(windows_error());
}

HANDLE handle_of(const File& file) {
    return reinterpret_cast<HANDLE>(file.handle());  // NOLINT(performance-no-int-to-ptr): it was one
}

OVERLAPPED at(std::size_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    return place;
}

bool has_attribute(const std::wstring& path, DWORD attribute) {
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

// Windows refuses much while a file is open elsewhere, and virus scanners, backups and our own readers all
// open files for a moment. So a refusal is tried again for a while, unless the file itself is the reason.
// Returns whether `attempt` worked, and leaves GetLastError() as `attempt` set it.
template <class Attempt>
bool patiently(const std::wstring& path, Attempt attempt) {
    constexpr ULONGLONG patience_in_milliseconds = 3000;
    const ULONGLONG deadline = ::GetTickCount64() + patience_in_milliseconds;
    while (!attempt()) {
        const DWORD error = ::GetLastError();
        const bool may_pass =
            error == ERROR_SHARING_VIOLATION ||
            (error == ERROR_ACCESS_DENIED && ::GetFileAttributesW(path.c_str()) != INVALID_FILE_ATTRIBUTES &&
             !has_attribute(path, FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY));
        if (!may_pass || ::GetTickCount64() > deadline) {
            ::SetLastError(error);
            return false;
        }
        ::Sleep(2);
    }
    return true;
}

// CON, NUL, COM1 and the like are devices in every folder, and with any ending.
bool is_reserved(const std::string& path) {
    const std::string name = file_name(path);
    std::string stem(trim(std::string_view(name).substr(0, name.find('.'))));
    for (char& c : stem) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    if (stem.size() == 4 && is_digit(stem.back())) stem.back() = '#';
    return contains(Strings{"con", "prn", "aux", "nul", "com#", "lpt#", "conin$", "conout$"}, stem);
}

// While we have a file open, others may still read, write, rename and delete it, as under POSIX.
File try_open(const std::string& path, DWORD access, DWORD creation, DWORD flags = FILE_ATTRIBUTE_NORMAL) {
    if (creation != OPEN_EXISTING && is_reserved(path))
        throw std::system_error(windows_error(ERROR_BAD_DEVICE));
    const std::wstring name = widen(path);
    HANDLE handle = INVALID_HANDLE_VALUE;
    patiently(name, [&] {
        handle = ::CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                               nullptr, creation, flags, nullptr);
        return handle != INVALID_HANDLE_VALUE;
    });
    return File(reinterpret_cast<File::Handle>(handle));
}

File checked(File file) {
    if (!file) throw std::system_error(file.error());
    return file;
}

std::wstring from_the_root(const std::wstring& path) {
    std::wstring whole(::GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    whole.resize(::GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    return whole;
}

// Renames an open file atomically: `name` is always either the old file or the new one.
bool give_name(const File& file, const std::wstring& name) {
    // FileRenameInfoEx, which the headers of mingw-w64 10 leave out.
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
    constexpr auto newer_form = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    constexpr DWORD replacing = 1;
    constexpr DWORD even_if_open = 2;
    const std::size_t name_size = name.size() * sizeof(wchar_t);
    std::vector<std::byte> bytes(sizeof(FILE_RENAME_INFO) + name_size);
    auto* request = reinterpret_cast<FILE_RENAME_INFO*>(bytes.data());
    request->FileNameLength = static_cast<DWORD>(name_size);
    std::ranges::copy(std::as_bytes(std::span(name)), &bytes[offsetof(FILE_RENAME_INFO, FileName)]);
    const auto ask = [&](FILE_INFO_BY_HANDLE_CLASS form, DWORD flags) {
        request->Flags = flags;
        return ::SetFileInformationByHandle(handle_of(file), form, request,
                                            static_cast<DWORD>(bytes.size())) != FALSE;
    };
    // Only NTFS has the newer form. On a memory stick, or under Wine, the old file's readers must finish
    // first.
    return ask(newer_form, replacing | even_if_open) || ask(FileRenameInfo, replacing);
}

}  // namespace

File::File(Handle handle) : handle_(handle), error_(*this ? std::error_code{} : windows_error()) {}

File::~File() {
    if (*this) ::CloseHandle(handle_of(*this));
}

std::size_t File::size() const {
    LARGE_INTEGER size{};
    return *this && ::GetFileSizeEx(handle_of(*this), &size) != FALSE
               ? static_cast<std::size_t>(size.QuadPart)
               : 0;
}

std::string File::read(std::size_t offset, std::size_t length) const {
    std::string bytes(length, '\0');
    std::size_t done = 0;
    while (done < length) {
        OVERLAPPED place = at(offset + done);
        DWORD got = 0;
        if (::ReadFile(handle_of(*this), &bytes[done], portion(length - done), &got, &place) == FALSE &&
            ::GetLastError() != ERROR_HANDLE_EOF)
            throw_last_error();
        if (got == 0) break;
        done += got;
    }
    bytes.resize(done);
    return bytes;
}

std::string File::read_on(std::size_t most) const {
    return read_from(handle_of(*this), most);
}

std::error_code File::cut_to(std::size_t size) const {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    return ::SetFileInformationByHandle(handle_of(*this), FileEndOfFileInfo, &end, sizeof end) != FALSE
               ? std::error_code{}
               : windows_error();
}

bool Disk::exists(const std::string& path) const {
    return ::GetFileAttributesW(widen(locate(path)).c_str()) != INVALID_FILE_ATTRIBUTES;
}

// Attributes alone would take a device, such as NUL, for a file.
bool Disk::is_ordinary_file(const std::string& path) const {
    const File file = try_open(locate(path), 0, OPEN_EXISTING);
    return file && ::GetFileType(handle_of(file)) == FILE_TYPE_DISK;
}

File Disk::open_stream(const std::string& path) const {
    return open_to_read(path);
}

File Disk::open_to_read(const std::string& path) const {
    return try_open(locate(path), GENERIC_READ, OPEN_EXISTING);
}

File Disk::open_to_write(const std::string& path, const std::string& /*model*/) const {
    return checked(try_open(locate(path), GENERIC_WRITE, OPEN_ALWAYS));
}

// A deleted file can keep its name until its last reader has finished, so an existing file is emptied.
File Disk::create(const std::string& path, const std::string& model) const {
    File file = open_to_write(path, model);
    if (const auto error = file.cut_to(0)) throw std::system_error(error);
    return file;
}

File Disk::scratch_beside(const std::string& path) const {
    return checked(try_open(locate(path) + "." + std::to_string(fresh_seed()), GENERIC_READ | GENERIC_WRITE,
                            CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE));
}

// A folder cannot be synced here. `rename` writes through to the disk instead.
File Disk::open_folder_of(const std::string& /*path*/) const {
    return {};
}

File Disk::lock(const std::string& path, const std::string& /*model*/) const {
    File file = checked(try_open(locate(path), GENERIC_READ, OPEN_ALWAYS));
    OVERLAPPED first_byte = at(0);
    if (::LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &first_byte) == FALSE)
        throw_last_error();
    return file;
}

// On a folder, the read-only attribute does not mean that it cannot be written.
bool Disk::is_read_only(const std::string& path) const {
    const std::wstring name = widen(locate(path));
    return has_attribute(name, FILE_ATTRIBUTE_READONLY) && !has_attribute(name, FILE_ATTRIBUTE_DIRECTORY);
}

bool Disk::remove(const std::string& path) {
    const std::wstring name = widen(locate(path));
    return patiently(name, [&] { return ::DeleteFileW(name.c_str()) != FALSE; });
}

void Disk::write(const File& file, std::size_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        OVERLAPPED place = at(offset);
        DWORD done = 0;
        if (::WriteFile(handle_of(file), bytes.data(), portion(bytes.size()), &done, &place) == FALSE)
            throw_last_error();
        bytes.remove_prefix(done);
        offset += done;
    }
}

void Disk::sync(const File& file) {
    if (file && ::FlushFileBuffers(handle_of(file)) == FALSE) throw_last_error();
}

void Disk::rename(const std::string& from, const std::string& to) {
    const File file =
        checked(try_open(locate(from), DELETE | GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_WRITE_THROUGH));
    const std::wstring name = from_the_root(widen(locate(to)));
    if (patiently(name, [&] { return give_name(file, name); })) {
        // Write-through covers a rename only on NTFS. The rename is done, so a failed flush is ignored.
        ::FlushFileBuffers(handle_of(file));
        return;
    }
    // ERROR_ACCESS_DENIED is how Windows says that the file to be replaced is open.
    const DWORD error = ::GetLastError();
    throw std::system_error(windows_error(error == ERROR_ACCESS_DENIED ? ERROR_SHARING_VIOLATION : error));
}

}  // namespace referee
