#include "store/migration.h"

#include "rulekit/passengers.h"

namespace referee {

Phrase with_likely_spans(std::string text, Line::Style style, const Ruling& ruling) {
    std::vector<Phrase::Span> spans;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end =
            std::max(std::min(text.find_first_of(" ,.:;()'", start), text.size()), start + 1);
        const std::string_view word = std::string_view(text).substr(start, end - start);
        // An id such as "guard" may also be a plain word, so only the units that took part count.
        const auto is_word = [&](Symbol id) { return id.view() == word; };
        if (std::ranges::any_of(ruling.units, is_word) ||
            std::ranges::any_of(ruling.changes, is_word, &Change::id)) {
            spans.push_back({start, word.size()});
        } else if (const auto source = source_marked(word.substr(word.size() - 1));
                   source && style != Line::Style::heading) {
            spans.push_back({start, word.size(), source});
        }
        start = end;
    }
    return {std::move(text), spans};
}

void migrate_house_value(Symbol& key, Value& value) {
    // A house file could once give the word hidden a meaning of its own.
    if (constexpr std::string_view word = "words.hidden";
        key.view() == word || key.view().starts_with("words.hidden."))
        key = Symbol(fmt::format("words.was-hidden{}", key.view().substr(word.size())));
    // It could replace this chart with one that lacks two rows. It had to give all the others, so now it only
    // changes them.
    if (key.view() == "move.dice.replace" && value.is_flag()) value = false;
}

void migrate_house_values(Tree& file) {
    Tree* house = find_by(file.items, "house", &Tree::key);
    for (Tree& row : house != nullptr && house->is_array() ? std::span(house->items) : std::span<Tree>{}) {
        Symbol key = row["id"].symbol();
        Value value = row["value"].value();
        migrate_house_value(key, value);
        for (Tree& item : row.items) {
            if (item.key == "id" && item.is_text()) item.scalar = key.str();
            if (item.key == "value" && value.is_flag()) item.scalar = value;
        }
    }
}

void migrate_passengers(Tabletop& tabletop) {
    seat_passengers(tabletop.game()->rules(), tabletop.battle());
    tabletop.battle().forget_changes();
}

void migrate_passengers(Tabletop& tabletop, const Battle& before, History& history) {
    Battle& battle = tabletop.battle();
    std::optional<Battle> recorded;
    for (const Unit& unit : battle.units()) {
        const Unit* was = before.unit(id_of(unit));
        const Unit* old_vehicle =
            was != nullptr ? before.unit(tabletop.game()->rules().carrier(*was)) : nullptr;
        if (old_vehicle == nullptr) continue;
        const Unit* vehicle = battle.unit(tabletop.game()->rules().carrier(unit));
        for (const Field<bool> flag : {any_unit.away, any_unit.hidden}) {
            if (!unit[flag] || !(*old_vehicle)[flag] || (vehicle != nullptr && (*vehicle)[flag])) continue;
            // A history whose start is lost cannot say, and the passenger stays as it is.
            const std::array ruleset{&tabletop.ruleset()};
            if (!recorded &&
                !Problems().attempt({}, [&] { recorded.emplace(history.rebuild(ruleset).battle); }))
                return;
            if (const Unit* its = recorded->unit(id_of(unit))) battle.set(unit, flag, (*its)[flag]);
        }
    }
    migrate_passengers(tabletop);
}

void settle_spoilt_units(Tabletop& tabletop) {
    const Game& game = *tabletop.game();
    for (const Unit& unit : tabletop.battle().units()) {
        std::vector<Assignment> fields;
        const auto settles_without = [&](FunctionRef<bool(Slot)> dropped) {
            std::vector<Assignment> kept = fields;
            std::erase_if(kept, [&](const Assignment& field) {
                return unit.spec(field.slot).saved == Saved::unless_implied && dropped(field.slot);
            });
            return Problems().attempt(
                {}, [&] { tabletop.battle().assign(unit, game.new_unit(id_of(unit), kept)); });
        };
        if (!Problems().attempt({}, [&] { fields = game.essentials(unit); })) continue;
        const bool settled = std::ranges::any_of(fields, [&](const Assignment& field) {
            // The first of them is never one that follows from others, so a sound unit stays as it is.
            return settles_without([&](Slot slot) { return slot == field.slot; });
        });
        if (!settled) settles_without([](Slot) { return true; });
    }
}

}  // namespace referee
