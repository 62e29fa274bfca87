#pragma once

#include "commands/catalogue.h"
#include "formula/expectation.h"
#include "rulekit/context.h"

// Carrying out one command. Each function leaves the battle as it was if the command fails.
namespace referee {

// The battle's own dice, from where the last command left them. `spare` serves if it has no seed.
Generator stream_of(const Battle& battle, std::uint64_t spare = 0);

// Runs a bound request. This is all that a simulation does for a line.
void execute(Tabletop& tabletop, const Request& request, const Setting& setting);

// Binds a call under its own house values, if it has any, and hands it to `use`.
void with_request(Tabletop& tabletop, const Call& call, FunctionRef<void(const Request&)> use);

// Plays a call with real dice, and returns all that it did. If `stream` is given, the battle remembers how
// far it has run.
Entry carry_out(Tabletop& tabletop, const Call& call, Supply& supply, const Generator* stream);

// Runs a call for its words and results, with `forecaster` in place of the dice, and changes nothing.
Ruling rehearse(Tabletop& tabletop, const Call& call, FunctionRef<Setting(Ruling&)> set_up);

// What a call would have the players throw, and what they need.
Ruling what_is_needed(Tabletop& tabletop, const Call& call);

// Fails, with exit code 1, unless every test holds of a result.
void check_expectations(const Strings& tests, const Tree& result);

}  // namespace referee
