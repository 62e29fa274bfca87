#include "store/migration.h"

namespace referee {

Phrase with_likely_spans(std::string text, Line::Style style, const Ruling& ruling) {
    std::vector<Phrase::Span> spans;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end =
            std::max(std::min(text.find_first_of(" ,.:;()'", start), text.size()), start + 1);
        const std::string_view word = std::string_view(text).substr(start, end - start);
        // An id such as "guard" may also be a plain word, so only the units that took part count.
        const auto is_word = [&](Symbol id) { return id.view() == word; };
        if (std::ranges::any_of(ruling.units, is_word) ||
            std::ranges::any_of(ruling.changes, is_word, &Change::id)) {
            spans.push_back({start, word.size()});
        } else if (const auto source = source_marked(word.substr(word.size() - 1));
                   source && style != Line::Style::heading) {
            spans.push_back({start, word.size(), source});
        }
        start = end;
    }
    return {std::move(text), spans};
}

}  // namespace referee
