#include "dice/dealer.h"

namespace referee {

template <class Use>
void Dealer::roll(const Throw& dice, Use use) {
    check_dice_limit(dice_used_ += dice.count);
    Thrown* thrown = nullptr;
    if (record_ != nullptr && dice.count > 0) {
        thrown = &record_->dice.emplace_back(Thrown{subject_,
                                                    Symbol(dice.purpose),
                                                    dice.die,
                                                    {},
                                                    dice.by,
                                                    dice.aim,
                                                    dice.sum != nullptr ? *dice.sum : Sum{},
                                                    Symbol(dice.hint),
                                                    dice.listing});
    }
    for (int index = 0; index < dice.count; ++index) {
        const int face = supply_.face(dice, subject_, index);
        if (thrown != nullptr) thrown->faces.push_back(face);
        use(face);
    }
}

int Dealer::total(const Throw& dice) {
    int sum = dice.bonus();
    roll(dice, [&](int face) { sum += face; });
    return sum;
}

void Dealer::faces(const Throw& dice, std::span<int> out) {
    std::size_t next = 0;
    roll(dice, [&](int face) { out[next++] = face; });
}

void Dealer::count(const Throw& dice, std::span<const int> ceilings, std::span<int> out) {
    std::ranges::fill(out, 0);
    roll(dice, [&](int face) {
        ++out[static_cast<std::size_t>(std::ranges::lower_bound(ceilings, face) - ceilings.begin())];
    });
}

std::pair<int, int> Dealer::duel(const Throw& first, const Throw& second, Verdict verdict) {
    while (true) {
        std::pair<int, int> faces;
        roll(first, [&](int face) { faces.first = face; });
        roll(second, [&](int face) { faces.second = face; });
        if (verdict(faces.first, faces.second)) return faces;
    }
}

Drawn Dealer::draw(const Pack& pack, int count) {
    check_dice_limit(cards_used_ += count);
    Pack rest = pack;
    Drawn drawn;
    for (int wanted = count; wanted > 0; --wanted) {
        if (rest.left() == 0) rest.shuffle();
        const std::size_t card = supply_.card(rest, wanted);
        rest.take(card);
        drawn.cards.push_back(card);
        ++drawn.by_effect.at(rest.cards()[card].effect);
        if (record_ != nullptr) record_->cards.push_back(rest.cards()[card].name);
    }
    drawn.left = rest.left();
    return drawn;
}

}  // namespace referee
