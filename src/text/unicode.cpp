#include "text/unicode.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "base/strings.h"

namespace referee {
namespace {

constexpr char32_t replacement = 0xFFFD;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

constexpr int taken_apart = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_LUMP;

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* raw = nullptr;
    const auto size =
        utf8proc_map(bytes_of(text), std::ssize(text), &raw, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owned(raw, std::free);
    if (size < 0) return std::string(text);
    return {reinterpret_cast<const char*>(raw), static_cast<std::size_t>(size)};
}

// Whether `mark` is on a Latin or Greek letter, or is a variation selector. On other letters, as in が and й,
// a mark makes a different letter.
bool is_accent(char32_t mark, char32_t letter) {
    constexpr char32_t first_cyrillic = 0x400;
    return utf8proc_category(static_cast<utf8proc_int32_t>(mark)) == UTF8PROC_CATEGORY_MN &&
           (letter < first_cyrillic || (mark >= 0xFE00 && mark <= 0xFE0F));
}

bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

bool is_utf8(std::string_view bytes) {
    if (is_ascii(bytes)) return true;
    while (!bytes.empty()) {
        const std::size_t before = bytes.size();
        if (take_character(bytes) == replacement && before - bytes.size() == 1) return false;
    }
    return true;
}

void append_utf8(std::string& text, char32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(code) : replacement;
}

std::string without_accents(std::string_view text) {
    const std::string apart = mapped(text, taken_apart | UTF8PROC_CASEFOLD);
    std::string bare;
    char32_t letter = 0;
    for (std::string_view rest = apart; !rest.empty();) {
        if (const char32_t code = take_character(rest); !is_accent(code, letter))
            append_utf8(bare, letter = code);
    }
    return mapped(bare, UTF8PROC_COMPOSE);
}

std::string with_spellings(std::string_view text, std::span<const Respelling> spellings) {
    std::string spelled;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        if (const Respelling* known = find_by(spellings, code, &Respelling::first)) {
            spelled += known->second;
        } else {
            append_utf8(spelled, code);
        }
    }
    return spelled;
}

std::string plain_dashes(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    std::string plain;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        const bool dash = code == U'\u2212' ||
                          utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_PD;
        append_utf8(plain, dash ? U'-' : code);
    }
    return plain;
}

int width(std::string_view text) {
    if (is_ascii(text)) return static_cast<int>(text.size());
    int columns = 0;
    while (!text.empty()) columns += utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_character(text)));
    return columns;
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
    std::string safe;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        const auto number = static_cast<unsigned>(code);
        if (!is_control(code)) {
            append_utf8(safe, code);
        } else {
            safe += code < 0x100 ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
        }
    }
    return safe;
}

std::string to_ascii(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    constexpr std::u32string_view drawn = U"●◐○█☐☒“”øØłŁđĐ";
    constexpr std::string_view typed = "#+.#oX\"\"oOlLdD";
    const std::string bare = mapped(text, taken_apart | UTF8PROC_STRIPMARK);
    std::string plain;
    for (std::string_view rest = bare; !rest.empty();) {
        const char32_t code = take_character(rest);
        const auto known = drawn.find(code);
        if (code < 0x80) {
            plain += static_cast<char>(code);
        } else {
            plain += known != std::u32string_view::npos ? typed[known] : '?';
        }
    }
    return plain;
}

std::string plain_signs(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    constexpr std::array<Respelling, 10> signs{{{U'≤', "<="},
                                                {U'≥', ">="},
                                                {U'≠', "!="},
                                                {U'×', "*"},
                                                {U'÷', "/"},
                                                {U'‘', "'"},
                                                {U'’', "'"},
                                                {U'“', "\""},
                                                {U'”', "\""},
                                                {U'\u00A0', " "}}};
    return plain_dashes(with_spellings(text, signs));
}

}  // namespace referee
