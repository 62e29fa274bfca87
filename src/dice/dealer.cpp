#include "dice/dealer.h"

namespace referee {

Thrown* Dealer::begin(const Throw& dice) {
    check_dice_limit(dice_used_ += dice.count);
    if (record_ == nullptr || dice.count == 0) return nullptr;
    return &record_->dice.emplace_back(Thrown{.subject = subject_,
                                              .purpose = Symbol(dice.purpose),
                                              .die = dice.die,
                                              .by = dice.by,
                                              .aim = dice.aim,
                                              .sum = dice.sum != nullptr ? *dice.sum : Sum{},
                                              .hint = Symbol(dice.hint),
                                              .listing = dice.listing});
}

template <class Use>
void Dealer::roll(const Throw& dice, Use use) {
    Thrown* thrown = begin(dice);
    for (int index = 0; index < dice.count; ++index) {
        const int face = supply_.face(dice, subject_, index);
        if (thrown != nullptr) thrown->faces.push_back(face);
        use(face);
    }
}

int Dealer::total(const Throw& dice) {
    int sum = dice.bonus();
    if (const auto called = dice.count > 1 ? supply_.total(dice, subject_) : std::nullopt) {
        if (Thrown* thrown = begin(dice)) thrown->called = {dice.count, *called};
        return sum + *called;
    }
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
        ++drawn.by_effect.at(rest.cards()[rest.take(card)].effect);
        drawn.cards.push_back(card);
        if (record_ != nullptr) record_->cards.push_back(rest.name_of(card));
    }
    drawn.left = rest.left();
    return drawn;
}

bool Dealer::ask(const Question& question) {
    const auto answer = Chance::ask(question) ? question.given : supply_.answer(question, subject_);
    if (answer && record_ != nullptr)
        record_->answers.push_back({subject_, Symbol(question.purpose), question.wording(), *answer});
    return answer.has_value();
}

}  // namespace referee
