#pragma once

#include "base/strings.h"
#include "tables/tables.h"

namespace referee {

struct Found {
    const Node* node;
    int score;
};

// The charts, rows and prose rules that have all the words, best first. A word in a rule's name counts for
// more than one in its explanation, and a whole word for more than the start of one.
std::vector<Found> search_tables(const Node& root, const Strings& words);

}  // namespace referee
