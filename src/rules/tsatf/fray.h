#pragma once

#include "rules/tsatf/men.h"

// A melee, man against man: who lines up, and what becomes of them.
namespace referee::tsatf {

inline const Symbol nobody_won{"none"};

// One unit's men of one rank and health.
struct File {
    std::size_t unit;  // an index into `Crowd::units`
    Rank rank;
    bool wounded;
    int men;
    Sum sum;

    [[nodiscard]] bool is_like(const File& other) const {
        return rank == other.rank && wounded == other.wounded;
    }
};

// One side as it enters the fight. Its files are in the order that they pair off.
struct Crowd {
    SumSide side;
    std::vector<Party> units;
    std::vector<Sum> shared{};  // for each unit, the modifiers that all its men add
    std::vector<File> files{};

    // `foe` is the enemy unit used to work out the modifiers.
    Crowd(const Charts& charts, SumSide its_side, std::vector<Party> its_units, const Party& foe);
    [[nodiscard]] int men(std::size_t unit) const;
    // "swords1 and swords3"
    [[nodiscard]] Phrase names() const { return in_words(each<Phrase>(units, &Party::id), "and"); }
};

// One side's part in the result, file by file.
struct Toll {
    struct Part {
        int fighting;
        int waiting = 0;  // to be paired in this round
        int turns = 0;    // pairings so far, so that men of equal rank from several units alternate
        std::array<int, harm_names.size()> harmed{};
    };
    std::vector<Part> parts;
    int killed = 0;
    int hurt = 0;  // wounded or incapacitated

    explicit Toll(const Crowd& crowd);
    [[nodiscard]] int left() const;
    [[nodiscard]] bool has_waiting() const;
    [[nodiscard]] int count(Harm harm) const;
    void lose(std::size_t file, Harm harm);
};

struct Fray {
    Toll attacker;
    Toll defender;
    int rounds = 0;
    std::vector<Strings> pairs{};  // each round's deciding totals, if they are to be read out
    Symbol called{};               // the winner, if it was fought at the table

    [[nodiscard]] Symbol winner() const;
    void report(Sink& sink) const;
};

Fray fight(const Charts& charts, const Crowd& attacker, const Crowd& defender, std::optional<int> most_rounds,
           bool aloud, Chance& chance);

}  // namespace referee::tsatf
