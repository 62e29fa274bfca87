#pragma once

#include "base/strings.h"
#include "tables/tables.h"

namespace referee {

struct Found {
    const Node* node;
    double score;
    const Node* cell = nullptr;  // for a row: the cell that was asked for, if any
};

struct Findings {
    std::vector<Found> found;  // best first
    Strings unknown;           // words of the question that no rule has
    bool is_answered = false;  // the best rule has enough of the question to be offered as its answer
};

// The charts, rows, values and prose rules that answer a question. Words are compared by their stems, and
// also stand for what [synonyms] and [words] say they mean. A rare word counts for more than a common one,
// and a word in a rule's name for more than one in its explanation or its chart's. The ways in
// which players ask for a rule are words of it too, and the one nearest to the question adds to its score.
Findings search_tables(const Node& root, const Strings& question);

}  // namespace referee
