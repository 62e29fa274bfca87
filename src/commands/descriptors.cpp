#include "commands/descriptors.h"

#include "text/names.h"
#include "text/stem.h"

namespace referee {
namespace {

using Lead = Descriptor::Lead;

constexpr std::size_t longest_term = 3;

bool is_one_of(const std::string& word, std::string_view list) {
    return contains(split(list, ' '), fold(word));
}

bool is_count(const std::string& word) {
    return looks_integer(word) && is_digit(word[0]);
}

Lead lead_of(const std::string& word) {
    if (is_one_of(word, "in on along through across")) return Lead::place;
    if (is_one_of(word, "with from")) return fold(word) == "with" ? Lead::with : Lead::from;
    return fold(word) == "behind" ? Lead::behind : Lead::none;
}

bool sets(const Game& game, const Descriptor& said, std::string_view field) {
    const auto slot = game.unit_kind().find(field);
    return slot && find_by(said.fields, *slot, &Assignment::slot) != nullptr;
}

std::string choices_of(const Game& game, Slot slot) {
    return in_words(each(game.vocabulary().choices(slot), &Symbol::str), "or");
}

// The numeric field or counted circumstance that a word names, as in "3 wounded" or "2 supports".
std::string counted_by(const Game& game, const std::string& word) {
    const std::string form = stem(fold(word));
    for (const std::string& key : game.vocabulary().circumstances()) {
        if (stem(key) == form && game.vocabulary().is_counted(Circumstance(key))) return key;
    }
    for (const FieldSpec& spec : game.unit_kind().fields()) {
        if (spec.type == FieldType::number && !spec.bookkeeping() && stem(spec.name) == form)
            return std::string(spec.name);
    }
    return is_one_of(word, "men man crew troops") ? "figures" : "";
}

Descriptor of_known_words(const Game& game, std::string typed, const Strings& known) {
    Descriptor said{std::move(typed), known};
    for (const std::string& word : known)
        std::ranges::copy(game.vocabulary().meaning(Symbol(word)), std::back_inserter(said.fields));
    said.is_circumstance = said.fields.empty();
    return said;
}

Descriptor of_count(const Game& game, const std::string& number, const std::string& word) {
    const std::string key = counted_by(game, word);
    Descriptor said{number + " " + word, {fmt::format("{}={}", key, number)}};
    said.is_circumstance = game.vocabulary().is_counted(Circumstance(key));
    if (const auto slot = game.unit_kind().find(key); slot && !said.is_circumstance)
        said.fields.push_back({*slot, Value::of(number)});
    return said;
}

// A place is cover, or else what the unit is on. "In a light building" is neither light cover nor a light
// AFV.
void check_phrase(const Game& game, std::span<const Descriptor> phrase) {
    const auto cover = game.unit_kind().find("cover");
    if (phrase.empty() || phrase.front().lead == Lead::none) return;
    const Lead lead = phrase.front().lead;
    const std::string words = join(each(phrase, &Descriptor::typed), " ");
    const bool has_cover =
        std::ranges::any_of(phrase, [&](const Descriptor& said) { return sets(game, said, "cover"); });
    for (const Descriptor& said : phrase) {
        if (lead == Lead::with && sets(game, said, "type"))
            bad_input("'with {}' would change what the unit is; leave it out, or put it before the with",
                      said.typed);
        const bool is_a_place = is_situation(game, said) || said.fields.empty();
        // What follows the place may be about the unit again: "in cover, shaken".
        const bool comes_first =
            &said == phrase.data() ||
            (has_cover &&
             std::ranges::any_of(std::span(&said, phrase.data() + phrase.size()),
                                 [&](const Descriptor& later) { return sets(game, later, "cover"); }));
        if (cover && !is_a_place && comes_first && lead != Lead::with && (has_cover || lead != Lead::place))
            bad_input("'{}' does not say what cover that gives; say {}", words, choices_of(game, *cover));
    }
}

// In "10 rifles at zulus with spears", the spears may be meant for the target.
void check_moved(const Game& game, const Descriptors& all) {
    for (const Descriptor& moved : all) {
        for (const Assignment& field : moved.is_moved ? moved.fields : std::vector<Assignment>{}) {
            const std::string_view name = game.unit_kind().fields()[field.slot].name;
            const Descriptor* own = find_by(all, true, [&](const Descriptor& said) {
                return !said.is_moved && sets(game, said, fold(name));
            });
            if (own != nullptr && own->items != moved.items)
                bad_input(
                    "what follows with or from is the firer's, so both '{}' and '{}' give its {}; keep one",
                    own->typed, moved.typed, name);
        }
    }
}

// A bare number counts figures. Before a gun or a vehicle it counts those, and a ruling is for one.
void read_number(const Game& game, Descriptors& all, const Unit* unit) {
    Descriptor* number = find_by(all, true, [](const Descriptor& said) { return said.number.has_value(); });
    if (number == nullptr || number->lead == Lead::with) return;
    std::vector<Assignment> fields{{any_unit.side.slot, Value::of("any")}};
    for (const Descriptor& said : all) {
        for (const Assignment& field : said.fields) {
            std::erase_if(fields, [&](const Assignment& other) { return other.slot == field.slot; });
            if (game.unit_kind().fields()[field.slot].type == FieldType::choice) fields.push_back(field);
        }
    }
    if (!game.rules().is_one_piece(unit != nullptr ? *unit : game.new_unit(UnitId("unit"), fields))) return;
    if (number->number != 1)
        bad_input(
            "'{0}' would count guns, vehicles or stands, and a ruling is for one; leave it out, or for its "
            "strength say '{0} figures'",
            number->typed);
    number->items.clear();
    number->fields.clear();
}

}  // namespace

bool is_separator(const std::string& word) {
    return is_one_of(word, "at on v v. vs vs. versus against");
}

bool is_padding(const std::string& word) {
    return is_separator(word) || lead_of(word) != Lead::none ||
           is_one_of(word, "a an the its their of for and range inches men figures troops infantry ground");
}

std::string together(Words words, std::string_view between) {
    return join(Strings(words.begin(), words.end()), between);
}

Descriptors read_descriptors(const Game& game, Words typed) {
    Strings parts;
    for (const std::string& word : typed) std::ranges::move(split_any(word, ", "), std::back_inserter(parts));
    Descriptors all;
    std::vector<Slot> named;  // fields that were named with no value, as by "in cover"
    Lead lead = Lead::none;
    std::size_t phrase = 0;
    for (Words words = parts; !words.empty();) {
        std::size_t length = std::min(words.size(), longest_term);
        const auto meant = [&] {
            const std::string term = together(words.first(length), "-");
            return term.find_first_of("+=") == std::string::npos ? game.vocabulary().own_words_for(term)
                                                                 : Strings{};
        };
        while (length > 1 && meant().empty()) --length;
        const std::string& word = words.front();
        const auto slot = game.unit_kind().find(fold(word));
        const auto is_its_usual = [&](const FieldSpec& spec) {
            return spec.keyed_only && spec.initial.text() == fold(word);
        };
        const std::size_t before = all.size();
        if (lead_of(word) != Lead::none) {
            check_phrase(game, std::span(all).subspan(std::exchange(phrase, before)));
            lead = lead_of(word);
        }
        if (const Strings known = meant(); !known.empty()) {
            all.push_back(of_known_words(game, together(words.first(length), " "), known));
        } else if (words.size() > 1 && is_count(word) && !counted_by(game, words[1]).empty()) {
            // In "10 wounded rifles", the wounded are all that there are.
            if (all.empty() && lead == Lead::none && fold(words[1]).ends_with("ed"))
                all.push_back(of_count(game, word, "figures"));
            all.push_back(of_count(game, word, words[1]));
            length = 2;
        } else if (slot && game.unit_kind().fields()[*slot].type == FieldType::choice) {
            named.push_back(*slot);
        } else if (const FieldSpec* keyed = find_by(game.unit_kind().fields(), true, is_its_usual)) {
            all.push_back({word, {fmt::format("{}={}", keyed->name, keyed->initial.text())}});
        } else if (is_count(word)) {
            all.push_back(of_count(game, word, "figures"));
            all.back().typed = word;
            all.back().items = {word};
            all.back().number = read_integer(word);
        } else if (!is_padding(word)) {
            all.push_back({word, {word}});
            // A word that is cut short still must not land on the wrong unit. Binding reports an unknown one.
            Items items;
            if (!contains(word, '=') &&
                Problems().attempt({}, [&] { game.vocabulary().add_item(items, word, {}); }))
                all.back().fields = items.fields;
        }
        for (Descriptor& said : std::span(all).subspan(before)) said.lead = lead;
        words = words.subspan(length);
    }
    check_phrase(game, std::span(all).subspan(phrase));
    const auto any_sets = [&](std::string_view field) {
        return std::ranges::any_of(all, [&](const Descriptor& said) { return sets(game, said, field); });
    };
    const bool has_unknown = std::ranges::any_of(all, [](const Descriptor& said) {
        return said.fields.empty() && !said.is_circumstance && !looks_integer(said.typed) &&
               !contains(said.items[0], '=');
    });
    for (const Slot slot : named) {
        if (const std::string_view field = game.unit_kind().fields()[slot].name;
            !any_sets(field) && !has_unknown)
            bad_input("'{}' alone does not say which; say {}", field, choices_of(game, slot));
    }
    // Light and heavy are also everyday words, as in "light infantry".
    const Descriptor* armour =
        find_by(all, true, [&](const Descriptor& said) { return sets(game, said, "armour"); });
    if (armour != nullptr && any_sets("training") && !any_sets("type") && named.empty())
        bad_input("'{}' is an AFV's armour; say afv too, or leave it out", armour->typed);
    return all;
}

bool is_situation(const Game& game, const Descriptor& said) {
    return std::ranges::all_of(said.fields, [&](const Assignment& field) {
        const FieldSpec& spec = game.unit_kind().fields()[field.slot];
        return spec.situation || spec.users_own();
    });
}

Strings items_of(const Game& game, Descriptors said, const Unit* unit) {
    read_number(game, said, unit);
    check_moved(game, said);
    Strings items;
    for (const Descriptor& each : said) items.insert(items.end(), each.items.begin(), each.items.end());
    return items;
}

}  // namespace referee
