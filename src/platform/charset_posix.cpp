#include "platform/charset.h"

#include <iconv.h>

#include <array>

#include "base/error.h"

namespace referee {

std::optional<std::string> to_utf8(std::string_view bytes, Charset charset) {
    constexpr std::array names{"UTF-16LE", "UTF-16BE", "WINDOWS-1252"};
    constexpr std::size_t most_growth = 3;
    std::string source(bytes);
    std::string text(bytes.size() * most_growth, '\0');
    const char* name = names.at(static_cast<std::size_t>(charset));
    iconv_t converter = ::iconv_open("UTF-8", name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        bad_input("this system cannot read {}; save it as UTF-8", name);
    char* in = source.data();
    char* out = text.data();
    std::size_t unread = source.size();
    std::size_t room = text.size();
    ::iconv(converter, &in, &unread, &out, &room);
    ::iconv_close(converter);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace referee
