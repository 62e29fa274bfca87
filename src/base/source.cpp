#include "base/source.h"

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

std::optional<Source> source_marked(std::string_view mark) {
    const SourceName* found = find_by(source_names, mark, &SourceName::mark);
    return found != nullptr && !mark.empty() ? std::optional(found->source) : std::nullopt;
}

}  // namespace referee
