#pragma once

#include "rules/adf/declared.h"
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

Bars cannot_charge(const Party& party);
// Refuses an enemy as support, and forbids a lead unit that is not the strongest. Neither group may be empty.
void object_to_groups(Context& c, const Cast& cast);
// Forbids any of the units to be in this other charge.
void object_to_joining(Context& c, const Cast& cast, const DeclaredCharge& charge);
Front form_front(Context& c, std::vector<Party> units, SumSide side);
// "blue1 (veteran) with 2 others"
Phrase front_text(const Context& c, const Front& front);

}  // namespace referee::adf
