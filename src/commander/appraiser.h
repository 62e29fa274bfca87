#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "commander/shared_odds.h"

namespace referee {

// The sand table's answers, remembered. Units that a player could not tell apart share one profile, so a
// thousand games ask few questions.
class Appraiser {
public:
    // A rough appraiser rounds ranges and strengths, for speed. A careful one takes them as they are.
    enum class Manner : std::uint8_t { rough, careful };
    Appraiser(const Tabletop& start, const Doctrine& doctrine, Manner manner, SharedOdds& shared);

    // A unit's place among the profiles.
    struct Profile {
        std::size_t whole = 0;  // at the strength that it started with
        std::size_t worn = 0;   // at about its present strength
        double share = 1;       // of its starting figures
    };
    Profile profile_of(const Unit& unit);

    [[nodiscard]] const Doctrine& doctrine() const { return doctrine_; }
    [[nodiscard]] const Repertoire& repertoire() const { return sandtable_.repertoire(); }
    [[nodiscard]] int figures(const Profile& unit) const;
    // Whether it is armed men, and not a gun, a vehicle or bystanders.
    [[nodiscard]] bool has_hand_arms(const Profile& unit) const;
    Promise fire(const Profile& firer, const Profile& target, double inches);
    // The furthest range at which it does this share of the most that it can; 0 if it can do nothing.
    double good_range(const Profile& firer, const Profile& target, double share);
    const Promise& assault(const Profile& attacker, int attackers, const Profile& defender, int defenders);
    // Its middling move.
    double pace(const Profile& unit);
    // That one move, or the charge's own, brings it near enough to attack.
    double chance_to_reach(const Profile& unit, const Profile& target, double inches);
    const std::vector<const Command*>& remedies(const Profile& unit);

private:
    struct Known {
        Unit unit;
        std::size_t number;  // among the shared odds
        std::optional<std::vector<double>> moves{};
        std::optional<std::vector<double>> charges{};
        std::optional<std::vector<const Command*>> remedies{};
    };

    std::size_t place_of(Unit unit);
    const Promise& fire_at(std::size_t firer, std::size_t target, double inches);

    const Tabletop& start_;
    const Doctrine& doctrine_;
    Manner manner_;
    SharedOdds& shared_;
    Sandtable sandtable_;
    std::deque<Known> profiles_;
    std::unordered_multimap<std::size_t, std::size_t> by_hash_;
    std::map<std::pair<std::size_t, int>, std::size_t> worn_;
    std::unordered_map<std::uint64_t, Promise> fire_;
    std::map<std::tuple<std::size_t, std::size_t, double>, double> good_ranges_;
    std::map<std::tuple<std::size_t, int, std::size_t, int>, Promise> assaults_;
};

}  // namespace referee
