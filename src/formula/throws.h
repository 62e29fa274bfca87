#pragma once

#include "formula/environment.h"

// The dice of a formula, as requests to `Chance`.
namespace referee {

// The total of `count` dice, or of those that are kept, with the throw's modifiers.
int throw_total(const DiceKind& kind, Throw dice, Chance& chance);
// The dice that are kept, after any second throws.
Pool throw_pool(const DiceKind& kind, Throw dice, Chance& chance);
// How many of a pool's dice stand in this relation to a number.
int count_in(Pool& pool, Relation relation, double number);
// How many dice, each with the throw's modifiers, stand in this relation to a number. Players may call the
// count.
int throw_count(const DiceKind& kind, Throw dice, Relation relation, double number, Chance& chance);

}  // namespace referee
