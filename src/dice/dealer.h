#pragma once

#include "dice/chance.h"
#include "dice/supply.h"

namespace referee {

// Every face, card and answer of one command, in order.
struct Dealt {
    std::vector<Thrown> dice;
    std::vector<CardName> cards;
    std::vector<Answered> answers;
};

// Chance in real play: takes faces and cards from a supply, and writes them to `record` if there is one.
class Dealer final : public Chance {
public:
    explicit Dealer(Supply& supply, Dealt* record = nullptr) : supply_(supply), record_(record) {}

    void throw_for(Symbol subject) override { subject_ = subject; }
    [[nodiscard]] std::int64_t used() const { return dice_used_ + cards_used_ + work_; }

    int total(const Throw& dice) override;
    void faces(const Throw& dice, std::span<int> out) override;
    void count(const Throw& dice, std::span<const int> ceilings, std::span<int> out) override;
    std::pair<int, int> duel(const Throw& first, const Throw& second, Verdict verdict) override;
    Drawn draw(const Pack& pack, int count) override;
    bool ask(const Question& question) override;
    void spend(std::int64_t work) override { work_ += work; }

private:
    // Counts a throw's dice, and returns where to record the throw; null if nothing is being recorded.
    Thrown* begin(const Throw& dice);
    template <class Use>
    void roll(const Throw& dice, Use use);

    Supply& supply_;
    Dealt* record_;
    Symbol subject_;
    std::int64_t dice_used_ = 0;
    std::int64_t cards_used_ = 0;
    std::int64_t work_ = 0;
};

}  // namespace referee
