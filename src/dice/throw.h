#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/phrase.h"

namespace referee {

struct Die {
    int sides = 0;
    Source source = Source::published;
    bool average = false;  // a d6 marked 2, 3, 3, 4, 4, 5

    // What is printed on a side, counting from 0.
    [[nodiscard]] int face(int side) const { return average ? (side + 5) / 2 : side + 1; }
    [[nodiscard]] int lowest() const { return face(0); }
    [[nodiscard]] int highest() const { return face(sides - 1); }
    // Whether its top face is marked 0, or 00.
    [[nodiscard]] bool has_a_zero() const { return sides == 10 || sides == 100; }
    // How many of the die's sides show `face` or less.
    [[nodiscard]] int sides_up_to(int face) const {
        return std::clamp(average ? (face * 2) - 3 : face, 0, sides);
    }
};

// One named amount in a sum.
struct Term {
    Symbol name{};
    int value = 0;
    Source source = Source::published;
};

// Which party's number a modifier changes, as the JSON's `side` gives it.
using SumSide = Id<struct SumSideTag>;
inline const SumSide attacker_side{"attacker"};
inline const SumSide defender_side{"defender"};
inline const SumSide unit_side{"unit"};

// A base and its modifiers. Totals come only from here, so the working shown always adds up.
struct Sum {
    SumSide side{};
    std::optional<Term> base{};
    std::vector<Term> terms{};
    std::vector<Term> dropped{};  // applicable, but left out by a limit on how many count

    void add(const Term& term) {
        if (term.value != 0) terms.push_back(term);
    }
    [[nodiscard]] int total() const {
        int sum = base ? base->value : 0;
        for (const Term& term : terms) sum += term.value;
        return sum;
    }
    // "+1 close*  -2 hard*"
    [[nodiscard]] Phrase text() const;
};

// What the thrower hopes for.
struct Aim {
    enum class Kind : std::uint8_t { nothing, high, at_least, at_most };
    Kind kind = Kind::nothing;
    int number = 0;
    Source source = Source::published;
    int sure = 0;  // a natural roll that succeeds whatever the modifiers, as do all better ones; 0 for none

    [[nodiscard]] bool has_number() const { return kind == Kind::at_least || kind == Kind::at_most; }
    [[nodiscard]] bool met(int total) const {
        return kind == Kind::at_most ? total <= number : total >= number;
    }
};

inline constexpr Aim aim_high{Aim::Kind::high};

struct Thrower {
    Symbol unit{};
    Symbol side{};
};

// How a throw appears in the working.
enum class Listing : std::uint8_t {
    total,   // faces, modifiers and their total
    each,    // the dice are read one by one, so there is no total
    pooled,  // one row gathers every throw of this purpose
    secret,  // the umpire's own: never typed in, and not read aloud
};

// A request for dice. The same description prompts a player, answers --need and labels the working.
struct Throw {
    std::string_view purpose{};
    Die die{};
    int count = 1;
    Thrower by{};
    const Sum* sum = nullptr;
    Aim aim{};
    std::string_view hint{};  // what it decides, where the aim does not say
    Listing listing = Listing::total;

    [[nodiscard]] int bonus() const { return sum != nullptr ? sum->total() : 0; }
};

// What the dice themselves must show to meet an aim: each die, or all added up. It is the number to call out.
class FaceNeeded {
public:
    FaceNeeded(const Aim& aim, int modifier, int count, Die die, Listing listing);

    // 0 if the aim has no number. One beyond the dice's range if no throw can succeed.
    [[nodiscard]] int face() const { return face_; }
    [[nodiscard]] bool cannot_fail() const {
        return aim_.has_number() && face_ == (aim_.kind == Aim::Kind::at_most ? most_ : least_);
    }
    // "needs 5 or less"; "must show 3 or less" where that is not the table's number; empty without a number.
    [[nodiscard]] Phrase text() const;
    // Like `text`, for dice that have been thrown and added up with their modifiers.
    [[nodiscard]] Phrase against() const;

private:
    [[nodiscard]] std::string_view better() const {
        return aim_.kind == Aim::Kind::at_most ? "less" : "more";
    }
    // "cannot succeed" or "cannot fail"; empty if the dice can go either way.
    [[nodiscard]] std::string_view foregone() const;

    Aim aim_;
    bool modified_;
    int least_;
    int most_;
    int face_ = 0;
};

// Dice that were added up at the table, so that their faces are not known.
struct CalledTotal {
    int dice = 0;
    int total = 0;
};

// A throw as it fell.
struct Thrown {
    Symbol subject{};  // whose part of the ruling it was, so that amending gives each unit its own dice back
    Symbol purpose{};
    Die die{};
    std::vector<int> faces{};
    Thrower by{};
    Aim aim{};
    Sum sum{};
    Symbol hint{};
    Listing listing = Listing::total;
    CalledTotal called{};  // in place of the faces

    [[nodiscard]] int count() const { return called.dice + static_cast<int>(faces.size()); }
    [[nodiscard]] int pips() const { return std::accumulate(faces.begin(), faces.end(), called.total); }
    [[nodiscard]] FaceNeeded needed() const { return {aim, sum.total(), count(), die, listing}; }
};

// "d8", "2d6", "3dav"
std::string dice_text(int count, Die die);

}  // namespace referee
