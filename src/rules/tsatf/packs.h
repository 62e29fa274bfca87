#pragma once

#include "rules/tsatf/deck.h"
#include "rules/tsatf/rules.h"

// The hit pack and the playing cards, as they stand in a battle.
namespace referee::tsatf {

inline constexpr std::string_view cards_left_key = "cards_left";

// Its cards are in the order of `Charts::hit_cards`.
Pack hit_pack(const Charts& charts, const Battle& battle);

inline const std::array<CardName, 2> colour_names{CardName("red"), CardName("black")};
Pack playing_cards(const Battle& battle);

// Takes what was drawn out of the battle's pack.
void discard(Battle& battle, const DrawnKind& kind, Pack pack, const Drawn& drawn);

// Cards drawn from the hit pack.
struct Draw {
    Drawn drawn;

    void report(Sink& sink) const;
};

// Discards the cards, and applies them to a unit if there is one. Key-figure cards fall on any `friendly`.
void apply_cards(Context& c, const Pack& pack, const Drawn& drawn, const Unit* target,
                 const Unit* friendly = nullptr);

// A whole ruling: draws from the hit pack, for a unit if there is one.
void draw_for(Context& c, int count, const Party* target);

}  // namespace referee::tsatf
