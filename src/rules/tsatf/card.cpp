#include "dice/calling.h"
#include "rules/tsatf/packs.h"
#include "scenario/secrecy.h"

namespace referee::tsatf {
namespace {

const Param<Takes::choice> colour_turned{{.name = "colour", .optional = true, .choices = {"red", "black"}}};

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

void announce(Context& c, const Turned& turned) {
    const std::vector<UnitId> waiting = waiting_for(c.game().rules(), c.battle(), turned.side);
    c.battle().clear(top_card);
    if (!waiting.empty()) {
        Record top(top_card, turned.colour);
        top.put(top_card.side, turned.side);
        top.put(top_card.waiting, static_cast<int>(waiting.size()));
        c.battle().add(top);
    }
    if (!c.aloud && !c.result) return;
    c.result.put_whole("waiting", Tree::of_texts(each(waiting, &Symbol::str)));
    if (!c.aloud) return;
    const std::vector<SideId> sides = c.battle().sides();
    if (!waiting.empty() || !contains(sides, turned.side)) {
        c.aloud.say("A {} card: side {} acts with one unit.", turned.colour, turned.side);
        if (!waiting.empty()) c.aloud.remark("Still to act: {}.", listed_by_player(c.battle(), waiting));
        return;
    }
    c.aloud.say("A {} card, but side {} has finished this phase.", turned.colour, turned.side);
    bool anyone = false;
    for (const SideId side : sides) {
        const std::vector<UnitId> others = waiting_for(c.game().rules(), c.battle(), side);
        if (!others.empty())
            c.aloud.remark("Still to act for {}: {}.", side, listed_by_player(c.battle(), others));
        anyone = anyone || !others.empty();
    }
    if (!anyone) c.aloud.say("Nobody is still to act: type next.");
}

// A card that was turned at the table, and is known only by its colour.
Drawn card_of_colour(Pack pack, Symbol colour) {
    if (pack.left() == 0) pack.shuffle();
    Drawn drawn{.cards = {parse_card(colour.view(), pack)}};
    ++drawn.by_effect.at(pack.cards()[pack.take(drawn.cards.front())].effect);
    drawn.left = pack.left();
    return drawn;
}

void turn_card(Context& c) {
    const Pack pack = playing_cards(c.battle());
    const std::vector<SideId> sides = c.battle().sides();
    c.aloud.heading("The next card");
    const auto turned = c.resolve({}, [&](Chance& chance) {
        const Drawn drawn =
            c.given.has(colour_turned) ? card_of_colour(pack, c.given[colour_turned]) : chance.draw(pack, 1);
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
             .example = "card red",
             .topic = Topic::command,
             .parameters = {colour_turned},
             .chart = "card",
             .gives = {ResultKey::word("colour", {colour_names[0], colour_names[1]}), ResultKey::word("side"),
                       ResultKey::word("card"), "cards_left"},
             .odds = "side",
             .aside = "cards_left waiting",
             .in_report = false,
             .run = as_one_act(turn_card)}};
}

}  // namespace referee::tsatf
