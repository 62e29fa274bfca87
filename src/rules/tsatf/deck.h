#pragma once

#include "rules/tsatf/charts.h"

namespace referee::tsatf {

enum class Colour : std::uint8_t { red, black };

struct PlayingCard {
    CardName name;  // ace-hearts
    std::string rank;
    std::string suit;
    Colour colour;
};
const std::vector<PlayingCard>& deck();

// The hit pack that [hit-pack.cards] makes of the deck.
std::vector<HitCard> read_playing_hit_cards(const Section& section);

}  // namespace referee::tsatf
