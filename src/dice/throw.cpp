#include "dice/throw.h"

#include "base/strings.h"

namespace referee {

Phrase Sum::text() const {
    const auto signed_term = [](const Term& term) {
        return sourced(fmt::format("{:+} {}", term.value, term.name), term.source);
    };
    Phrases parts = each<Phrase>(terms, signed_term);
    if (base)
        parts.insert(parts.begin(), sourced(fmt::format("{} {}", base->value, base->name), base->source));
    if (!dropped.empty())
        parts.push_back(phrase("(dropped: {})", join(each<Phrase>(dropped, signed_term), ", ")));
    return join(parts, "  ");
}

Phrase Aim::text() const {
    if (kind != Kind::at_least && kind != Kind::at_most) return {};
    return phrase("needs {} or {}", sourced(std::to_string(number), source),
                  kind == Kind::at_most ? "less" : "more");
}

std::string dice_text(int count, int sides) {
    return count == 1 ? fmt::format("d{}", sides) : fmt::format("{}d{}", count, sides);
}

}  // namespace referee
