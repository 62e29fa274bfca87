#include "rules/tsatf/packs.h"

#include "rules/tsatf/men.h"

namespace referee::tsatf {
namespace {

Card in_battle(const Battle& battle, const DrawnKind& kind, CardName name, std::size_t effect, int copies) {
    const Record* out = battle.find(kind, name);
    return {name, effect, copies, std::max(0, copies - (out != nullptr ? (*out)[kind.count] : 0))};
}

}  // namespace

Pack hit_pack(const Charts& charts, const Battle& battle) {
    Pack pack(charts.hit_cards.size());
    for (const HitCard& card : charts.hit_cards)
        pack.add(in_battle(battle, drawn_hit_cards, card.name, index_of(card.harm), card.copies()));
    return pack;
}

Pack playing_cards(const Battle& battle) {
    Pack pack(deck().size());
    for (const PlayingCard& card : deck())
        pack.add(in_battle(battle, turned_cards, card.name, index_of(card.colour), 1));
    pack.name_effects({colour_names.begin(), colour_names.end()});
    return pack;
}

void discard(Battle& battle, const DrawnKind& kind, Pack pack, const Drawn& drawn) {
    const bool is_reshuffled = pack.left() < std::ssize(drawn.cards);
    for (const std::size_t card : drawn.cards) pack.take(card);
    for (std::size_t place = 0; place < pack.cards().size(); ++place) {
        const Card& card = pack.cards()[place];
        const auto is_this = [&](std::size_t taken) {
            return taken == place || taken >= pack.cards().size();
        };
        if (!is_reshuffled && std::ranges::none_of(drawn.cards, is_this)) continue;
        const Record* out = battle.find(kind, card.name);
        if (card.left < card.copies) {
            battle.set(out != nullptr ? *out : battle.add(Record(kind, card.name)), kind.count,
                       card.copies - card.left);
        } else if (out != nullptr) {
            battle.remove(*out);
        }
    }
}

void Draw::report(Sink& sink) const {
    for (std::size_t harm = 0; harm < harm_names.size(); ++harm)
        sink.put(harm_names[harm], drawn.by_effect[harm]);
    sink.put(cards_left_key, drawn.left);
}

void apply_cards(Context& c, const Pack& pack, const Drawn& drawn, const Unit* target, const Unit* friendly) {
    const std::vector<HitCard>& cards = charts_of(c).hit_cards;
    if (c.result)
        c.result.put_whole(
            "cards",
            Tree::of_texts(each(drawn.cards, [&](std::size_t card) { return cards[card].name.str(); })));
    if (drawn.cards.empty()) return;
    if (c.aloud && charts_of(c).hit_cards_are_playing_cards) {
        const auto meaning = [&](std::size_t card) {
            return hit_card_name(index_of(cards[card].rank), index_of(cards[card].harm));
        };
        c.aloud.remark("{}: {}.", drawn.cards.size() == 1 ? "The card means" : "The cards mean",
                       join(each(drawn.cards, meaning), ", "));
    }
    if (std::ssize(drawn.cards) > pack.left()) c.aloud.remark("The hit pack ran out, and was reshuffled.");
    discard(c.battle(), drawn_hit_cards, pack, drawn);
    if (target == nullptr) return;
    Men men(*target);
    std::optional<Men> friends;
    for (const std::size_t index : drawn.cards) {
        const HitCard& card = cards[index];
        if (friendly != nullptr && card.rank == Rank::key) {
            (friends ? *friends : friends.emplace(*friendly)).suffer(Rank::other, card.harm);
        } else {
            men.suffer(card.rank, card.harm);
        }
    }
    settle_losses(c, *target, men);
    if (!friends) return;
    c.aloud.say("Key-figure cards fall on the friends in the arc.");
    settle_losses(c, *friendly, *friends);
}

void draw_for(Context& c, int count, const Party* target) {
    const Pack pack = hit_pack(charts_of(c), c.battle());
    c.aloud.heading("{} from the hit pack{}", counted(count, "card"),
                    target != nullptr ? phrase(" for {}", c.aloud.introduce(*target)) : "");
    const auto draw = c.resolve(target != nullptr ? target->id() : UnitId{},
                                [&](Chance& chance) { return Draw{chance.draw(pack, count)}; });
    if (!draw) return;
    apply_cards(c, pack, draw->drawn, target != nullptr ? target->roster : nullptr);
    if (target == nullptr) c.aloud.say("{} left in the pack.", counted(draw->drawn.left, "card"));
}

}  // namespace referee::tsatf
