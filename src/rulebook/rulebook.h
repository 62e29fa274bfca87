#pragma once

#include "rulekit/game.h"

// The rulings of a house file. Each becomes a row of the command table whose rule evaluates its `working` as
// one chance step, so typed dice, odds and undo use the same code as for a built-in ruling. Its `forbid` and
// `then` are `Additions`, the same as those that a house file adds to a built-in ruling.
namespace referee {

Rulebook read_rulebook(const Game& game, Vocabulary& vocabulary, const Section& tables);

// The first words of the commands that need files or a terminal. A ruling can neither play nor replace one.
const Strings& session_words();

}  // namespace referee
