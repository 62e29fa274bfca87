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

std::size_t Pack::take(std::size_t card) {
    if (left() == 0) shuffle();
    if (card >= cards_.size()) {
        const std::size_t effect = card - cards_.size();
        card = cards_.size() - 1;
        while (cards_.at(card).effect != effect || cards_[card].left == 0) --card;
    }
    --cards_[card].left;
    --left_.at(cards_[card].effect);
    return card;
}

bool Pack::has_left(std::size_t card) const {
    return (card < cards_.size() ? cards_[card].left : left_.at(card - cards_.size())) > 0;
}

CardName Pack::name_of(std::size_t card) const {
    return card < cards_.size() ? cards_[card].name : effect_names_.at(card - cards_.size());
}

Strings Pack::names() const {
    Strings all = each(cards_, [](const Card& card) { return card.name.str(); });
    for (const CardName name : effect_names_) all.push_back(name.str());
    return all;
}

void Pack::shuffle() {
    for (Card& card : cards_) card.left = card.copies;
    left_ = full_;
}

std::string Pack::commonest() const {
    return initials(std::ranges::max(cards_, {}, &Card::copies));
}

bool Pack::has_numbers() const {
    return std::ranges::any_of(cards_, [](const Card& card) { return is_digit(card.name.view().front()); });
}

std::size_t Pack::named(std::string_view typed) const {
    const auto by_initials = matches(typed, each(cards_, initials), Match::exact);
    if (by_initials.size() == 1) return by_initials[0];
    return pick(typed, names(), "card");
}

}  // namespace referee
