#include "dice/throw.h"

#include <array>

#include "base/strings.h"

namespace referee {
namespace {

struct SourceName {
    Source source;
    std::string_view name;
    std::string_view mark;
};

constexpr std::array<SourceName, 4> source_names{{{Source::published, "published", ""},
                                                  {Source::inferred, "inferred", "~"},
                                                  {Source::house, "house", "*"},
                                                  {Source::user, "user", "^"}}};

}  // namespace

std::string_view name_of(Source source) {
    return source_names.at(static_cast<std::size_t>(source)).name;
}

std::string_view mark_of(Source source) {
    return source_names.at(static_cast<std::size_t>(source)).mark;
}

std::optional<Source> source_named(std::string_view name) {
    const SourceName* found = find_by(source_names, name, &SourceName::name);
    return found != nullptr ? std::optional(found->source) : std::nullopt;
}

std::string Sum::text() const {
    const auto signed_term = [](const Term& term) {
        return fmt::format("{:+} {}{}", term.value, term.name, mark_of(term.source));
    };
    Strings parts = each(terms, signed_term);
    if (base)
        parts.insert(parts.begin(), fmt::format("{} {}{}", base->value, base->name, mark_of(base->source)));
    if (!dropped.empty())
        parts.push_back(fmt::format("(dropped: {})", join(each(dropped, signed_term), ", ")));
    return join(parts, "  ");
}

std::string Aim::text() const {
    if (kind != Kind::at_least && kind != Kind::at_most) return {};
    return fmt::format("needs {}{} or {}", number, mark_of(source), kind == Kind::at_most ? "less" : "more");
}

std::string dice_text(int count, int sides) {
    return count == 1 ? fmt::format("d{}", sides) : fmt::format("{}d{}", count, sides);
}

}  // namespace referee
