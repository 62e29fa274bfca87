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

FaceNeeded::FaceNeeded(const Aim& aim, int modifier, int count, Die die, Listing listing)
    : aim_(aim),
      modified_(modifier != 0),
      least_((listing == Listing::total ? count : 1) * die.lowest()),
      most_((listing == Listing::total ? count : 1) * die.highest()) {
    if (aim.kind == Aim::Kind::at_most)
        face_ = std::clamp(std::max(aim.number - modifier, aim.sure), least_ - 1, most_);
    if (aim.kind == Aim::Kind::at_least)
        face_ = std::clamp(std::min(aim.number - modifier, aim.sure > 0 ? aim.sure : most_ + 1), least_,
                           most_ + 1);
}

std::string_view FaceNeeded::foregone() const {
    if (face_ < least_ || face_ > most_) return "cannot succeed";
    return cannot_fail() ? "cannot fail" : "";
}

Phrase FaceNeeded::text() const {
    if (!aim_.has_number()) return {};
    if (!foregone().empty()) return sourced(std::string(foregone()), aim_.source);
    if (modified_ || face_ != aim_.number)
        return sourced(fmt::format("must show {} or {}", face_, better()), aim_.source);
    return phrase("needs {} or {}", sourced(std::to_string(face_), aim_.source), better());
}

Phrase FaceNeeded::against() const {
    if (!aim_.has_number() || !modified_) return text();
    return phrase(
        "against {} ({})", sourced(std::to_string(aim_.number), aim_.source),
        foregone().empty() ? fmt::format("{} or {} on the dice", face_, better()) : std::string(foregone()));
}

std::string dice_text(int count, Die die) {
    return fmt::format("{}d{}", count == 1 ? "" : std::to_string(count),
                       die.average ? "av" : std::to_string(die.sides));
}

}  // namespace referee
