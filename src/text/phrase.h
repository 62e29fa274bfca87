#pragma once

#include <array>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/function_ref.h"
#include "base/source.h"
#include "base/symbol.h"

namespace referee {

// Words to read aloud that know which parts of them are units and which are numbers with a source. A legend
// and a report's display names come from those spans, so nothing is searched for in a finished sentence, and
// whatever a user wrote stays plain text.
class Phrase {
public:
    struct Span {
        std::size_t start = 0;
        std::size_t length = 0;
        std::optional<Source> source{};  // none for a unit's id
    };

    Phrase() = default;
    Phrase(std::string text) : text_(std::move(text)) {}
    Phrase(std::string_view text) : text_(text) {}
    Phrase(const char* text) : text_(text) {}
    Phrase(UnitId unit) : Phrase(unit.str(), {{0, unit.view().size()}}) {}
    // Leaves out any span that is empty, out of order or past the end.
    Phrase(std::string text, const std::vector<Span>& spans);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
    [[nodiscard]] bool empty() const { return text_.empty(); }
    // The text, with another name for each unit.
    [[nodiscard]] std::string naming(FunctionRef<std::string(UnitId)> name) const;

    Phrase& operator+=(const Phrase& more);

private:
    std::string text_;
    std::vector<Span> spans_;
};
using Phrases = std::vector<Phrase>;

// A number as it is printed, followed by the mark of its source.
Phrase sourced(std::string number, Source source);

Phrase join(const Phrases& parts, std::string_view separator);
Phrase in_words(const Phrases& parts, std::string_view conjunction);
Phrases as_runs(const std::vector<UnitId>& units);

// A format string with one {} for each of `Parts` arguments. Any other number of {} does not compile.
template <std::size_t Parts>
struct Wording {
    consteval Wording(const char* words) : text(words) {
        std::size_t gaps = 0;
        for (auto at = text.find("{}"); at != std::string_view::npos; at = text.find("{}", at + 1)) ++gaps;
        if (gaps != Parts) throw std::logic_error("each part needs one {}");
    }
    std::string_view text;
};

Phrase fill_in(std::string_view wording, std::span<const Phrase> parts);

template <class T>
Phrase as_phrase(const T& part) {
    if constexpr (std::convertible_to<const T&, Phrase>) {
        return part;
    } else {
        return fmt::format("{}", part);
    }
}

template <class... Parts>
Phrase phrase(Wording<sizeof...(Parts)> wording, const Parts&... parts) {
    return fill_in(wording.text, std::array<Phrase, sizeof...(Parts)>{as_phrase(parts)...});
}

}  // namespace referee
