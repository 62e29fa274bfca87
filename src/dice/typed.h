#pragma once

#include <list>

#include "dice/offer.h"
#include "dice/supply.h"

namespace referee {

// The players' own dice and cards: first from the command line, and then from answers to questions. Once they
// run out, the program's dice stand in so that the rule can finish, and the caller must then discard the
// rule's outcome.
class TypedSupply final : public Supply {
public:
    TypedSupply(const Offer& offer, Supply& tool, Throwers throwers = {});
    int face(const Throw& dice, Symbol subject, int index) override;
    std::size_t card(const Pack& pack, int wanted) override;
    std::optional<int> total(const Throw& dice, Symbol subject) override;
    std::optional<std::string> answer(const Question& question, Symbol subject) override;

    [[nodiscard]] const std::optional<Shortfall>& shortfall() const { return shortfall_; }
    // Fails if anything typed was not used.
    void check_all_used() const;

private:
    struct Item {
        std::string text;                     // empty for the program to supply
        std::optional<std::size_t> answer{};  // the index of the answer that it came from
        bool is_total = false;
    };
    using Items = std::list<Item>;

    // Reads an item, and blames any failure on the answer that it came from.
    template <class Read>
    static auto reading(const Item& item, Read read);

    // Whether the players throw for this side, and have not just left this subject's dice to the program.
    [[nodiscard]] bool players_throw(Symbol side, Symbol subject) const;
    // Makes sure that `faces_` has an item for this die. False if the program is to roll the die.
    bool have_face(const Throw& dice, Symbol subject, int index, bool may_be_total);
    bool have_card(const Pack& pack, int wanted);
    // Marks the items of an answer that are totals. Two numbers may be two totals, or the faces of two dice.
    void find_totals(const Throw& dice, Symbol subject);
    void refuse_two_totals(const Throw& dice, Symbol subject);
    // Turns 3ok, or 3 and ok, into three cards.
    void count_out(const Pack& pack);
    // Adds the next answer's items. An answer that ends with _ is padded with empty items up to `count`.
    void add_answer(Items& items, int count);
    [[nodiscard]] bool out_of_answers() const { return answered_ == offer_.answers.size(); }
    // Adds the opponent's throw to the question that has just been put, since the two are thrown together.
    void look_ahead(const Throw& dice, Symbol subject);

    const Offer& offer_;
    Supply& tool_;
    Throwers throwers_;
    Items faces_{};
    Items cards_{};
    std::size_t answered_ = 0;
    std::optional<Symbol> left_to_tool_{};  // the subject whose dice the program now rolls
    Symbol last_side_{};                    // the last side to throw, which draws any cards
    Strings thrown_{};
    std::size_t cards_taken_ = 0;
    // An answer that was taken for two faces, though it would do for two totals.
    struct Doubt {
        std::size_t answer;
        Symbol subject;
        Symbol unit;
    };
    std::optional<Doubt> doubt_{};
    std::optional<Shortfall> shortfall_{};
    std::optional<Symbol> opposed_{};  // the subject of the question just put, if the throw is opposed
};

}  // namespace referee
