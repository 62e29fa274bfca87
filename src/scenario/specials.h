#pragma once

#include "dice/band.h"
#include "formula/dice_formula.h"
#include "rulekit/context.h"

// What a scenario adds to its ruleset: timers, events and units that change sides.
namespace referee {

enum class Noise : std::uint8_t { gunfire, none };

// After any attack: shows a hidden attacker, starts timers that wait for gunfire, and sends a neutral over to
// the other side.
void note_attack(Context& c, const Party& attacker, const Party& target, Noise noise);
// Sends a target that `defects` over to the third side. `note_attack` and gunfire events call this.
void provoke(Context& c, SideId attacker, const Unit& target);
void start_timers(Context& c, Trigger trigger);

// Forbids an event, or a change to a counter, for each `when` test that fails. The message is the record's
// `otherwise` or, if it has none, is made from `lead` and the record's `about`.
void require_when(Context& c, const Record& record, Field<Value> when, Field<Value> otherwise,
                  std::string_view lead);

// An event's text, parsed. Fails if it is malformed, or has a gap or an overlap.
struct Event {
    explicit Event(const Record& record);
    // Fails if a band has a roll that the dice cannot give.
    void check_possible(const Record& record) const;

    DiceFormula dice;
    std::optional<Band> happens;
    std::vector<Band> bands;
    Strings texts;                                          // one for each band
    std::vector<std::pair<DiceFormula, std::string>> then;  // a throw, and what it measures
};

}  // namespace referee
