#pragma once

#include "dice/band.h"
#include "formula/dice_formula.h"
#include "rulekit/context.h"

// What a scenario adds to its ruleset: timers, events and units that change sides.
namespace referee {

enum class Noise : std::uint8_t { gunfire, none };

// Before any attack: refuses a unit against itself, and warns of one against its own side.
void check_enemies(Context& c, const Party& attacker, const Party& target);
// After any attack: shows a hidden attacker, starts timers that wait for gunfire, and sends a neutral over to
// the other side.
void note_attack(Context& c, const Party& attacker, const Party& target, Noise noise);
void start_timers(Context& c, Trigger trigger);

// What the ruleset and the scenario's timers have made owed.
std::vector<Owed> all_owed(const Game& game, const Battle& battle);

// The same, with checks that one command can take together joined: morale blue2..4.
std::vector<Owed> joined(const std::vector<Owed>& owed);

// Each as the line that would take it.
Strings as_commands(const std::vector<Owed>& owed);

// An event's text, parsed. Fails if it is malformed, has a gap or overlap, or names a roll that cannot be.
struct Event {
    explicit Event(const Record& record);

    DiceFormula dice;
    std::optional<Band> happens;
    std::vector<Band> bands;
    std::vector<Band> never;                                // those that a d66 cannot come to
    Strings texts;                                          // one for each band
    std::vector<std::pair<DiceFormula, std::string>> then;  // a throw, and what it measures
};

}  // namespace referee
