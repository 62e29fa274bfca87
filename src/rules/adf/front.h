#pragma once

#include "rules/adf/mmp.h"

// The two groups of a charge, as it is declared and as it strikes.
namespace referee::adf {

inline const Circumstance lead{"lead"};
inline const Units attacking_group{{.name = "attackers", .together = true, .words = {lead}}};
inline const Units defending_group{
    {.name = "defenders", .attacked = true, .together = true, .words = {lead}}};

// One side of an impact. Its lead unit is first.
struct Front {
    std::vector<Party> units;
    Sum mmp{};
    Sum figures{};
};

Bar cannot_charge(const Party& party);
// Neither group may be empty.
void check_groups(Context& c, const std::vector<Party>& attackers, const std::vector<Party>& defenders);
Front form_front(Context& c, std::vector<Party> units, SumSide side);
// "blue1 (veteran) with 2 others"
Phrase front_text(const Context& c, const Front& front);

}  // namespace referee::adf
