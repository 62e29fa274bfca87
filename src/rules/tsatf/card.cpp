#include "rules/tsatf/packs.h"
#include "scenario/secrecy.h"

namespace referee::tsatf {
namespace {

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

std::vector<UnitId> waiting_for(Context& c, Symbol side) {
    std::vector<UnitId> ids;
    for (const Unit& unit : c.battle().units()) {
        if (unit[troops.side] == side && c.game().rules().is_waiting(c.battle(), unit))
            ids.push_back(id_of(unit));
    }
    return ids;
}

void announce(Context& c, const Turned& turned) {
    if (!c.aloud && !c.result) return;
    const std::vector<UnitId> waiting = waiting_for(c, turned.side);
    c.result.put_whole("waiting", Tree::of_texts(each(waiting, &Symbol::str)));
    const std::vector<SideId> sides = c.battle().sides();
    if (!waiting.empty() || !contains(sides, turned.side)) {
        c.aloud.say("A {} card: side {} acts with one unit.", turned.colour, turned.side);
        if (!waiting.empty()) c.aloud.say("Still to act: {}.", listed_aloud(c.battle(), waiting));
        return;
    }
    c.aloud.say("A {} card, but side {} has finished this phase.", turned.colour, turned.side);
    bool anyone = false;
    for (const SideId side : sides) {
        const std::vector<UnitId> others = waiting_for(c, side);
        if (!others.empty()) c.aloud.say("Still to act for {}: {}.", side, listed_aloud(c.battle(), others));
        anyone = anyone || !others.empty();
    }
    if (!anyone) c.aloud.say("Nobody is still to act: type next.");
}

void turn_card(Context& c) {
    const Pack pack = playing_cards(c.battle());
    const std::vector<SideId> sides = c.battle().sides();
    c.aloud.heading("The next card");
    const auto turned = c.resolve({}, [&](Chance& chance) {
        const Drawn drawn = chance.draw(pack, 1);
        const std::size_t colour =
            index_of(drawn.by_effect[index_of(Colour::red)] > 0 ? Colour::red : Colour::black);
        return Turned{drawn, colour_names.at(colour),
                      colour < sides.size() ? Symbol(sides[colour]) : Symbol(colour_names.at(colour))};
    });
    if (!turned) return;
    c.result.put("card", pack.name_of(turned->drawn.cards.front()));
    discard(c.battle(), turned_cards, pack, turned->drawn);
    announce(c, *turned);
}

}  // namespace

std::vector<Command> card_commands() {
    return {{.name = "card",
             .summary = "turn a playing card to see which side acts",
             .example = "card",
             .topic = Topic::command,
             .chart = "card",
             .gives = {ResultKey::word("colour", {colour_names[0], colour_names[1]}), ResultKey::word("side"),
                       ResultKey::word("card"), "cards_left"},
             .odds = "side",
             .aside = "cards_left waiting",
             .in_report = false,
             .run = as_one_act(turn_card)}};
}

}  // namespace referee::tsatf
