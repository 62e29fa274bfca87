#pragma once

#include "rulekit/context.h"

namespace referee {

inline const SideId no_winner{"none"};
inline const SideId drawn{"draw"};

// Whether a condition that names this winner gives a draw, and not a win for one of the sides.
bool is_a_draw(const Battle& battle, SideId winner);

// Who has won, if anyone.
struct Victory {
    SideId winner = no_winner;
    int won_on = 0;  // the turn at whose end it was settled; 0 while it may still change
    Symbol words{};  // `words_of` the condition that was met

    friend bool operator==(const Victory&, const Victory&) = default;
    void report(Sink& sink) const;
    // "Victory for French on turn 4: The fort holds."; empty if nobody has won.
    [[nodiscard]] std::string announcement(const Battle& battle) const;
};

// The condition that settled the battle, or else the first that holds now, as far as the viewer can tell.
Victory victory_in(const Game& game, const Battle& battle, SideId viewer = {});

// As a turn ends: the first condition that holds settles the battle, unless one has already.
void settle_victory(Context& c, int turn);

// A condition's description or, if it has none, its tests.
Symbol words_of(const Record& condition);

// Whether the battle is unsettled and a victory condition tests this unit, or what its side has left.
bool victory_counts_on(const Game& game, const Battle& battle, const Unit& unit);

// A warning for each condition that can never hold, and for points that cannot be worked out.
Strings victory_warnings(const Game& game, const Battle& battle);

}  // namespace referee
