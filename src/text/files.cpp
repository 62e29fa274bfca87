#include "text/files.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/error.h"
#include "base/limits.h"
#include "text/unicode.h"

namespace referee {
namespace {

enum class ByteOrder : std::uint8_t { little, big };

std::string from_utf16(std::string_view bytes, ByteOrder order) {
    if (bytes.size() % 2 != 0) bad_input("it is UTF-16 but ends in half a character; save it again as UTF-8");
    const auto unit = [&](std::size_t at) {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return static_cast<char32_t>(order == ByteOrder::big ? first * 256 + second : second * 256 + first);
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >= 0xD800 && code < 0xE000) {
            at += 2;
            const char32_t low = at < bytes.size() ? unit(at) : 0;
            if (code >= 0xDC00 || low < 0xDC00 || low >= 0xE000) {
                bad_input("it is UTF-16 with a broken character; save it again as UTF-8");
            }
            code = 0x10000 + (code - 0xD800) * 0x400 + (low - 0xDC00);
        }
        append_utf8(text, code);
    }
    return text;
}

std::string as_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, ByteOrder::little);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, ByteOrder::big);
    // Without a mark, UTF-16 shows in the zero half of a first, ASCII, character.
    if (bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return from_utf16(bytes, bytes[0] == 0 ? ByteOrder::big : ByteOrder::little);
    }
    return decode_typed(bytes);
}

}  // namespace

std::string decode_typed(std::string_view bytes) {
    if (is_utf8(bytes)) return std::string(bytes);
    // Windows-1252 is Latin-1 but for these. Character by character, since pasting mixes it with UTF-8.
    constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    while (!bytes.empty()) {
        const auto byte = static_cast<unsigned char>(bytes[0]);
        const std::size_t before = bytes.size();
        char32_t code = take_character(bytes);
        if (byte >= 0x80 && before - bytes.size() == 1) code = byte < 0xA0 ? from_0x80[byte - 0x80U] : byte;
        append_utf8(text, code);
    }
    return text;
}

std::string decode(std::string_view bytes) {
    std::string text = as_utf8(bytes);
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t from = 0;
    while (std::string_view(text).substr(from).starts_with(mark)) from += mark.size();
    if (text.find('\0') != std::string::npos) bad_input("it holds zero bytes, so it is not a text file");
    if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of old DOS tools
    std::size_t to = 0;
    for (; from < text.size(); ++from) {
        if (text[from] == '\r' && text[from + 1] == '\n') continue;
        text[to++] = text[from] == '\r' ? '\n' : text[from];
    }
    text.resize(to);
    return text;
}

std::string read_bytes(const std::string& path) {
    const auto unreadable = [&] {
        bad_input("cannot read {}: {}", path, std::generic_category().message(errno));
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
        path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
    std::FILE* file = path == "-" ? stdin : opened.get();
    if (file == nullptr) unreadable();
    std::string bytes;
    std::array<char, 16384> block{};
    while (std::feof(file) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
        if (std::ferror(file) != 0) unreadable();
        if (bytes.size() > limits::file_bytes) {
            throw LimitError(
                fmt::format("{} is beyond the limit of {} MB a file", path, limits::file_bytes >> 20U));
        }
    }
    return bytes;
}

std::string read_text(const std::string& path) {
    const std::string bytes = read_bytes(path);
    try {
        return decode(bytes);
    } catch (const Error& error) {
        bad_input("{}: {}", path, error.what());
    }
}

}  // namespace referee
