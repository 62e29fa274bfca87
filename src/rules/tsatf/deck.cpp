#include "rules/tsatf/deck.h"

namespace referee::tsatf {
namespace {

// How closely a word picks out a card: by its suit, by its rank, or as itself.
enum class Closeness : std::uint8_t { not_at_all, suit, rank, itself };

Closeness closeness(const std::string& word, const PlayingCard& card) {
    const std::string initials = (is_digit(card.rank[0]) ? card.rank : card.rank.substr(0, 1)) + card.suit[0];
    if (word == initials || word == card.name.view() || word == fmt::format("{}-of-{}", card.rank, card.suit))
        return Closeness::itself;
    if (word == card.rank || word == card.rank + "s") return Closeness::rank;
    return word == card.suit ? Closeness::suit : Closeness::not_at_all;
}

struct Claim {
    Closeness closeness = Closeness::not_at_all;
    Symbol by{};
    HitCard card{};
};

void claim_cards(const Section& row, Rank rank, Harm harm, std::vector<Claim>& claims) {
    for (const Written& written : row.texts()) {
        for (const std::string& word : each(split_any(written.text, ", "), fold)) {
            bool known = false;
            for (std::size_t i = 0; i < claims.size(); ++i) {
                const Closeness close = closeness(word, deck()[i]);
                known = known || close != Closeness::not_at_all;
                if (close != Closeness::not_at_all && close == claims[i].closeness)
                    row.problem(fmt::format("'{}' is {} already; keep one", word, claims[i].by));
                if (close > claims[i].closeness)
                    claims[i] = {close, row.name(), {deck()[i].name, rank, harm, {1, nullptr}}};
            }
            if (!known)
                row.problem(
                    fmt::format("'{}' is not a playing card; write a card like AH or 10C, a rank like aces "
                                "or 7s, or a suit like hearts",
                                word));
        }
    }
}

}  // namespace

const std::vector<PlayingCard>& deck() {
    static const auto cards = [] {
        std::vector<PlayingCard> all;
        for (const std::string& suit : split("hearts diamonds clubs spades", ' ')) {
            for (const std::string& rank : split("ace 2 3 4 5 6 7 8 9 10 jack queen king", ' '))
                all.push_back({CardName(fmt::format("{}-{}", rank, suit)), rank, suit,
                               suit == "hearts" || suit == "diamonds" ? Colour::red : Colour::black});
        }
        return all;
    }();
    return cards;
}

std::vector<HitCard> read_playing_hit_cards(const Section& section) {
    std::vector<Claim> claims(deck().size());
    for (std::size_t rank = 0; rank < rank_names.size(); ++rank) {
        for (std::size_t harm = 0; harm < harm_names.size(); ++harm)
            claim_cards(section[hit_card_name(rank, harm)].optional(), static_cast<Rank>(rank),
                        static_cast<Harm>(harm), claims);
    }
    std::erase_if(claims, [](const Claim& claim) { return claim.closeness == Closeness::not_at_all; });
    return each<HitCard>(claims, &Claim::card);
}

}  // namespace referee::tsatf
