#include "rulekit/narrator.h"

namespace referee {
namespace {

void list_modifiers(const Sum& sum, Symbol unit, Ruling& ruling) {
    for (const Term& term : sum.terms) ruling.modifiers.push_back({sum.side, unit, term});
}

Phrase introduction(const Party& party, const std::string& what, Strings how) {
    if (!what.empty()) how.insert(how.begin(), what);
    return how.empty() ? party.id() : phrase("{} ({})", party.id(), join(how, ", "));
}

Line row_for(const Thrown& thrown) {
    const int count = thrown.count();
    const bool rolled = thrown.pips() > 0;
    Line row{Line::Style::working, sourced(dice_text(count, thrown.die), thrown.die.source),
             thrown.purpose.str()};
    if (thrown.called.dice > 0)
        row.text += fmt::format(" [{} in all]", thrown.called.total);
    else if (rolled)
        row.text += fmt::format(" [{}]",
                                join(each(thrown.faces, [](int face) { return std::to_string(face); }), " "));
    if (const Phrase modifiers = thrown.sum.text(); !modifiers.empty()) row.text += phrase("  {}", modifiers);
    const bool added_up = rolled && thrown.listing == Listing::total &&
                          (count > 1 || !thrown.sum.terms.empty() || thrown.aim.kind == Aim::Kind::high);
    Phrases ending;
    if (added_up) ending.push_back(phrase("= {}", thrown.pips() + thrown.sum.total()));
    if (thrown.aim.has_number())
        ending.push_back(added_up ? thrown.needed().against() : thrown.needed().text());
    row.total = join(ending, ", ");
    return row;
}

}  // namespace

void list_throws(std::span<const Thrown> throws, Ruling& ruling) {
    std::vector<Thrown> rows;
    std::size_t first_open = 0;
    for (const Thrown& thrown : throws) {
        if (thrown.listing == Listing::secret) continue;
        // Pooled throws are gathered only back to the last throw of another kind, so that the rows keep their
        // order.
        if (thrown.listing != Listing::pooled) first_open = rows.size() + 1;
        const std::span<Thrown> open = std::span(rows).subspan(std::min(first_open, rows.size()));
        Thrown* pool = find_by(open, thrown.purpose, &Thrown::purpose);
        if (pool != nullptr) {
            pool->faces.insert(pool->faces.end(), thrown.faces.begin(), thrown.faces.end());
        } else {
            rows.push_back(thrown);
            // Pooled dice each have their own modifiers, which the rule shows.
            if (thrown.listing == Listing::pooled) rows.back().sum = {};
        }
    }
    for (const Thrown& row : rows) {
        ruling.lines.push_back(row_for(row));
        list_modifiers(row.sum, row.by.unit, ruling);
    }
}

void Narrator::show(std::string_view label, Phrase text, Phrase total) {
    if (*this)
        ruling_->lines.push_back(
            {Line::Style::working, std::move(text), std::string(label), std::move(total)});
}

void Narrator::show(std::string_view label, const Sum& sum, Symbol unit, const Phrase& aside) {
    if (!*this) return;
    const Phrase terms = sum.text();
    show(label, phrase("{}{}{}", aside, aside.empty() || terms.empty() ? "" : "  ", terms),
         sum.base ? phrase("= {}", sum.total()) : "");
    list_modifiers(sum, unit, *ruling_);
}

Phrase Narrator::introduce(const Party& party) const {
    if (!*this) return {};
    const Description description = rules_.describe(party.seen);
    return introduction(party, join(description.what, ", "), description.how);
}

Phrase Narrator::introduce_armed(const Party& party) const {
    if (!*this) return {};
    const Description description = rules_.describe(party.seen);
    return introduction(party, description.what_and_arms(), description.how);
}

void Narrator::overrule(const std::string& rule) {
    if (*this) ruling_->forced = true;
    remark("Overruled: {}.", rule);
}

std::size_t Narrator::outcomes() const {
    return *this ? ruling_->outcomes : 0;
}

void Narrator::conclude(const Phrase& total) {
    Phrase& ending = ruling_->lines.back().total;
    ending = ending.empty() ? total : phrase("{}: {}", ending, total);
}

std::optional<Refusal> Narrator::aside(Echo echo, FunctionRef<std::optional<Refusal>()> play) {
    if (!*this) return play();
    std::vector<Line>& lines = ruling_->lines;
    const auto first = std::ssize(lines);
    const std::size_t modifiers = ruling_->modifiers.size();
    auto refusal = play();
    if (refusal) {
        lines.erase(lines.begin() + first, lines.end());
        ruling_->modifiers.resize(modifiers);
    }
    const auto said = std::span(lines).subspan(static_cast<std::size_t>(first));
    if (echo == Echo::in_full || find_by(said, Line::Style::working, &Line::style) != nullptr) return refusal;
    const bool has_outcome = find_by(said, Line::Style::outcome, &Line::style) != nullptr;
    for (Line& line : said) {
        if (line.style == Line::Style::heading)
            line = {Line::Style::remark, has_outcome || echo == Echo::spoken_for ? Phrase{} : line.text};
    }
    lines.erase(std::remove_if(lines.begin() + first, lines.end(),
                               [](const Line& line) { return line.text.empty(); }),
                lines.end());
    return refusal;
}

std::size_t Narrator::show_throws() {
    if (!*this) return 0;
    const std::size_t throws = ruling_->dealt.dice.size() - ruling_->throws_shown;
    const Dealt& dealt = ruling_->dealt;
    list_throws(std::span(dealt.dice).subspan(std::exchange(ruling_->throws_shown, dealt.dice.size())),
                *ruling_);
    const Strings names =
        each(std::span(dealt.cards).subspan(std::exchange(ruling_->cards_shown, dealt.cards.size())),
             &Symbol::str);
    if (!names.empty()) show(names.size() == 1 ? "card" : "cards", join(names, ", "), Phrase{});
    return throws;
}

}  // namespace referee
