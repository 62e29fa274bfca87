#pragma once

#include "rulekit/doctrine.h"

namespace referee {

// Some of a game's rulings, sorted by what they are for. Nothing here goes by a ruling's name.
struct Repertoire {
    Repertoire() = default;
    explicit Repertoire(const std::vector<const Command*>& commands);
    // Every ruling that some phase offers.
    static Repertoire of(const Game& game);

    [[nodiscard]] bool lets_units_act() const { return move != nullptr || !fire.empty() || !assault.empty(); }

    const Command* move = nullptr;
    std::vector<const Command*> fire;
    std::vector<const Command*> assault;
    std::vector<const Command*> morale;
};

// The operand for an attack's range, or for the distance of a charge; null if it has none.
const Parameter* measure_of(const Command& command);

// With `declared`, an attack that can stop for defensive fire does so.
Action attack_action(const Command& command, std::span<const UnitId> attackers,
                     std::span<const UnitId> targets, Inches distance, bool declared = false);

}  // namespace referee
