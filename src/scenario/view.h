#pragma once

#include "rulekit/action.h"
#include "scenario/secrecy.h"
#include "scenario/status.h"
#include "scenario/victory.h"

namespace referee {

// The battle as a page shows it: perhaps to one side only, perhaps only some units.
class View {
public:
    // With no viewer, it is the umpire's.
    explicit View(const Tabletop& tabletop, SideId viewer = {});
    void keep_only(const Argument& units);
    // The units in this view that have yet to act.
    [[nodiscard]] std::vector<UnitId> waiting() const;

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const Battle& battle() const { return battle_; }
    // The battle, including any units that `keep_only` has left out.
    [[nodiscard]] const Battle& whole() const { return whole_ ? *whole_ : battle_; }
    // What everyone may see of it.
    [[nodiscard]] const Battle& in_the_open() const;
    [[nodiscard]] SideId viewer() const { return viewer_; }
    [[nodiscard]] const Victory& victory() const { return victory_; }

    [[nodiscard]] Tree result() const;

private:
    std::shared_ptr<const Game> game_;
    SideId viewer_;
    Battle battle_;
    Victory victory_;
    std::optional<Battle> whole_;  // if some units have been left out
    mutable std::optional<Battle> open_;
};

// The side that all these units are on, or else `onlooker`. Empty if there are none.
SideId side_of_all(const std::vector<const Unit*>& units);
// Naming a player makes a reply his side's. Empty if no player is named.
SideId side_of_players(const Battle& battle, const Argument& units);

}  // namespace referee
