#pragma once

#include "commander/repertoire.h"
#include "rulekit/context.h"

namespace referee {

// What an attack is likely to do.
struct Promise {
    const Command* command = nullptr;  // null if the rules allow none
    double figures = 0;                // that the target loses, on average; a wound counts as a half
    double odds = 0;  // of a charge: how often the enemy has the worse of it, when either does
};

// Tries rulings on copies of units, in a copy of the battle. The answers come from the rules' own code, with
// fixed dice, so they depend on nothing but the units that are given.
class Sandtable {
public:
    Sandtable(const Tabletop& tabletop, const Doctrine& doctrine, int samples);

    [[nodiscard]] const Repertoire& repertoire() const { return all_; }
    // A unit as any player could describe it: without its secrets, its links and what it has done this turn.
    [[nodiscard]] Unit described(Unit unit) const;

    // Each of these takes units that have been `described`.
    Promise fire(const Unit& firer, const Unit& target, Inches range);
    // From contact to the end, with defensive fire and all that becomes owed. Each side has so many units
    // alike.
    Promise assault(const Unit& attacker, int attackers, const Unit& defender, int defenders);
    // How far it goes in each of some moves or, given a target, charges; the shortest first. Empty if it may
    // not.
    std::vector<double> paces(const Unit& unit, const Unit* target = nullptr);
    // The rulings that are open to it now, and closed to `sound`.
    std::vector<const Command*> remedies(const Unit& unit, const Unit& sound);

private:
    // Adds copies of a unit to the sand table's battle.
    std::vector<UnitId> seat(const Unit& unit, int count = 1);
    bool play(const Action& action, Chance& chance, Sink& result = nowhere());
    // The mean of `trial`, exactly if that is quick. Nothing if the rules refuse it.
    std::optional<double> mean(FunctionRef<std::optional<double>(Chance&)> trial);
    void play_what_follows(std::span<const UnitId> attackers, std::span<const UnitId> defenders,
                           Chance& chance);
    [[nodiscard]] double figures_of(UnitId id) const;
    // 1 for a whole unit, and less as it loses men or order.
    [[nodiscard]] double vigour_of(UnitId id, const Unit& before) const;

    Tabletop tabletop_;
    const Doctrine& doctrine_;
    Repertoire all_;
    int samples_;
    Battle::Mark empty_;
};

}  // namespace referee
