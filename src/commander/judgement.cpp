#include "commander/judgement.h"

namespace referee {
namespace {

using Seeks = Tactics::Seeks;

class Judge {
public:
    Judge(const Situation& now, Appraiser& appraiser)
        : now_(now), appraiser_(appraiser), doctrine_(appraiser.doctrine()) {}

    std::vector<Order> orders() {
        if (now_.is_broken)
            orders_.push_back({Order::To::flee, now_.enemies.empty() ? nullptr : now_.enemies.data()});
        for (const Command* remedy : appraiser_.remedies(now_.unit))
            orders_.push_back({.to = Order::To::recover, .promise = {remedy}});
        if (!now_.is_broken) now_.tactics.seeks == Seeks::anything ? add_everything() : add_the_sensible();
        orders_.push_back({});
        return std::move(orders_);
    }

private:
    [[nodiscard]] bool is_good(const Order& shot, double share) const {
        // To close in under fire costs a shot, which is seldom worth it while the exchange is even.
        const double reply = appraiser_.fire(shot.enemy->profile, now_.unit, shot.enemy->inches).figures;
        const bool is_even =
            reply > 0 && shot.promise.figures >= reply * doctrine_.even && !now_.lies_in_wait;
        return shot.enemy->inches <= appraiser_.good_range(now_.unit, shot.enemy->profile,
                                                           share * (is_even ? doctrine_.engaged : 1));
    }

    // Nothing if the enemy is beyond reach, or cannot be charged.
    [[nodiscard]] std::optional<Order> charge_on(const Sighting& enemy, double least_reach) const {
        const double reach = appraiser_.chance_to_reach(now_.unit, enemy.profile, enemy.inches);
        if (reach <= 0 || reach < least_reach) return std::nullopt;
        const Promise& promise =
            appraiser_.assault(now_.unit, 1 + enemy.helpers, enemy.profile, 1 + enemy.supports);
        return promise.command != nullptr ? std::optional(Order{Order::To::charge, &enemy, promise, reach})
                                          : std::nullopt;
    }

    void add_everything() {
        for (const Order& shot : shots_for(now_, appraiser_)) orders_.push_back(shot);
        for (const Sighting& enemy : now_.enemies) {
            if (const auto charge = charge_on(enemy, 0)) orders_.push_back(*charge);
        }
        orders_.push_back({Order::To::wander});
    }

    void add_charges(bool has_a_shot) {
        const bool assaults = now_.tactics.seeks == Seeks::contact;
        const double wanted = now_.tactics.charge + now_.temper.charge -
                              (assaults ? doctrine_.patience * now_.turns_waited : 0);
        const auto first = std::ssize(orders_);
        // Each charge is tried many times on the sand table, so only the likeliest are weighed.
        constexpr std::ptrdiff_t nearest_weighed = 2;
        for (const Sighting& enemy : now_.enemies) {
            if (&enemy - now_.enemies.data() >= nearest_weighed && !enemy.is_quarry) continue;
            // With no shot of its own, a unit gains nothing by standing at the enemy's elbow or under his
            // fire.
            const bool must =
                !has_a_shot &&
                (enemy.inches <= doctrine_.touch
                     ? assaults || appraiser_.has_hand_arms(now_.unit)
                     : assaults && appraiser_.fire(enemy.profile, now_.unit, enemy.inches).figures > 0);
            const auto charge =
                wanted <= 1 || must ? charge_on(enemy, doctrine_.reach + now_.temper.charge) : std::nullopt;
            if (!charge || (!must && charge->promise.odds < wanted)) continue;
            orders_.push_back(*charge);
            orders_.back().is_desperate = charge->promise.odds < wanted;
        }
        std::ranges::stable_sort(
            orders_.begin() + first, orders_.end(), std::greater{}, [](const Order& order) {
                return std::pair(order.enemy->is_quarry,
                                 order.promise.odds * order.reach * (1 + order.promise.figures));
            });
    }

    void add_advance() {
        if (now_.goal == Situation::Goal::ahead) return orders_.push_back({Order::To::go_on});
        if (now_.goal == Situation::Goal::reached || now_.enemies.empty()) return;
        if (now_.tactics.seeks == Seeks::goal) {
            if (now_.enemies.front().inches <=
                appraiser_.good_range(now_.enemies.front().profile, now_.unit, now_.tactics.fire))
                orders_.push_back({Order::To::flee, now_.enemies.data()});
            return;
        }
        const Sighting* quarry = find_by(now_.enemies, true, &Sighting::is_quarry);
        for (const Sighting& enemy : quarry != nullptr ? std::span(quarry, 1) : now_.enemies) {
            const bool assaults = now_.tactics.seeks == Seeks::contact;
            double stop_at = assaults ? doctrine_.touch
                                      : appraiser_.good_range(now_.unit, enemy.profile, now_.content_with());
            if (!assaults && stop_at == 0) continue;
            // A second move, which leaves no time to fire, stops short of the enemy's range.
            if (now_.has_moved && !assaults)
                stop_at =
                    std::max(stop_at, appraiser_.good_range(enemy.profile, now_.unit, 0) + doctrine_.touch);
            // A unit that is out of order cannot charge, so it recovers first.
            if (assaults && !appraiser_.remedies(now_.unit).empty()) return;
            // An assault that is within reach, and has not charged, is waiting for better odds.
            if (enemy.inches > (assaults ? doctrine_.contact : stop_at))
                orders_.push_back({.to = Order::To::approach, .enemy = &enemy, .stop_at = stop_at});
            return;
        }
    }

    void add_the_sensible() {
        const std::vector<Order> shots = shots_for(now_, appraiser_);
        const Seeks seeks = now_.tactics.seeks;
        const bool is_sheltered = now_.is_in_cover && seeks == Seeks::range;
        const double share =
            now_.lies_in_wait ? 1 : now_.content_with() * (is_sheltered ? doctrine_.sheltered : 1);
        const bool is_content =
            std::ranges::any_of(shots, [&](const Order& shot) { return is_good(shot, share); });
        add_charges(!shots.empty());
        if (now_.lies_in_wait && !is_content) return;
        if (seeks != Seeks::nothing && (seeks != Seeks::range || !is_content)) add_advance();
        if (seeks != Seeks::goal || is_content) orders_.insert(orders_.end(), shots.begin(), shots.end());
    }

    const Situation& now_;
    Appraiser& appraiser_;
    const Doctrine& doctrine_;
    std::vector<Order> orders_;
};

}  // namespace

std::vector<Order> judge(const Situation& now, Appraiser& appraiser) {
    return Judge(now, appraiser).orders();
}

std::vector<Order> shots_for(const Situation& now, Appraiser& appraiser) {
    std::vector<std::pair<double, Order>> weighed;
    for (const Sighting& enemy : now.enemies) {
        const Promise shot = appraiser.fire(now.unit, enemy.profile, enemy.inches);
        if (shot.figures <= 0 || enemy.is_among_friends) continue;
        // Men are worth what each could do in return, and more as their unit nears its end.
        const double men = appraiser.figures(enemy.profile) * enemy.profile.share;
        const double threat =
            appraiser.fire(enemy.profile, now.unit, enemy.inches).figures / std::max(men, 1.0);
        const bool is_urgent =
            enemy.is_quarry || enemy.is_under_fire || enemy.inches <= appraiser.pace(enemy.profile);
        weighed.emplace_back(shot.figures * (1 + (appraiser.doctrine().threat * threat)) *
                                 (is_urgent ? appraiser.doctrine().urgent : 1) /
                                 std::max(enemy.profile.share, 0.1),
                             Order{Order::To::fire, &enemy, shot});
    }
    std::ranges::stable_sort(weighed, std::greater{}, &std::pair<double, Order>::first);
    return each<Order>(weighed, &std::pair<double, Order>::second);
}

bool is_a_leader(const Tabletop& tabletop, const Unit& unit) {
    return std::ranges::any_of(tabletop.battle().units(), [&](const Unit& other) {
        return tabletop.game()->rules().commander(other) == id_of(unit);
    });
}

const Tactics& usual_tactics(const Tabletop& tabletop, const Unit& unit, const Appraiser::Profile& enemy,
                             Appraiser& appraiser) {
    const Appraiser::Profile own = appraiser.profile_of(unit);
    const Doctrine& doctrine = appraiser.doctrine();
    if (tabletop.game()->rules().is_transport(unit) || is_a_leader(tabletop, unit))
        return doctrine.seeking(Seeks::nothing);
    // A weapon that reaches no further than a short move, as a spear does, is for closing with.
    const double reach = appraiser.good_range(own, enemy, 0);
    return doctrine.seeking(reach > appraiser.pace(own) / 2 ? Seeks::range : Seeks::contact);
}

}  // namespace referee
