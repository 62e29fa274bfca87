#include "dice/pack.h"

#include "text/names.h"

namespace referee {
namespace {

std::string initials(const Card& card) {
    std::string letters;
    for (const std::string& word : split_any(card.name.view(), "-")) {
        letters += is_digit(word[0]) ? word : word.substr(0, 1);
    }
    return letters;
}

}  // namespace

void Pack::add(const Card& card) {
    cards_.push_back(card);
    left_.at(card.effect) += card.left;
    full_.at(card.effect) += card.copies;
}

void Pack::take(std::size_t card) {
    if (left() == 0) shuffle();
    --cards_.at(card).left;
    --left_.at(cards_[card].effect);
}

void Pack::shuffle() {
    for (Card& card : cards_) card.left = card.copies;
    left_ = full_;
}

std::size_t Pack::named(std::string_view typed) const {
    const auto by_initials = matches(typed, each(cards_, initials), Match::exact);
    if (by_initials.size() == 1) return by_initials[0];
    return pick(typed, each(cards_, [](const Card& card) { return card.name.str(); }), "card");
}

}  // namespace referee
