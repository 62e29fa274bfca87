#pragma once

#include <optional>
#include <span>
#include <utility>

#include "base/function_ref.h"
#include "dice/pack.h"
#include "dice/pool.h"
#include "dice/question.h"

// Luck, in four forms behind the one interface: seeded, typed in by the players, replayed from the journal,
// and enumerated for odds. A rule cannot tell them apart, so it is written once.
namespace referee {

// Maps two natural faces to one of the results that a rule tells apart. Nothing means throw again.
using Verdict = FunctionRef<std::optional<int>(int first, int second)>;

// The numbers that a step of `Chance::iterate` works on. No number may be listed twice.
struct Course {
    std::vector<int*> state;    // all that later steps depend on
    std::vector<int*> tallies;  // which steps only add to, and never read
};

// All that a rule knows of luck. A rule asks only for what it can tell apart (a total, a count of hits,
// cards by effect), so the code that plays a ruling also enumerates its outcomes, and few of them.
class Chance {
public:
    virtual ~Chance() = default;

    // Sets the subject of the throws that follow: whose part of the ruling they belong to.
    virtual void throw_for(Symbol /*subject*/) {}
    // The faces added up, with the throw's modifiers.
    virtual int total(const Throw& dice) = 0;
    // Each natural face, in order.
    virtual void faces(const Throw& dice, std::span<int> out) = 0;
    // How many natural faces fall in each class. `ceilings` rise, and the last is the die's highest face.
    virtual void count(const Throw& dice, std::span<const int> ceilings, std::span<int> out) = 0;
    // One die against another, thrown again until `verdict` gives a result. Returns the two natural faces.
    virtual std::pair<int, int> duel(const Throw& first, const Throw& second, Verdict verdict) = 0;
    // Odds track each card effect separately, so a key of the result may depend on only one effect's count.
    virtual Drawn draw(const Pack& pack, int count) = 0;
    // Puts a question to the players. Returns whether it was answered, and `question.take` was called.
    virtual bool ask(const Question& question) {
        if (question.given) question.take(*question.given);
        return question.given.has_value();
    }

    // Repeats `step` until it returns false. Odds merge the paths that reach the same state, and track each
    // tally separately. So a key of the result may depend on the final state and on one tally, and on nothing
    // else that the step writes.
    using Iteration = FunctionRef<bool(Chance&)>;
    virtual void iterate(const Course& course, Iteration step);

    // Reports other work, such as a long formula, measured in dice. Odds make fewer runs to allow for it.
    virtual void spend(std::int64_t work) = 0;

    // The total of the `keep` highest dice, or the lowest, with the throw's modifiers.
    using End = Pool::End;
    virtual int kept(const Throw& dice, int keep, End end);
    // Dice to look into. Any second throws follow the whole of the first, in the order of its dice.
    virtual Pool pool(const Throw& dice, const Rethrow& again);
};

// Fails if one command would throw or draw more than the limit.
void check_dice_limit(std::int64_t count);

}  // namespace referee
