#include "analysis/need.h"

namespace referee {
namespace {

// Finds the throws of a rule by trying it with dice of its own, so no rule lists them a second time.
class ThrowLister final : public Forecaster {
public:
    explicit ThrowLister(Ruling& ruling) : ruling_(ruling) {}
    Tree take_throws() { return std::move(throws_); }

    void forecast(Step step) override {
        constexpr int most_trials = 400;
        constexpr std::int64_t most_dice = 20'000;
        Generator generator(0);
        SeededSupply supply(generator);

        std::vector<Seen> seen;
        bool cards = false;
        int trials = 0;
        for (std::int64_t dice = 0; trials < most_trials && dice < most_dice; ++trials) {
            Dealt dealt;
            Dealer dealer(supply, &dealt);
            step(dealer, nowhere());
            dice += dealer.used() + 1;
            cards = cards || !dealt.cards.empty();
            merge(seen, dealt.dice);
        }
        for (Seen& one : seen) describe(one, trials);
        if (cards) ruling_.lines.push_back({Line::Style::working, "drawn from the pack", "cards"});
        if (seen.empty() && !cards) ruling_.lines.push_back({Line::Style::outcome, "No dice are needed."});
    }

private:
    struct Seen {
        Thrown thrown;
        int trials = 0;
        bool varies = false;  // in its number of dice
    };

    // The nth throw of a purpose in one trial is the nth of that purpose in another.
    static void merge(std::vector<Seen>& seen, const std::vector<Thrown>& throws) {
        std::vector<bool> met(seen.size());
        for (const Thrown& thrown : throws) {
            const bool pooled = thrown.listing == Listing::pooled;
            std::size_t at = 0;
            while (at < seen.size() && (seen[at].thrown.purpose != thrown.purpose || (met[at] && !pooled)))
                ++at;
            if (at == seen.size()) {
                seen.push_back({thrown});
                met.push_back(false);
            }
            seen[at].trials += met[at] ? 0 : 1;
            seen[at].varies = seen[at].varies || seen[at].thrown.faces.size() != thrown.faces.size();
            met[at] = true;
        }
    }

    void describe(Seen& seen, int trials) {
        Thrown& thrown = seen.thrown;
        const bool always = seen.trials == trials;
        thrown.faces.assign(seen.varies ? 1 : thrown.faces.size(), 0);
        list_throws(std::span(&thrown, 1), ruling_);
        Line& row = ruling_.lines.back();
        Phrases notes{row.total, thrown.hint.str(), always ? "" : "if it comes to that"};
        std::erase_if(notes, std::mem_fn(&Phrase::empty));
        row.total = join(notes, ", ");

        Tree& item = throws_.push(Tree{});
        item.add("for", thrown.purpose);
        item.add("unit", thrown.by.unit);
        item.add("count", static_cast<int>(thrown.faces.size()));
        item.add("sides", thrown.die.sides);
        item.add("modifier", thrown.sum.total());
        item.add("at_least", thrown.aim.kind == Aim::Kind::at_least ? thrown.aim.number : 0);
        item.add("at_most", thrown.aim.kind == Aim::Kind::at_most ? thrown.aim.number : 0);
        item.add("always", always);
    }

    Ruling& ruling_;
    Tree throws_ = Tree::array();
};

}  // namespace

Attempt<Ruling> what_is_needed(Tabletop& tabletop, const ParsedCommand& parsed) {
    Ruling ruling;
    ThrowLister lister(ruling);
    TreeSink result(ruling.result);
    if (const auto refusal = rehearse(tabletop, parsed, {lister, ruling, result})) return *refusal;
    ruling.result.add("throws", lister.take_throws());
    return ruling;
}

}  // namespace referee
