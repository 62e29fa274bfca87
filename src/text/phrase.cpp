#include "text/phrase.h"

#include "text/names.h"

namespace referee {

Phrase::Phrase(std::string text, const std::vector<Span>& spans) : text_(std::move(text)) {
    std::size_t end = 0;
    for (const Span& span : spans) {
        if (span.length == 0 || span.start < end || span.start + span.length > text_.size()) continue;
        end = span.start + span.length;
        spans_.push_back(span);
    }
}

std::string Phrase::naming(FunctionRef<std::string(UnitId)> name) const {
    std::string named;
    std::size_t copied = 0;
    for (const Span& span : spans_) {
        if (span.source) continue;
        named.append(text_, copied, span.start - copied)
            .append(name(UnitId(text_.substr(span.start, span.length))));
        copied = span.start + span.length;
    }
    return named.append(text_, copied);
}

Phrase& Phrase::operator+=(const Phrase& more) {
    for (const Span& span : more.spans_)
        spans_.push_back({text_.size() + span.start, span.length, span.source});
    text_ += more.text_;
    return *this;
}

Phrase sourced(std::string number, Source source) {
    if (source == Source::published) return number;
    const std::size_t length = number.append(mark_of(source)).size();
    return {std::move(number), {{0, length, source}}};
}

Phrase join(const Phrases& parts, std::string_view separator) {
    Phrase all;
    for (const Phrase& part : parts) (&part == parts.data() ? all : all += separator) += part;
    return all;
}

Phrase in_words(const Phrases& parts, std::string_view conjunction) {
    if (parts.size() < 2) return join(parts, "");
    return phrase("{} {} {}", join(Phrases(parts.begin(), parts.end() - 1), ", "), conjunction, parts.back());
}

Phrases as_runs(const std::vector<UnitId>& units) {
    Phrases runs;
    each_run(each(units, &Symbol::str), [&](std::size_t first, std::string_view ending) {
        runs.push_back(phrase("{}{}", units[first], ending));
    });
    return runs;
}

Phrase fill_in(std::string_view wording, std::span<const Phrase> parts) {
    Phrase filled;
    for (const Phrase& part : parts) {
        const std::size_t gap = wording.find("{}");
        (filled += wording.substr(0, gap)) += part;
        wording.remove_prefix(gap + 2);
    }
    return filled += wording;
}

}  // namespace referee
