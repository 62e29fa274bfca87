#include "analysis/certainty.h"

#include "dice/enumerator.h"

namespace referee {
namespace {

// Counts throws. Uses `open` while any throw in `awaited` is still to come, and `rest` after that.
class Counter final : public Chance {
public:
    Counter(Symbol subject, const Certainty::Counts& awaited, Chance& open, Chance& rest)
        : subject_(subject), awaited_(awaited), open_(open), rest_(rest) {}

    Certainty::Counts counts;

    void throw_for(Symbol subject) override { subject_ = subject; }
    int total(const Throw& dice) override { return after(dice).total(dice); }
    void faces(const Throw& dice, std::span<int> out) override { after(dice).faces(dice, out); }
    void count(const Throw& dice, std::span<const int> ceilings, std::span<int> out) override {
        after(dice).count(dice, ceilings, out);
    }
    std::pair<int, int> duel(const Throw& first, const Throw& second, Verdict verdict) override {
        after(first);
        return after(second).duel(first, second, verdict);
    }
    Drawn draw(const Pack& pack, int count) override { return source().draw(pack, count); }
    void spend(std::int64_t work) override { rest_.spend(work); }

private:
    Chance& after(const Throw& dice) {
        if (dice.count > 0) {
            int& made = counts[{subject_.view(), Symbol(dice.purpose).view()}];
            made = dice.listing == Listing::pooled ? 1 : made + 1;
        }
        return source();
    }
    Chance& source() {
        const auto has_come = [&](const auto& entry) { return counts[entry.first] >= entry.second; };
        return std::ranges::all_of(awaited_, has_come) ? rest_ : open_;
    }

    Symbol subject_;
    const Certainty::Counts& awaited_;
    Chance& open_;
    Chance& rest_;
};

}  // namespace

Certainty::Certainty(Symbol subject, Forecaster::Step step) {
    for (const LoadedSupply::Load load : LoadedSupply::loads) {
        LoadedSupply supply(load);
        Dealer dealer(supply);
        const Counts none;
        Counter counter(subject, none, dealer, dealer);
        step(counter, nowhere());
        if (load == LoadedSupply::loads.front()) fewest_ = counter.counts;
        keep_within(counter.counts);
    }
    constexpr std::int64_t most_work = 50'000;
    Enumerator enumerator({.outcomes = most_work, .work = most_work, .keys_only = false});
    Generator generator(0);
    SeededSupply supply(generator);
    try {
        for (std::int64_t work = 0; work < most_work;) {
            Dealer dealer(supply);
            Counter counter(subject, fewest_, enumerator, dealer);
            step(counter, nowhere());
            keep_within(counter.counts);
            work += dealer.used();
            if (!enumerator.advance()) return;
        }
    } catch (const Enumerator::TooMany&) {
        return;
    }
}

bool Certainty::always(Symbol subject, Symbol purpose, int throws) const {
    const auto found = fewest_.find({subject.view(), purpose.view()});
    return found != fewest_.end() && found->second >= throws;
}

void Certainty::keep_within(const Counts& run) {
    for (auto& [key, fewest] : fewest_) fewest = run.contains(key) ? std::min(fewest, run.at(key)) : 0;
}

int LoadedSupply::face(const Throw& dice, Symbol /*subject*/, int /*index*/) {
    // Pooled dice are duels and second throws, which loaded dice might go on with for ever.
    if (dice.listing == Listing::pooled) return dice.die.face(fair_.below(dice.die.sides));
    if (load_ == Load::high || load_ == Load::low)
        return load_ == Load::high ? dice.die.highest() : dice.die.lowest();
    const bool defends = dice.sum != nullptr && dice.sum->side == defender_side;
    const bool best = (load_ == Load::lucky) != defends;
    return best == (dice.aim.kind == Aim::Kind::at_most) ? dice.die.lowest() : dice.die.highest();
}

// A pack's effects run from the worst for whoever suffers them to the mildest.
std::size_t LoadedSupply::card(const Pack& pack, int /*wanted*/) {
    const auto preference = [&](const Card& card) {
        return std::pair(card.left == 0, load_ == Load::lucky ? card.effect : most_effects - card.effect);
    };
    return static_cast<std::size_t>(std::ranges::min_element(pack.cards(), {}, preference) -
                                    pack.cards().begin());
}

}  // namespace referee
