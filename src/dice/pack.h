#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "base/strings.h"
#include "base/symbol.h"

namespace referee {

using CardName = Id<struct CardNameTag>;

// Cards are counted by effect, since that is all a rule's result depends on.
inline constexpr std::size_t most_effects = 4;
using EffectCounts = std::array<int, most_effects>;

struct Card {
    CardName name;
    std::size_t effect = 0;
    int copies = 0;
    int left = 0;
};

// Cards drawn without replacement. It is reshuffled when a card is needed and none is left.
class Pack {
public:
    Pack() = default;
    explicit Pack(std::size_t kinds_of_card) { cards_.reserve(kinds_of_card); }

    void add(const Card& card);
    // Lets a card be named by its effect alone, such as "red". Effects are indexed after the cards.
    void name_effects(std::vector<CardName> names) { effect_names_ = std::move(names); }
    // Returns the index of the card taken. If `card` is an effect, takes the last card left with that effect.
    std::size_t take(std::size_t card);
    void shuffle();

    [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }
    [[nodiscard]] const EffectCounts& left_by_effect() const { return left_; }
    [[nodiscard]] const EffectCounts& full_by_effect() const { return full_; }
    [[nodiscard]] int left() const { return sum(left_); }
    [[nodiscard]] int size() const { return sum(full_); }
    [[nodiscard]] bool has_left(std::size_t card) const;
    [[nodiscard]] CardName name_of(std::size_t card) const;
    // Every card's name, and then every effect's.
    [[nodiscard]] Strings names() const;
    [[nodiscard]] const std::vector<CardName>& effect_names() const { return effect_names_; }
    // The initials of the card that has most copies.
    [[nodiscard]] std::string commonest() const;
    // Whether some names begin with a digit, as those of playing cards do.
    [[nodiscard]] bool has_numbers() const;
    // A card by its name or initials.
    [[nodiscard]] std::size_t named(std::string_view typed) const;

private:
    static int sum(const EffectCounts& counts) { return counts[0] + counts[1] + counts[2] + counts[3]; }

    std::vector<Card> cards_;
    std::vector<CardName> effect_names_;
    EffectCounts left_{};
    EffectCounts full_{};
};

struct Drawn {
    EffectCounts by_effect{};
    int left = 0;                      // in the pack afterwards
    std::vector<std::size_t> cards{};  // in order; empty when outcomes are being counted
};

}  // namespace referee
