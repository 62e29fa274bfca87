#pragma once

#include <deque>

#include "dice/dealer.h"

namespace referee {

// Replays the dice, cards and answers of a past entry, as far as they fit; the rest come from `fresh`.
class ReplayedSupply final : public Supply {
public:
    // With `any_subject`, dice thrown for one unit may serve another: the entry itself is being replaced.
    ReplayedSupply(const Dealt& announced, bool any_subject, Supply& fresh);
    int face(const Throw& dice, Symbol subject, int index) override;
    std::size_t card(const Pack& pack, int wanted) override;
    std::optional<int> total(const Throw& dice, Symbol subject) override;
    std::optional<std::string> answer(const Question& question, Symbol subject) override;

    // What had to be thrown or drawn afresh.
    [[nodiscard]] const Strings& afresh() const { return afresh_; }
    // Warnings about old answers whose questions have changed: "keeps the answer 3, though..."
    [[nodiscard]] const Strings& doubts() const { return doubts_; }

private:
    struct Stock {
        Symbol subject;
        Symbol purpose;
        int sides;
        std::deque<int> faces;
        CalledTotal called;
    };

    // The first of this subject's `items` that fits; failing that, any subject's if `any_subject_` is set.
    template <class Item, class Fits>
    Item* first_fitting(std::vector<Item>& items, Symbol subject, Fits fits) const;

    std::vector<Stock> stocks_;
    std::deque<CardName> cards_;
    std::vector<Answered> answers_;
    bool any_subject_;
    Supply& fresh_;
    Strings afresh_;
    Strings doubts_;
};

}  // namespace referee
