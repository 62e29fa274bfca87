#pragma once

#include "rulekit/game.h"

// The words of a sentence that describe one unit: "10 wounded rifles behind a wall".
namespace referee {

using Words = std::span<const std::string>;

// One thing that is said of a unit.
struct Descriptor {
    // The word that began its phrase: in or on, behind, with, from.
    enum class Lead : std::uint8_t { none, place, behind, with, from };

    std::string typed;
    Strings items;  // as an operand has them
    Lead lead = Lead::none;
    std::vector<Assignment> fields{};  // what it says of the unit's fields
    std::optional<int> number{};       // if it is a bare number
    bool is_circumstance = false;
    bool is_moved = false;  // it followed the target, and belongs to the attacker
};
using Descriptors = std::vector<Descriptor>;

bool is_separator(const std::string& word);
bool is_padding(const std::string& word);
std::string together(Words words, std::string_view between);

// Fails where a phrase is unclear, and gives the choices.
Descriptors read_descriptors(const Game& game, Words typed);
// Whether it tells where or how a unit is, and not what it is.
bool is_situation(const Game& game, const Descriptor& said);
// The items for one unit. Fails if a number is unclear, or if what was moved to it contradicts the rest.
// `unit` is null in a quick ruling, where they describe it.
Strings items_of(const Game& game, Descriptors said, const Unit* unit);

}  // namespace referee
