#include "text/encoding.h"

#include <iconv.h>
#include <cstdint>
#include <optional>

#include "base/error.h"
#include "text/unicode.h"

namespace referee {
namespace {

class ToUtf8 {
public:
    explicit ToUtf8(const char* encoding) : iconv_(::iconv_open("UTF-8", encoding)) {
        if (reinterpret_cast<std::intptr_t>(iconv_) == -1)
            bad_input("this system cannot read {}; save it as UTF-8", encoding);
    }
    ~ToUtf8() { ::iconv_close(iconv_); }
    ToUtf8(const ToUtf8&) = delete;
    ToUtf8& operator=(const ToUtf8&) = delete;

    // Nothing if the bytes are not in the encoding.
    std::optional<std::string> operator()(std::string bytes) const {
        constexpr std::size_t most_growth = 3;
        std::string text(bytes.size() * most_growth, '\0');
        char* in = bytes.data();
        char* out = text.data();
        std::size_t unread = bytes.size();
        std::size_t room = text.size();
        ::iconv(iconv_, &in, &unread, &out, &room);
        text.resize(text.size() - room);
        return unread == 0 ? std::optional(std::move(text)) : std::nullopt;
    }

private:
    iconv_t iconv_;
};

std::string as_utf8(std::string_view bytes) {
    // Without a mark, UTF-16 shows in the zero half of a first, ASCII, character.
    const bool unmarked = bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0);
    const bool big = bytes.starts_with("\xFE\xFF") || (unmarked && bytes[0] == 0);
    if (!big && !unmarked && !bytes.starts_with("\xFF\xFE")) return decode_typed(bytes);
    auto text = ToUtf8(big ? "UTF-16BE" : "UTF-16LE")(std::string(bytes));
    if (!text)
        bad_input(
            "it is UTF-16 with a broken character, or ends in half a character; save it again as UTF-8");
    return std::move(*text);
}

}  // namespace

std::string decode_typed(std::string_view bytes) {
    if (is_utf8(bytes)) return std::string(bytes);
    // A character at a time, since pasting mixes Windows-1252 with UTF-8.
    const ToUtf8 from_windows("WINDOWS-1252");
    std::string text;
    for (std::string_view rest = bytes; !rest.empty(); bytes = rest) {
        take_character(rest);
        const std::string character(bytes.substr(0, bytes.size() - rest.size()));
        text += is_utf8(character) ? character : from_windows(character).value_or("\uFFFD");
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
