#include "text/encoding.h"

#include <map>

#include "base/error.h"
#include "platform/charset.h"
#include "text/unicode.h"

namespace referee {
namespace {

std::string as_utf8(std::string_view bytes) {
    // Without a byte-order mark, UTF-16 is recognised by the zero byte in its first character, if ASCII.
    const bool unmarked = bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0);
    const bool big = bytes.starts_with("\xFE\xFF") || (unmarked && bytes[0] == 0);
    if (!big && !unmarked && !bytes.starts_with("\xFF\xFE")) return decode_typed(bytes);
    auto text = to_utf8(bytes, big ? Charset::utf16_big : Charset::utf16_little);
    if (!text)
        bad_input(
            "it is UTF-16 with a broken character, or ends in half a character; save it again as UTF-8");
    return std::move(*text);
}

}  // namespace

std::string decode_typed(std::string_view bytes) {
    if (is_utf8(bytes)) return std::string(bytes);
    // A character at a time, since pasting mixes Windows-1252 with UTF-8.
    std::map<std::string, std::string> converted;
    std::string text;
    for (std::string_view rest = bytes; !rest.empty(); bytes = rest) {
        take_character(rest);
        const std::string character(bytes.substr(0, bytes.size() - rest.size()));
        std::string& known = converted[character];
        if (known.empty())
            known =
                is_utf8(character) ? character : to_utf8(character, Charset::windows_1252).value_or("\uFFFD");
        text += known;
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

}  // namespace referee
