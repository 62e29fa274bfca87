#pragma once

#include <map>

#include "rulekit/context.h"

namespace referee {

// Which throws of a chance step are made whatever the dice show.
//
// A few runs with loaded dice rule out most of the throws that are not certain. The rest are then proved, by
// enumerating every outcome as far as the last such throw. Only where that would take thousands of runs, as
// with many firers in turn, is the result of the loaded dice accepted without proof.
class Certainty {
public:
    // Throws belong to `subject` until the step calls `throw_for`.
    Certainty(Symbol subject, Forecaster::Step step);
    // Whether the subject always makes at least this many throws for the purpose.
    [[nodiscard]] bool always(Symbol subject, Symbol purpose, int throws) const;

    // A subject and a purpose, as views of interned text, which never moves.
    using Key = std::pair<std::string_view, std::string_view>;
    using Counts = std::map<Key, int>;

private:
    void keep_within(const Counts& run);

    Counts fewest_;
};

// Dice and cards that all go one way.
class LoadedSupply final : public Supply {
public:
    // The attacker gets his best faces and the defender his worst, or the reverse; or every die is its
    // highest or its lowest.
    enum class Load : std::uint8_t { lucky, unlucky, high, low };
    static constexpr std::array<Load, 4> loads{Load::lucky, Load::unlucky, Load::high, Load::low};

    explicit LoadedSupply(Load load) : load_(load) {}
    int face(const Throw& dice, Symbol subject, int index) override;
    std::size_t card(const Pack& pack, int wanted) override;

private:
    Load load_;
    Generator fair_{0};
};

}  // namespace referee
