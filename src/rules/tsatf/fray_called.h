#pragma once

#include "rules/tsatf/fray.h"

namespace referee::tsatf {

// The values of --won and --losses, for a melee that was fought at the table.
struct Told {
    std::optional<std::string> winner;
    Strings losses;  // each side's, or each unit's, as "2/1"
};

// The melee as the players fought it. Nothing if they leave it to the program.
std::optional<Fray> as_called(const Crowd& attacker, const Crowd& defender, const Told& told, Chance& chance);

}  // namespace referee::tsatf
