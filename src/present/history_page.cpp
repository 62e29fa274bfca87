#include "present/history_page.h"

#include "present/chart_parts.h"
#include "text/words.h"

namespace referee {
namespace {

Strings texts_of(const Ruling& ruling, Line::Style style) {
    Strings texts;
    for (const Line& line : ruling.lines) {
        if (line.style == style) texts.push_back(line.text.text());
    }
    return texts;
}

std::string typed_as(const Entry& entry, const Catalogue& catalogue) {
    const Command* row = catalogue.named(entry.ruling.command);
    if (entry.words.empty() || (row != nullptr && row->taking(Takes::prose) != nullptr))
        return join(texts_of(entry.ruling, Line::Style::heading), " ");
    return quote_words(entry.words) + (entry.ruling.forced ? " --force" : "");
}

}  // namespace

std::string label_of(const Entry& entry) {
    return entry.number > 0 ? fmt::format("#{} ", entry.number) : "   - ";
}

void mark_sources(Page& page, const Ruling& ruling, Line::Style style) {
    for (const Line& line : ruling.lines) {
        for (const Phrase::Span& span : line.style == style ? line.text.spans() : std::vector<Phrase::Span>{})
            page.mark(span.source.value_or(Source::published));
    }
}

void LogWriter::add(const Entry& entry) {
    constexpr int indent = 6;
    if (entry.turn != std::exchange(turn_, entry.turn)) page_.add(Heading{fmt::format("Turn {}", turn_)});
    mark_sources(page_, entry.ruling, Line::Style::outcome);
    const std::string typed = typed_as(entry, catalogue_);
    const std::string outcome =
        join(texts_of(entry.ruling, Line::Style::outcome), entry.words.empty() ? "; " : " ");
    page_.add(Paragraph{typed.empty() ? outcome : typed, Tone::plain, indent, label_of(entry)});
    if (!typed.empty() && !outcome.empty()) page_.add(Paragraph{outcome, Tone::dim, indent + 2});
}

Page LogWriter::finish(bool whole) {
    if (!whole) page_.blocks.emplace_front(Paragraph{"Earlier history is gone.", Tone::warn});
    if (page_.blocks.empty()) page_.add(Paragraph{"No entry matches."});
    add_legend(page_);
    return std::move(page_);
}

Tree entry_json(const Entry& entry) {
    Tree json;
    if (entry.number > 0) json.add("entry", entry.number);
    json.add("turn", entry.turn);
    json.add_text("command", entry.ruling.command);
    json.add_text("line", quote_words(entry.words));
    if (entry.number < 0) {
        json.add_text("text", join(texts_of(entry.ruling, Line::Style::outcome), " "));
        return json;
    }
    json.add("forced", entry.ruling.forced);
    json.add("result", entry.ruling.result);
    return json;
}

}  // namespace referee
