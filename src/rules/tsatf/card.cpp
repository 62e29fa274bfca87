#include "rules/tsatf/packs.h"

namespace referee::tsatf {
namespace {

const std::array<Symbol, 2> colour_names{Symbol("red"), Symbol("black")};

struct Turned {
    Drawn drawn;
    Symbol colour;
    Symbol side;

    void report(Sink& sink) const {
        sink.put("colour", colour);
        sink.put("side", side);
        sink.put(cards_left_key, drawn.left);
    }
};

void turn_card(Context& c) {
    const Pack pack = playing_cards(c.battle());
    const std::vector<SideId> sides = c.battle().sides();
    c.aloud.heading("The next card");
    const auto turned = c.resolve({}, [&](Chance& chance) {
        const Drawn drawn = chance.draw(pack, 1);
        const std::size_t colour =
            index_of(drawn.by_effect[index_of(Colour::red)] > 0 ? Colour::red : Colour::black);
        return Turned{drawn, colour_names.at(colour),
                      colour < sides.size() ? sides[colour] : colour_names.at(colour)};
    });
    if (!turned) return;
    c.result.put("card", pack.cards()[turned->drawn.cards.front()].name);
    discard(c.battle(), turned_cards, pack, turned->drawn);
    c.aloud.say("A {} card: side {} acts with one unit.", turned->colour, turned->side);
}

}  // namespace

std::vector<Command> card_commands() {
    return {{.name = "card",
             .summary = "turn a playing card to see which side acts",
             .example = "card",
             .topic = Topic::command,
             .chart = "card",
             .odds = "side",
             .aside = cards_left_key,
             .run = turn_card}};
}

}  // namespace referee::tsatf
