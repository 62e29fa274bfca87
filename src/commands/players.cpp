#include "commands/players.h"

#include "rulekit/context.h"

namespace referee {
namespace {

const Param<Takes::text> what_is_theirs{
    {.name = "what", .optional = true, .many = true, .choices = {"dice", "cards", "both", "none"}}};
const Param<Takes::side> only_side{{.name = "--side", .about = "for this side's players only"}};

void let_throw(Context& c, Field<Value> setting, bool theirs) {
    Battle& battle = c.battle();
    std::vector<Value> sides;
    if (c.given.has(only_side)) {
        sides = battle.header()[setting].items();
        if (contains(sides, Value(Throwers::everyone)))
            sides = each<Value>(battle.sides(), [](SideId side) { return Symbol(side); });
        std::erase(sides, Value(c.given[only_side]));
    }
    if (theirs) sides.emplace_back(c.given.has(only_side) ? Symbol(c.given[only_side]) : Throwers::everyone);
    battle.set(battle.header(), setting, Value::list(sides));
}

void show(Context& c, std::string_view key, const std::vector<Symbol>& sides) {
    const Strings names = each(sides, &Symbol::str);
    c.result.put_whole(key, Tree::of_texts(names));
    c.aloud.show(
        key,
        sides.empty() ? "the program's"
        : contains(sides, Throwers::everyone)
            ? "the players'"
            : fmt::format("the players' for {}, and otherwise the program's", in_words(names, "and")),
        {});
}

void players(Context& c) {
    if (c.given.has(what_is_theirs)) {
        Strings said;
        for (const std::string& word : split_any(c.given[what_is_theirs], ", "))
            said.push_back(what_is_theirs.choices[pick(word, what_is_theirs.choices, "word")]);
        if (said.empty() || (contains(said, "none") && said.size() > 1))
            bad_input("say dice, cards, both or none");
        let_throw(c, header_kind.players_dice, contains(said, "dice") || contains(said, "both"));
        let_throw(c, header_kind.players_cards, contains(said, "cards") || contains(said, "both"));
    }
    const Throwers now = throwers_of(c.battle());
    c.aloud.heading("Whose dice and cards");
    show(c, "dice", now.dice);
    show(c, "cards", now.cards);
    if (!now.dice.empty() || !now.cards.empty())
        c.aloud.remark("On a terminal each ruling asks for them. Enter leaves it to the program.");
}

}  // namespace

Throwers throwers_of(const Battle& battle) {
    return {each<Symbol>(battle.header()[header_kind.players_dice].items(), &Value::symbol),
            each<Symbol>(battle.header()[header_kind.players_cards].items(), &Value::symbol)};
}

std::vector<Command> players_commands() {
    return {{.name = "players",
             .summary = "let the players throw: dice, cards, both or none",
             .example = "players dice",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {what_is_theirs, only_side},
             .bare_only_looks = true,
             .in_report = false,
             .run = players}};
}

}  // namespace referee
