#pragma once

#include "rulekit/game.h"

// The commander's numbers, from the tables' [commander]. Their `about`s there say what each means.
namespace referee {

struct Tactics {
    enum class Seeks : std::uint8_t { nothing, range, contact, goal, anything };

    Symbol name;
    Seeks seeks;
    double fire;    // the share of its best fire that the unit is content with
    double charge;  // the odds at which it charges
};

struct Temper {
    Symbol name;
    double fire;
    double charge;
};

struct Doctrine {
    explicit Doctrine(const Section& section);
    static Doctrine of(const Game& game);

    // Fails, with the nearest names, if there are none of that name.
    [[nodiscard]] const Tactics& tactics_named(std::string_view name) const;
    // The first tactics that seek this.
    [[nodiscard]] const Tactics& seeking(Tactics::Seeks what) const;

    int last_turn;
    int ambush_turns;
    int supports;
    bool reacts;
    double apart;
    double spacing;
    double scatter;
    double edge;
    double touch;
    double contact;
    double fall_back;
    double pace;
    double near;
    double reach;
    double patience;
    double threat;
    double urgent;
    double sheltered;
    double even;
    double engaged;
    std::vector<int> ranges;
    std::vector<Tactics> tactics;
    std::vector<Temper> tempers;
};

}  // namespace referee
