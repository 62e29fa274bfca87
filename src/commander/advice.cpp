#include "commander/advice.h"

#include <cmath>

#include "commander/setup.h"
#include "commands/guide.h"
#include "commands/play.h"

namespace referee {
namespace {

std::string as_percent(double chance) {
    constexpr double hundred = 100;
    return fmt::format("{}%", std::lround(chance * hundred));
}

class Adviser {
public:
    Adviser(Tabletop& tabletop, const Unit& unit, Appraiser& appraiser)
        : tabletop_(tabletop), unit_(unit), appraiser_(appraiser) {}

    // Nothing if the rules do not allow it now.
    [[nodiscard]] std::optional<Advice> on(const Order& order, const Situation& now) const {
        const Command* move = appraiser_.repertoire().move;
        const Command* ruling = order.promise.command;
        const Sighting* enemy = order.enemy;
        const auto moving = [&](std::string words, std::string reason) {
            return move != nullptr ? if_legal(Action{move}.of(unit_), std::move(words), std::move(reason))
                                   : Advice{std::move(words), std::move(reason), {}};
        };
        const auto attacking = [&](std::string_view verb, std::string reason) {
            return if_legal(attack_action(*ruling, std::array{id_of(unit_)}, std::array{enemy->id},
                                          {enemy->inches}, true),
                            fmt::format("{} {}", verb, enemy->id), std::move(reason));
        };
        switch (order.to) {
            case Order::To::recover:
                return if_legal(Action{ruling}.of(unit_), capitalised(ruling->name), "it is out of order");
            case Order::To::flee:
                return moving(enemy != nullptr ? fmt::format("Run from {}", enemy->id) : "Run",
                              now.is_broken ? "it is broken" : "it means to keep out of the fight");
            case Order::To::fire:
                return attacking(ruling->name == "fire" ? "Fire on" : capitalised(ruling->name) + " at",
                                 fmt::format("that takes {:.1f} figures on average", order.promise.figures));
            case Order::To::charge: {
                const std::string fight = fmt::format(
                    "{} to have the better of it, with {} against {}{}", as_percent(order.promise.odds),
                    counted(appraiser_.figures(now.unit), "figure"), appraiser_.figures(enemy->profile),
                    order.is_desperate ? ". The odds are poor, but it cannot shoot back" : "");
                if (measure_of(*ruling) != nullptr)
                    return attacking(
                        "Charge", fmt::format("{} to reach it, and then {}", as_percent(order.reach), fight));
                if (enemy->inches <= appraiser_.doctrine().contact) return attacking("Charge", fight);
                return moving(fmt::format("Close with {}", enemy->id), "it can then attack, " + fight);
            }
            case Order::To::approach:
                return moving(fmt::format("Advance on {}", enemy->id),
                              now.tactics.seeks == Tactics::Seeks::contact
                                  ? "it can then charge from nearer"
                                  : fmt::format("its fire tells from {}", Inches{order.stop_at}));
            case Order::To::go_on:
            case Order::To::wander:
                return moving(order.to == Order::To::go_on ? "Make for its goal" : "Move anywhere",
                              fmt::format("its tactics are {}", now.tactics.name));
            default:
                if (is_a_leader(tabletop_, unit_))
                    return Advice{"Keep with his men", "he is there to lead them", {}};
                return Advice{"Stay put",
                              now.lies_in_wait ? "it is hidden, and waits for a better target"
                                               : "it has nothing better to do now",
                              {}};
        }
    }

private:
    // In a phase in which no unit acts, as when orders are written, the advice is for later in the turn.
    [[nodiscard]] std::optional<Advice> if_legal(const Action& action, std::string words,
                                                 std::string reason) const {
        Battle& battle = tabletop_.battle();
        const Battle::Mark mark = battle.mark();
        const std::vector<Phase>& phases = action.command->phases;
        if (!phases.empty() && !Repertoire(commands_in(*tabletop_.game(), battle.phase())).lets_units_act() &&
            action.command->topic != Topic::morale)
            battle.set(battle.header(), header_kind.phase, phases.front());
        const bool is_legal = objections_to(tabletop_, action).empty();
        tabletop_.rewind(mark);
        return is_legal ? std::optional(Advice{std::move(words), std::move(reason), action.text()})
                        : std::nullopt;
    }

    Tabletop& tabletop_;
    const Unit& unit_;
    Appraiser& appraiser_;
};

}  // namespace

std::vector<Advice> advise(Tabletop& tabletop, const Unit& unit,
                           std::span<const std::pair<const Unit*, Inches>> enemies,
                           const std::optional<std::string>& tactics) {
    const Game& game = *tabletop.game();
    const Doctrine doctrine = Doctrine::of(game);
    SharedOdds odds;
    Appraiser appraiser(tabletop, doctrine, Appraiser::Manner::careful, odds);
    const Plan plan = plans_in(tabletop.battle(), doctrine)[id_of(unit)];
    std::vector<Sighting> seen;
    for (const auto& [enemy, inches] : enemies) {
        if (!contains(plan.spared, id_of(*enemy)))
            seen.push_back({id_of(*enemy), appraiser.profile_of(*enemy), inches.value});
    }
    std::ranges::stable_sort(seen, {}, &Sighting::inches);
    const bool holds = is_a_leader(tabletop, unit) || (seen.empty() && plan.tactics == nullptr);
    const Tactics& chosen = tactics ? doctrine.tactics_named(*tactics)
                            : holds ? doctrine.seeking(Tactics::Seeks::nothing)
                            : plan.tactics != nullptr
                                ? *plan.tactics
                                : usual_tactics(tabletop, unit, seen.front().profile, appraiser);
    const auto cover = unit.kind().built_in().find("cover");
    const Situation now{
        .unit = appraiser.profile_of(unit),
        .tactics = chosen,
        .temper = doctrine.tempers[doctrine.tempers.size() / 2],
        .enemies = seen,
        .is_broken = game.rules().condition(unit).presence == Presence::broken,
        .is_in_cover = cover && unit.at(*cover) != unit.spec(*cover).initial,
        .lies_in_wait = unit[any_unit.hidden] && tabletop.battle().turn() <= doctrine.ambush_turns,
        .goal = chosen.seeks == Tactics::Seeks::goal ? Situation::Goal::ahead : Situation::Goal::none};
    std::vector<Order> orders = judge(now, appraiser);
    if (chosen.seeks == Tactics::Seeks::anything && !now.is_broken)
        std::swap(
            orders.front(),
            orders[static_cast<std::size_t>(Generator(stream_of(tabletop.battle()).next() ^ key_of(unit.id()))
                                                .below(static_cast<int>(orders.size())))]);
    std::vector<Advice> advice;
    for (const Order& order : orders) {
        if (auto one = Adviser(tabletop, unit, appraiser).on(order, now)) advice.push_back(std::move(*one));
    }
    return advice;
}

}  // namespace referee
