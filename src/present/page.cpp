#include "present/page.h"

#include <fmt/format.h>

namespace referee {

std::string Page::legend() const {
    Strings parts;
    for (const auto& [source, meaning] :
         {std::pair(Source::house, "house value"), std::pair(Source::inferred, "inferred"),
          std::pair(Source::user, "your own")}) {
        if (marked.contains(source)) parts.push_back(fmt::format("{} {}", mark_of(source), meaning));
    }
    return join(parts, "   ");
}

std::string spoken_key(std::string key) {
    std::ranges::replace(key, '_', ' ');
    return key;
}

}  // namespace referee
