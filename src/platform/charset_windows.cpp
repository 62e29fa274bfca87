#include "platform/charset.h"

#include "platform/api_windows.h"

namespace referee {

std::optional<std::string> to_utf8(std::string_view bytes, Charset charset) {
    constexpr UINT western = 1252;
    if (charset == Charset::windows_1252) return narrow(widen(bytes, western));
    std::wstring wide;
    const std::size_t high = charset == Charset::utf16_big ? 0 : 1;
    for (; bytes.size() > 1; bytes.remove_prefix(2))
        wide += static_cast<wchar_t>(MAKEWORD(bytes[1 - high], bytes[high]));
    std::string text = narrow(wide);
    // An unpaired surrogate does not survive the round trip.
    return bytes.empty() && widen(text) == wide ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace referee
