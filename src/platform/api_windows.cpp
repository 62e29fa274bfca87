#include "platform/api_windows.h"

#include <algorithm>
#include <array>

namespace referee {
namespace {

class WindowsErrors final : public std::error_category {
public:
    [[nodiscard]] const char* name() const noexcept override { return "windows"; }

    [[nodiscard]] std::string message(int code) const override {
        // Windows' own message for this error would mislead a referee.
        if (code == ERROR_SHARING_VIOLATION)
            return "another program has the file open, or you may not change it";
        if (code == ERROR_BAD_DEVICE) return "Windows keeps that name for a device; choose another";
        std::array<wchar_t, 512> words{};
        const DWORD length =
            ::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                             static_cast<DWORD>(code), 0, words.data(), words.size(), nullptr);
        const std::string text = narrow({words.data(), length});
        return text.empty() ? "Windows error " + std::to_string(code)
                            : text.substr(0, text.find_last_not_of(". \r\n") + 1);
    }

    [[nodiscard]] std::error_condition default_error_condition(int code) const noexcept override {
        if (code == ERROR_NO_DATA || code == ERROR_BROKEN_PIPE) return std::errc::broken_pipe;
        if (code == ERROR_NOT_SUPPORTED) return std::errc::not_supported;
        return std::system_category().default_error_condition(code);
    }
};

}  // namespace

std::wstring widen(std::string_view text, UINT code_page) {
    std::wstring wide(text.size(), L'\0');
    wide.resize(static_cast<std::size_t>(::MultiByteToWideChar(code_page, 0, text.data(),
                                                               static_cast<int>(text.size()), wide.data(),
                                                               static_cast<int>(wide.size()))));
    return wide;
}

std::string narrow(std::wstring_view text) {
    constexpr std::size_t most_growth = 3;
    std::string bytes(text.size() * most_growth, '\0');
    bytes.resize(static_cast<std::size_t>(
        ::WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                              static_cast<int>(bytes.size()), nullptr, nullptr)));
    return bytes;
}

std::error_code windows_error(DWORD code) {
    static const WindowsErrors category;
    return {static_cast<int>(code), category};
}

DWORD portion(std::size_t length) {
    constexpr std::size_t most = std::size_t{1} << 24U;
    return static_cast<DWORD>(std::min(length, most));
}

std::string read_from(HANDLE handle, std::size_t most) {
    std::string bytes(most, '\0');
    DWORD got = 0;
    if (::ReadFile(handle, bytes.data(), portion(most), &got, nullptr) == FALSE &&
        ::GetLastError() != ERROR_BROKEN_PIPE)
        throw std::system_error(windows_error());
    bytes.resize(got);
    return bytes;
}

}  // namespace referee
