#pragma once

#include "base/strings.h"
#include "tables/tables.h"

namespace referee {

// One thing that a question mentions, with each way in which the tables might put it.
struct Asked {
    std::string typed{};
    Strings own{};                    // its stems
    std::vector<Strings> meanings{};  // those of each of its synonyms
    bool vague = false;               // it says little of what the question is about
};

Strings stems_of(std::string_view text);

// Without the words that only make it a question. Several words that have a synonym, such as "off road", are
// one thing.
std::vector<Asked> things_asked(const Node& root, const Strings& question);

}  // namespace referee
