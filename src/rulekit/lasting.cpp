#include "rulekit/lasting.h"

namespace referee {

std::vector<Said> lasting_of(const Unit& unit, const Vocabulary& vocabulary) {
    Items items;
    for (const Value& word : unit[any_unit.lasting].items()) {
        const std::string text = word.text();
        if (!contains(vocabulary.circumstances(), fold(text.substr(0, text.find('='))))) {
            throw FieldError(unit, any_unit.lasting.slot,
                             fmt::format(", but the battle's tables have no circumstance '{}'{}", text,
                                         suggest(text, vocabulary.circumstances())));
        }
        vocabulary.add_item(items, text, {});
    }
    for (Said& said : items.said) said.until_it_moves = !vocabulary.is_attached(said.word);
    return items.said;
}

std::vector<Circumstance> attached_to(const Game& game, const Battle& battle, const Unit& unit) {
    std::vector<Circumstance> words;
    for (const Slot slot : game.vocabulary().attachments()) {
        const Unit* other =
            unit.at(slot).symbol().empty() ? nullptr : battle.unit(UnitId(unit.at(slot).symbol()));
        if (other != nullptr && is_on_table(*other) && (*other)[any_unit.side] == unit[any_unit.side] &&
            game.rules().condition(*other).presence != Presence::out)
            words.emplace_back(unit.spec(slot).name);
    }
    return words;
}

Value as_lasting(const std::vector<Said>& said) {
    return Value::list(each(said, &Said::text));
}

std::vector<Said> still_lasting(const Unit& unit, const Items& items, const Vocabulary& vocabulary) {
    std::vector<Said> lasting = lasting_of(unit, vocabulary);
    std::erase_if(lasting, [&](const Said& old) {
        return contains(items.denied, old.word) || std::ranges::any_of(items.said, [&](const Said& said) {
                   return said.word == old.word || vocabulary.exclude_each_other(said.word, old.word);
               });
    });
    return lasting;
}

std::vector<Assignment> with_lasting(const Unit& unit, const Items& items, const Vocabulary& vocabulary) {
    std::vector<Assignment> fields = items.fields;
    if (items.said.empty() && items.denied.empty()) return fields;
    for (const Slot slot : vocabulary.attachments()) {
        if (contains(items.denied, Circumstance(unit.spec(slot).name))) fields.push_back({slot, Symbol{}});
    }
    std::vector<Said> lasting = still_lasting(unit, items, vocabulary);
    lasting.insert(lasting.end(), items.said.begin(), items.said.end());
    fields.push_back({any_unit.lasting.slot, as_lasting(lasting)});
    return fields;
}

}  // namespace referee
