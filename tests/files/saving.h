#pragma once

#include <utility>

#include "support/catch.h"
#include "support/sandbox.h"

namespace referee::test {

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

// Text in each way that an editor may save it. Its only characters beyond ASCII must be é and ’.
inline std::vector<std::pair<std::string, std::string>> ways_to_save(const std::string& text) {
    const std::string windows = replaced(text, "\n", "\r\n");
    const std::string ansi = replaced(replaced(windows, "é", "\xE9"), "’", "\x92");
    std::string little;
    std::string big;
    for (const char c : ansi) {
        const char low = c == '\x92' ? '\x19' : c;
        const char high = c == '\x92' ? '\x20' : '\0';
        little += {low, high};
        big += {high, low};
    }
    return {{"a byte-order mark", "\xEF\xBB\xBF" + text},
            {"CRLF", windows},
            {"CR", replaced(text, "\n", "\r")},
            {"Windows-1252", ansi},
            {"UTF-16 LE", "\xFF\xFE" + little},
            {"UTF-16 BE", "\xFE\xFF" + big},
            {"UTF-16 with no mark", little},
            {"no last line end", text.substr(0, text.size() - 1)},
            {"spaces and blank lines", replaced(text, "\n", " \t\n\n\t ")}};
}

// The battle file that a command leaves, without its place in the journal. The battle is then removed.
inline std::string battle_after(Sandbox& box, const std::string& line) {
    box.play({line});
    const std::string text = box.read("battle.toml");
    std::filesystem::remove(box.path("battle.toml"));
    std::filesystem::remove(box.path("battle.toml.journal"));
    return text.substr(0, text.rfind("\n[end]\n"));
}

}  // namespace referee::test
