#pragma once

#include "dice/throw.h"

namespace referee {

class Enumerator;

// Which dice of a throw are thrown again.
struct Rethrow {
    // A die that shows one of these faces is thrown again, once.
    int least = 1;
    int most = 0;
    bool explodes = false;  // a top face is thrown again, and added

    [[nodiscard]] bool is_none() const { return least > most && !explodes; }
    // How often one die may explode. A longer run has a chance of less than 1e-12.
    [[nodiscard]] int most_explosions(Die die) const;
    [[nodiscard]] int highest(Die die) const { return die.highest() * (most_explosions(die) + 1); }
};

// Dice that are thrown once, and may be looked into many times.
//
// Real dice are known as soon as they fall. Under odds a pool starts as "so many dice, each showing 1 to 6",
// and each look divides the dice only as far as it must. So two counts of 60 dice have 1,891 outcomes, where
// their faces have eight million.
class Pool {
public:
    enum class End : std::uint8_t { lowest, highest };

    Pool() = default;
    explicit Pool(std::vector<int> faces);
    Pool(Enumerator& odds, const Throw& dice, const Rethrow& again);

    // How many dice show this face or less.
    int up_to(int face);
    [[nodiscard]] int size() const;
    // Discards all but so many dice at one end.
    void keep(int count, End end);
    // The face at one end; 0 if there are no dice.
    int at(End end);
    // Fixes every face, so that the pool may still be looked into after `total`.
    void settle();
    [[nodiscard]] int total() const;

private:
    // Some dice that each show from `least` to `most`.
    struct Run {
        int least;
        int most;
        int dice;
    };

    // The chance that one die shows more than `face`.
    [[nodiscard]] double above(int face) const;
    // Makes sure that no run has faces on both sides of `face`.
    void divide_after(int face);
    // The run that is `place` from one end, narrowed to a single face.
    Run& narrowed(std::size_t place, End end);

    std::vector<Run> runs_;  // from the lowest faces to the highest; none is empty
    Enumerator* odds_ = nullptr;
    Die die_{};
    Rethrow again_{};
};

}  // namespace referee
