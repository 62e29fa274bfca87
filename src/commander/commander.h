#pragma once

#include "commander/umpire.h"

// Plays both sides of a battle on a rough map. He uses only what a player could: the guide's phases, the
// rulings with their objections, and odds from the rules themselves. No game's code knows of him.
//
//     Setup        the places and plans, read once
//     Battlefield  where each unit is in one game, and what it can see
//     judge        what one unit should do, by its tactics and the Appraiser's odds
//     Umpire       carries that out, through the rules
namespace referee {

// One thread's commander, which remembers its odds from game to game.
class Commander {
public:
    explicit Commander(const Setup& setup)
        : setup_(setup), appraiser_(setup.start, setup.doctrine, Appraiser::Manner::rough, setup.odds) {}

    // How many ways there are to give the first two sides a temper each.
    [[nodiscard]] static std::size_t pairings(const Doctrine& doctrine) {
        return doctrine.tempers.size() * doctrine.tempers.size();
    }
    // Plays from the start until a condition settles the battle, or to the last turn.
    void play(Tabletop& tabletop, std::uint64_t seed, std::size_t pairing, Referee referee,
              Trail* trail = nullptr);

private:
    const Setup& setup_;
    Appraiser appraiser_;
    Umpire::Lines lines_;
};

}  // namespace referee
