#pragma once

#include "scenario/status.h"

namespace referee {

// The battle as `status` and `sheet` show it: perhaps to one side only, perhaps only some units.
class View {
public:
    // Names are looked up in what the side can see, so not even an error gives a secret away.
    View(const Tabletop& tabletop, const std::optional<std::string>& side,
         const std::optional<std::string>& units);

    [[nodiscard]] const Battle& battle() const { return battle_; }
    [[nodiscard]] SideId side() const { return side_; }  // empty for the umpire
    [[nodiscard]] SideId winner() const { return winner_; }
    // The unit, if just one was asked for.
    [[nodiscard]] const Unit* unit() const { return battle_.unit(only_); }
    [[nodiscard]] Tree result() const;

private:
    std::shared_ptr<const Game> game_;
    SideId side_;
    SideId winner_;
    Battle battle_;
    UnitId only_;
};

}  // namespace referee
