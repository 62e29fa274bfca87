#pragma once

#include "rulekit/game.h"

namespace referee {

// A battle, and the game that its house values make. The two part company only while stored changes are being
// played on the battle itself, and `restored` ends that.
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
    // Makes the changes that turn this into `other`.
    void become(const Tabletop& other);
    // Takes back the battle's latest changes, and with them any change of tables.
    void rewind(Battle::Mark mark);
    // After changes from the journal: loads the tables that the battle now calls for, and checks its units
    // against them. Rules trust their units, and a journal may come from a release with other tables.
    void restored();

private:
    void follow_house_values();

    Battle battle_;
    std::shared_ptr<const Game> game_;
};

}  // namespace referee
