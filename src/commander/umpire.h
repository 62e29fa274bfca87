#pragma once

#include "commander/battlefield.h"
#include "commands/catalogue.h"

namespace referee {

// Plays an action as the game's own rules do, unless it draws any objection. Fills in `result` if that is
// given.
using Referee = FunctionRef<bool(const Action& action, Tree* result)>;

// Carries out the commander's orders in one game, and keeps the map in step with the battle.
class Umpire {
public:
    // Lines that have been looked up, which serve for every game. Nothing for one that this game's rules
    // lack.
    using Lines = std::map<Strings, std::optional<Action>>;
    Umpire(const Setup& its_setup, Tabletop& its_tabletop, Battlefield& its_field, Lines& lines,
           Referee referee);

    const Setup& setup;
    Tabletop& tabletop;
    Battlefield& field;
    [[nodiscard]] const Battle& battle() const { return tabletop.battle(); }
    [[nodiscard]] const Rules& rules() const { return tabletop.game()->rules(); }

    // Each returns whether it was played.
    bool play(const Action& action, Tree* result = nullptr);
    bool play_line(const Strings& words, Tree* result = nullptr);
    // Moves a unit as far toward a point as its move allows, or away from it.
    enum class Way : std::uint8_t { toward, away };
    bool move(Marker& marker, const Command* ruling, Point point, Way way = Way::toward);
    // Puts a unit somewhere, with the cover that is there. One that has left the table is lost.
    void put(Marker& marker, Point at);
    void take_cover(Marker& marker);
    // Plays the `taken` of each place that has changed hands.
    void judge_places();

private:
    [[nodiscard]] SideId holder_of(const Spot& place) const;
    void play_taken(const Record& place, SideId side);

    Lines& lines_;
    Referee referee_;
    std::vector<SideId> holders_;
};

}  // namespace referee
