#include "text/toml_screen.h"

#include "base/limits.h"
#include "text/names.h"
#include "text/unicode.h"

namespace referee {
namespace {

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool has_curly_quote(std::string_view text) {
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"“", "”", "‘", "’", "„", "«", "»"},
        [&](std::string_view quote) { return text.find(quote) != std::string_view::npos; });
}

// Replaces the no-break spaces and typographic minus signs that word processors put in unasked.
std::string plain_punctuation(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        if (code == 0xA0 || code == 0x202F || code == 0x3000) {
            plain += ' ';
        } else if (code != 0xFEFF && code != 0x200B) {
            append_utf8(plain, code);
        }
    }
    return plain_dashes(plain);
}

class Screen {
public:
    Screen(std::string_view text, Symbol file, Problems& problems)
        : rest_(text), file_(file), problems_(problems) {
        out_.reserve(text.size());
    }

    std::optional<std::string> run() {
        while (!rest_.empty()) step();
        return sound_ ? std::optional(std::move(out_)) : std::nullopt;
    }

    [[nodiscard]] std::vector<TomlComment> comments() const {
        return each<TomlComment>(comments_, [](const auto& comment) {
            return TomlComment{comment.first, std::string(trim(comment.second))};
        });
    }

private:
    void step() {
        const char c = rest_[0];
        if (c == '#') {
            comments_.emplace_back(line_, take_line());
        } else if (c == '"' || c == '\'') {
            quoted(c);
        } else if (ends_bare_text(c)) {
            punctuation(c);
        } else {
            const std::string_view raw = take_until([&](char next) { return ends_bare_text(next); });
            const std::string plain = is_ascii(raw) ? std::string(raw) : plain_punctuation(raw);
            if (!is_ascii(plain) && has_curly_quote(plain))
                return complain("curly quotes are not TOML; retype them as straight \" quotes");
            if (!trim(plain).empty()) return in_key_ ? bare_key(trim(plain)) : bare_value(trim(plain));
            // With no space between them, "" and " would open a multi-line string, unchecked by Screen.
            if (out_.ends_with('"') || out_.ends_with('\'')) out_ += ' ';
        }
    }

    void punctuation(char c) {
        if (c == '\n') {
            ++line_;
            if (open_.empty()) start_key();
        } else if (c == '.') {
            ++key_parts_;
        } else if (c == '=') {
            in_key_ = false;
        } else if (c == '{' || (c == '[' && !in_key_)) {
            open_ += c;
            if (c == '{') start_key();
        } else if ((c == '}' || c == ']') && !open_.empty()) {
            open_.pop_back();
            in_key_ = false;
        } else if (c == ',' && open_.ends_with('{')) {
            start_key();
        }
        if (key_parts_ > limits::nesting || std::ssize(open_) > limits::nesting) {
            throw LimitError(Place{file_, line_}.mark(
                fmt::format("keys or arrays are nested beyond the limit of {} deep", limits::nesting)));
        }
        copy(1);
    }

    void bare_key(std::string_view key) {
        if (key.starts_with("<<<<<<<"))
            return complain(
                "git left a merge conflict here; for a battle, 'referee recover' keeps each side's play");
        if (key.starts_with("```")) return complain("``` marks code on a web page; delete this line");
        if (key.find(':') != std::string_view::npos && !rest_.starts_with('=') && !rest_.starts_with(']'))
            return complain("write = in place of the colon, as in: key = value");
        // Units are counted here because parsing a file full of them takes far more memory than refusing it.
        if (out_.ends_with("[[") && rest_.starts_with("]]") && fold(key) == "unit" &&
            ++units_ > limits::units) {
            throw LimitError(
                Place{file_, line_}.mark(fmt::format("that is beyond the limit of {} units", limits::units)));
        }
        const bool plain = std::ranges::all_of(
            key, [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; });
        out_ += plain ? std::string(key) : fmt::format("'{}'", key);
    }

    void bare_value(std::string_view value) {
        if (is_letter(value[0]) || !is_ascii(value)) {
            const std::string word = fold(value);
            if (word != "true" && word != "false") {
                return complain(fmt::format("text needs quotes: write \"{}\"", value));
            }
            out_ += word;
            return;
        }
        if (!open_.ends_with('[') && rest_.size() > 1 && rest_[0] == ',' && is_digit(rest_[1])) {
            const std::size_t end = std::min(rest_.find_first_not_of("0123456789 ", 1), rest_.size());
            // In an inline table, the next key may begin with a digit.
            const std::size_t next = rest_.find_first_of("=,}\n#", end);
            if (!open_.ends_with('{') || next == std::string_view::npos || rest_[next] != '=') {
                return complain(fmt::format("{0},{1} has a decimal comma; write {0}.{1}, or a list in [ ]",
                                            value, trim(rest_.substr(1, end - 1))));
            }
        }
        if (value.starts_with('+') || value.starts_with('-')) {
            out_ += value[0];
            value.remove_prefix(1);
        }
        if (value.starts_with('.')) out_ += '0';
        if (value.size() > 1 && value[0] == '0' && is_letter(value[1]) && fold(value.substr(1, 1)) != "e") {
            return complain(fmt::format("write {} as a plain decimal number", value));
        }
        while (value.size() > 1 && value[0] == '0' && is_digit(value[1])) value.remove_prefix(1);
        out_ += value;
    }

    void quoted(char quote) {
        const std::string triple(3, quote);
        const bool many_lines = rest_.starts_with(triple);
        copy(many_lines ? 3 : 1);
        const std::string_view body = rest_;
        while (!rest_.empty() && (many_lines || rest_[0] != '\n')) {
            if (many_lines ? rest_.starts_with(triple) : rest_[0] == quote) {
                // A multi-line string may end in one or two quotes of its own.
                return copy(many_lines
                                ? std::min({rest_.find_first_not_of(quote), rest_.size(), std::size_t{5}})
                                : 1);
            }
            if (quote == '"' && rest_[0] == '\\' && rest_.size() > 1) {
                copy(1);
                if (!is_ascii(rest_.substr(0, 1)))
                    return complain("a backslash in quotes must be doubled: \\\\");
            }
            if (rest_[0] == '\n') ++line_;
            if (quote == '"' && static_cast<unsigned char>(rest_[0]) >= 0x80) {
                out_ += fmt::format("\\U{:08X}", static_cast<unsigned>(take_character(rest_)));
            } else {
                copy(1);
                out_ += take_until(
                    [&](char c) { return c == quote || c == '\\' || c == '\n' || (c & 0x80) != 0; });
            }
        }
        complain(has_curly_quote(body.substr(0, body.size() - rest_.size()))
                     ? "this text ends in a curly quote; retype it as a straight one"
                     : fmt::format("this text lacks its closing {}", many_lines ? triple : triple.substr(2)));
    }

    void complain(std::string message) {
        problems_.add({file_, line_}, std::move(message));
        sound_ = false;
        take_line();
        if (!open_.starts_with('[')) open_.clear();
    }

    void start_key() {
        in_key_ = true;
        key_parts_ = 1;
    }

    [[nodiscard]] bool ends_bare_text(char c) const {
        return c == '\n' || c == '#' || c == '"' || c == '\'' || c == '[' || c == ']' || c == '{' ||
               c == '}' || c == ',' || c == '=' || (in_key_ && c == '.');
    }

    std::string_view take_line() {
        return take_until([](char c) { return c == '\n'; });
    }

    template <class Stops>
    std::string_view take_until(Stops stops) {
        const std::string_view taken(rest_.begin(), std::ranges::find_if(rest_, stops));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void copy(std::size_t count) {
        out_ += rest_.substr(0, count);
        rest_.remove_prefix(count);
    }

    std::string_view rest_;
    Symbol file_;
    Problems& problems_;
    std::vector<std::pair<int, std::string_view>> comments_;
    std::string out_;
    std::string open_;  // the brackets and braces not yet closed
    int line_ = 1;
    int key_parts_ = 1;
    int units_ = 0;
    bool in_key_ = true;
    bool sound_ = true;
};

}  // namespace

std::optional<std::string> screen_toml(std::string_view text, Symbol file, Problems& problems) {
    return Screen(text, file, problems).run();
}

std::vector<TomlComment> comments_in_toml(std::string_view text) {
    Problems ignored;
    Screen screen(text, {}, ignored);
    screen.run();
    return screen.comments();
}

}  // namespace referee
