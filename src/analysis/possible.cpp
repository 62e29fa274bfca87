#include "analysis/possible.h"

#include "scenario/victory.h"

namespace referee {
namespace {

// For a key that declares none: whatever the tables or the battle have a word for.
std::vector<Value> every_word(const Tabletop& tabletop) {
    std::vector<Value> words;
    tabletop.game()->tables().walk([&](const Node& node) { words.push_back(Value::of(node.name)); });
    const Battle& battle = tabletop.battle();
    for (const Kind* kind : battle.kinds()) {
        for (const FieldSpec& spec : kind->fields())
            words.insert(words.end(), spec.choices.begin(), spec.choices.end());
        for (const Record& record : battle.all(*kind))
            words.emplace_back(kind == &victory_kind ? words_of(record) : record.id());
    }
    return words;
}

// `open_words` keeps the list for a key that declares no words, since most results have many such keys.
void note_words(Tree& result, const Tabletop& tabletop, std::span<const ResultKey> keys, Value& open_words) {
    for (Tree& item : result.items) {
        if (item.key != "p" || item.items.empty() || item.items.front().shape != Tree::Shape::scalar) {
            note_words(item, tabletop, keys, open_words);
            continue;
        }
        const Game& game = *tabletop.game();
        const ResultKey* key = find_by(keys, result.key, &ResultKey::name);
        const auto slot = game.unit_kind().find(fold(result.key));
        std::vector<Symbol> declared = key != nullptr ? key->type.words : std::vector<Symbol>{};
        if (declared.empty() && slot) declared = game.vocabulary().choices(*slot);
        if (result.key == "phase") declared = game.rules().phase_names();
        const bool all_listed =
            item.find("true") != nullptr || (result.find("ci") != nullptr && result.find("mean") == nullptr);
        if (all_listed || (result.find("mean") != nullptr && (key == nullptr || key->type.words.empty())))
            continue;
        const bool is_open = declared.empty() && key == nullptr;
        if (is_open && !open_words.is_none()) {
            item.scalar = open_words;
            continue;
        }
        std::vector<Value> words =
            declared.empty() ? every_word(tabletop) : each<Value>(declared, std::identity{});
        words.push_back(Value::of("none"));
        if (key != nullptr && key->type.is == Type::Is::anything) words.emplace_back(0);
        const Value list = Value::list(words);
        item.scalar = list;
        if (is_open) open_words = list;
    }
}

}  // namespace

void note_possible_words(Tree& result, const Tabletop& tabletop, std::span<const ResultKey> keys) {
    Value open_words;
    note_words(result, tabletop, keys, open_words);
}

}  // namespace referee
