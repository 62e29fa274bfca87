#pragma once

#include "rules/tsatf/volley.h"

namespace referee::tsatf {

// What a volley's dice came to.
struct Shooting {
    int hits = 0;
    bool jammed = false;
    bool counted = false;      // the players counted the hits, so the faces are not known
    bool jam_unknown = false;  // the players counted, and did not say whether the gun jammed
};

// The dice of the fit men, or of the wounded, sorted by natural face into the classes that the rules tell
// apart.
class Handful {
public:
    Handful(const Charts& charts, const Volley& volley, const Party& firer, Sum sum, int dice,
            std::string_view hint);

    // Adds the sure hits to `shooting`, and returns how many dice need a further roll.
    int throw_into(Shooting& shooting, Chance& chance) const;
    // "11 dice needing 4 or less"; empty if it has none.
    [[nodiscard]] std::string text(const Charts& charts) const;
    [[nodiscard]] const Sum& modifiers() const { return sum_; }

private:
    Sum sum_;
    Throw dice_;
    int sure_;      // the highest face that hits outright
    int doubtful_;  // the highest face that may hit, on a further roll
    int sound_;     // the highest face that does not jam the gun
    std::array<int, 4> ceilings_{};
};

// All the dice of one volley.
class Fusillade {
public:
    Fusillade(const Charts& charts, const Volley& volley, const Party& firer, const Party& target);

    // Takes the players' count of hits, from `given` or by asking, or else throws.
    Shooting resolve(Chance& chance, std::optional<int> given) const;
    // "9 dice needing 4 or less, and 2 dice for the wounded needing 2 or less"
    [[nodiscard]] std::string text() const;

private:
    bool ask_for_count(Shooting& shooting, Chance& chance, std::optional<int> given) const;

    const Charts& charts_;
    const Volley& volley_;
    const Party& firer_;
    Handful fit_;
    Handful hurt_;
};

}  // namespace referee::tsatf
