#include "cli/tab.h"

#include "text/unicode.h"

namespace referee {
namespace {

std::string shared_start(const Strings& words) {
    std::string start = words.front();
    for (const std::string& word : words) start.erase(std::ranges::mismatch(start, word).in1, start.end());
    while (!is_utf8(start)) start.pop_back();
    return start;
}

// A backslash is doubled only where it would be taken for an escape, so a Windows path stays as it is typed.
std::string with_escapes(std::string_view word) {
    std::string escaped;
    for (std::size_t at = 0; at < word.size(); ++at) {
        const bool seems_escape =
            word[at] == '\\' && at + 1 < word.size() && contains(std::string_view("\"' #\\"), word[at + 1]);
        if (word[at] == ' ' || seems_escape) escaped += '\\';
        escaped += word[at];
    }
    return escaped;
}

// A quote groups words only once it is closed, so an open quote is rewritten as escapes.
std::string without_open_quote(std::string_view line) {
    const std::size_t at = line.find_last_of("\"'");
    if (at == std::string_view::npos || at == 0 || (line[at - 1] != ' ' && line[at - 1] != '='))
        return std::string(line);
    return std::string(line.substr(0, at)) + with_escapes(line.substr(at + 1));
}

}  // namespace

TabAnswer answer_tab(std::string_view line, const CompleteLine& completer, const Screen& screen) {
    const std::string plain = without_open_quote(line);
    const Completion completion = completer(plain);
    if (completion.words.empty()) return {};
    const std::string start = shared_start(completion.words);
    const std::string typed = with_escapes(completion.typed);
    if ((completion.words.size() == 1 || start.size() > completion.typed.size()) && plain.ends_with(typed)) {
        // No space is added if more may follow: a value after =, or a comma and modifier after a unit.
        const bool whole = completion.words.size() == 1 && !start.ends_with('=') && !start.ends_with('/') &&
                           (!completion.joins || start == completion.typed);
        return {.erased = std::string(line.substr(plain.size() - typed.size())),
                .inserted = with_escapes(start) + (whole ? " " : "")};
    }
    const std::size_t kept = completion.typed.find_last_of(",+=/\\") + 1;
    Strings endings;
    for (std::size_t i = 0; i < completion.words.size(); ++i)
        endings.push_back(completion.words[i].substr(std::min(kept, completion.words[i].size())) +
                          completion.notes[i]);
    return {.choices = as_text({.blocks = {Paragraph{join(endings, "  ")}}}, screen)};
}

}  // namespace referee
