#include "scenario/victory.h"

#include "scenario/criteria.h"
#include "scenario/points.h"

namespace referee {
namespace {

const Record* settling(const Battle& battle) {
    return find_by(battle.all(victory_kind), true,
                   [](const Record& condition) { return condition[victory_kind.won_on] > 0; });
}

const Criteria& criteria_of(const Game& game, const Record& condition) {
    return Criteria::read(game, condition[victory_kind.when], Criteria::Of::victory);
}

const Record* first_to_hold(const Game& game, const Battle& battle, SideId viewer) {
    return find_by(battle.all(victory_kind), true, [&](const Record& condition) {
        return criteria_of(game, condition).hold(game, battle, viewer);
    });
}

}  // namespace

void Victory::report(Sink& sink) const {
    sink.put("winner", winner);
    sink.put("won_on", won_on);
    sink.put("victory", words);
}

std::string Victory::announcement(const Battle& battle) const {
    if (winner == no_winner) return {};
    const std::string what =
        is_a_draw(battle, winner) ? "A draw" : fmt::format("Victory for {}", shown_name(battle, winner));
    return won_on > 0 ? fmt::format("{} on turn {}: {}", what, won_on, words)
                      : fmt::format("{} if this still holds as the turn ends: {}", what, words);
}

bool is_a_draw(const Battle& battle, SideId winner) {
    return winner == drawn && !contains(battle.sides(), winner);
}

Victory victory_in(const Game& game, const Battle& battle, SideId viewer) {
    const Record* condition = settling(battle);
    if (condition == nullptr) condition = first_to_hold(game, battle, viewer);
    if (condition == nullptr) return {};
    return {(*condition)[victory_kind.side], (*condition)[victory_kind.won_on], words_of(*condition)};
}

void settle_victory(Context& c, int turn) {
    Battle& battle = c.battle();
    const Record* condition = settling(battle) == nullptr ? first_to_hold(c.game(), battle, {}) : nullptr;
    if (condition == nullptr) return;
    battle.set(*condition, victory_kind.won_on, turn);
    if (c.aloud) c.aloud.say("{}", victory_in(c.game(), battle).announcement(battle));
}

Symbol words_of(const Record& condition) {
    const Symbol about = condition[victory_kind.about];
    return about.empty() ? Symbol(join(each(condition[victory_kind.when].items(), &Value::text), " and "))
                         : about;
}

bool victory_counts_on(const Game& game, const Battle& battle, const Unit& unit) {
    return settling(battle) == nullptr &&
           std::ranges::any_of(battle.all(victory_kind), [&](const Record& condition) {
               return criteria_of(game, condition).counts_on(unit);
           });
}

Strings victory_warnings(const Game& game, const Battle& battle) {
    Strings warnings = points_warnings(game, battle);
    for (const Record& condition : battle.all(victory_kind)) {
        if (const std::string& fault = criteria_of(game, condition).fault(); !fault.empty())
            warnings.push_back(
                fmt::format("a victory test never holds, so mend it in the battle file; {}", fault));
    }
    return warnings;
}

}  // namespace referee
