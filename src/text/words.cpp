#include "text/words.h"

#include <fmt/format.h>

#include <array>
#include <optional>

namespace referee {
namespace {

struct Quotes {
    std::string_view open;
    std::string_view close;
};

std::size_t blank_length(std::string_view text) {
    if (text.starts_with("\u00A0")) return 2;
    return text.starts_with(' ') || text.starts_with('\t') || text.starts_with('\r') ? 1 : 0;
}

bool starts_with_any(std::string_view text, std::string_view characters) {
    return !text.empty() && characters.find(text[0]) != std::string_view::npos;
}

bool is_escape(std::string_view text, std::string_view escapable) {
    return text.size() > 1 && text[0] == '\\' && escapable.find(text[1]) != std::string_view::npos;
}

// Opening quotes known to have no closing quote in the rest of the line, so that no search is repeated.
using Unclosed = std::vector<std::string_view>;

// Takes the quoted text at the start of `line`, if there is one that closes at the end of a word or item.
std::optional<std::string> take_quoted(std::string_view& line, Unclosed& unclosed) {
    constexpr std::array<Quotes, 4> kinds{{{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
    const auto* quotes =
        std::ranges::find_if(kinds, [&](const Quotes& kind) { return line.starts_with(kind.open); });
    if (quotes == kinds.end() || contains(unclosed, quotes->open)) return std::nullopt;
    std::string text;
    for (std::string_view rest = line.substr(quotes->open.size()); !rest.empty(); rest.remove_prefix(1)) {
        if (quotes->open == "\"" && is_escape(rest, "\"\\")) {
            rest.remove_prefix(1);
        } else if (rest.starts_with(quotes->close)) {
            const std::string_view after = rest.substr(quotes->close.size());
            if (after.empty() || blank_length(after) > 0 || starts_with_any(after, ",+\\\"'")) {
                line = after;
                return text;
            }
        }
        text += rest[0];
    }
    unclosed.push_back(quotes->open);
    return std::nullopt;
}

// `whole` is the whole line if braces group text, and otherwise empty.
Pieces take_word(std::string_view& line, Unclosed& unclosed, std::string_view whole) {
    Pieces word(1);
    bool may_quote = true;
    while (!line.empty() && blank_length(line) == 0) {
        if (const auto quoted = may_quote ? take_quoted(line, unclosed) : std::nullopt) {
            word.back().text += *quoted;
            continue;
        }
        if (!whole.empty() && line[0] == '{' && !contains(unclosed, "{")) {
            if (const std::size_t length = braces_length(line)) {
                word.push_back(
                    {std::string(line.substr(1, length - 2)), true, whole.size() - line.size() + 1});
                word.emplace_back();
                line.remove_prefix(length);
                may_quote = false;
                continue;
            }
            unclosed.emplace_back("{");
        }
        const bool escaped = is_escape(line, "\"' #\\");
        if (escaped) line.remove_prefix(1);
        may_quote = escaped || starts_with_any(line, "=,+");
        word.back().text += line[0];
        line.remove_prefix(1);
    }
    return word;
}

std::vector<Pieces> take_words(std::string_view line, std::string_view whole) {
    std::vector<Pieces> words;
    Unclosed unclosed;
    while (!line.empty()) {
        if (const std::size_t blank = blank_length(line)) {
            line.remove_prefix(blank);
        } else if (line[0] == '#' && (words.empty() || line.size() == 1 || !is_digit(line[1]))) {
            break;
        } else {
            words.push_back(take_word(line, unclosed, whole));
        }
    }
    return words;
}

std::string quote_word(const std::string& word) {
    const bool special = word.find_first_of(" \t\r\n\"'\\#$`&|;<>(){}[]*?!~") != std::string::npos ||
                         word.find("\xE2\x80") != std::string::npos ||
                         word.find("\u00A0") != std::string::npos;
    if (!special && !word.empty()) return word;
    return fmt::format("'{}'", join(split(word, '\''), R"('\'')"));
}

}  // namespace

Strings split_words(std::string_view line) {
    return each(take_words(line, {}), [](const Pieces& word) { return word.front().text; });
}

std::vector<Pieces> split_pieces(std::string_view line) {
    return take_words(line, line);
}

std::size_t braces_length(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '}') return at + 1;
        if (text[at] == '\'' || text[at] == '"') at = std::min(text.find(text[at], at + 1), text.size());
    }
    return 0;
}

std::string quote_words(const Strings& words) {
    return join(each(words, quote_word), " ");
}

}  // namespace referee
