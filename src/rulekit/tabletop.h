#pragma once

#include "rulekit/game.h"

namespace referee {

// A battle, and the Game loaded with its house values. The two disagree only while stored changes are being
// applied directly to the battle; call `restored` afterwards.
class Tabletop {
public:
    Tabletop(Battle battle, std::shared_ptr<const Game> game)
        : battle_(std::move(battle)), game_(std::move(game)) {
        battle_.lay_out(game_->unit_kind());
    }
    explicit Tabletop(std::shared_ptr<const Game> game)
        : battle_(game->empty_battle()), game_(std::move(game)) {}

    [[nodiscard]] Battle& battle() { return battle_; }
    [[nodiscard]] const Battle& battle() const { return battle_; }
    [[nodiscard]] const std::shared_ptr<const Game>& game() const { return game_; }
    [[nodiscard]] const Ruleset& ruleset() const { return game_->ruleset(); }

    // A copy with these house values in place of its own, and its units brought into line with them.
    [[nodiscard]] Tabletop with_house_values(const Overrides& overrides) const;
    // Makes this tabletop equal to `other`, by logged changes.
    void become(const Tabletop& other);
    // Takes back the battle's latest changes, and with them any change of tables.
    void rewind(Battle::Mark mark);
    // Call after applying changes from the journal. Loads the tables for the battle's house values and checks
    // the units against them, since rules trust their units and the journal may have used other tables.
    void restored();

private:
    void follow_house_values();

    Battle battle_;
    std::shared_ptr<const Game> game_;
};

}  // namespace referee
