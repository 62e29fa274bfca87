#pragma once

#include "base/strings.h"
#include "tables/tables.h"

namespace referee {

// One word or phrase of a question, with each way in which the tables might put it.
struct Asked {
    std::string typed{};
    Strings own{};                    // its stems
    std::vector<Strings> meanings{};  // the stems of each of its synonyms
    bool vague = false;               // it says little of what the question is about
};

// Gives each rule its lines of a file of tables/asked.
void add_ways_of_asking(Node& root, std::string_view file);

Strings stems_of(std::string_view text);
// The same, without filler words.
Strings terms_of(std::string_view text);
// Whether it is a word that is in many questions, whatever they are about.
bool is_vague(const Strings& stems);

// The terms of a question, without filler words such as "what". A phrase that has a synonym, such as "off
// road", is one term.
std::vector<Asked> things_asked(const Node& root, const Strings& question);

}  // namespace referee
