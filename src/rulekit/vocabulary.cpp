#include "rulekit/vocabulary.h"

#include "text/stem.h"

namespace referee {
namespace {

std::string_view operand_of(Role role) {
    if (role == Role::unit) return "unit";
    return role == Role::attacker ? "firer or attacker" : "target or defender";
}

}  // namespace

void Vocabulary::read_aliases(const Section& section) {
    const Strings known = field_words();
    for (const Section& row : section.rows()) {
        if (contains(known, row.name().view())) row.problem("that is a word already; choose another name");
        Alias alias{row.name(), {}};
        const auto parts = row.words(known);
        for (const Symbol part : parts.peek()) alias.meaning.push_back(meaning(part).at(0));
        if (!alias.meaning.empty()) aliases_.push_back(std::move(alias));
    }
}

void Vocabulary::place(Placement placement) {
    const auto slot = kind_->find(placement.word.view());
    if (slot && kind_->fields()[*slot].type == FieldType::unit && placement.attached &&
        !contains(attachments_, *slot))
        attachments_.push_back(*slot);
    placements_.push_back(std::move(placement));
}

void Vocabulary::allow(Circumstance word, Usage usage) {
    const Placement* known = find_by(placements_, word, &Placement::word);
    const auto is_there = [&](const Placement& p) {
        return p.word == word && p.ruling == usage.ruling && p.role == usage.role;
    };
    if (known != nullptr && std::ranges::none_of(placements_, is_there))
        place(
            {word, std::string(usage.ruling), usage.role, known->counted, known->excludes, known->attached});
}

void Vocabulary::share(std::string_view from, Usage to) {
    for (const Placement& placement : std::vector(placements_)) {
        if (placement.ruling == from) allow(placement.word, to);
    }
}

void Vocabulary::offer_band(Symbol band) {
    if (!contains(bands_, band)) bands_.push_back(band);
}

const std::vector<Symbol>& Vocabulary::choices(Slot slot) const {
    const auto* offered = find_by(offered_, slot, &std::pair<Slot, std::vector<Symbol>>::first);
    return offered != nullptr ? offered->second : kind_->fields()[slot].choices;
}

std::vector<Assignment> Vocabulary::meaning(Symbol word) const {
    if (const Alias* alias = find_by(aliases_, word, &Alias::word)) return alias->meaning;
    for (Slot slot = 0; slot < kind_->fields().size(); ++slot) {
        const FieldSpec& spec = kind_->fields()[slot];
        if (spec.bookkeeping()) continue;
        if (spec.type == FieldType::flag && spec.name == word.view()) return {{slot, true}};
        if (!spec.keyed_only && contains(choices(slot), word)) return {{slot, word}};
    }
    return {};
}

Strings Vocabulary::own_words_for(std::string_view typed) const {
    Strings known = field_words();
    std::ranges::copy(circumstances(), std::back_inserter(known));
    const std::string word = fold(typed);
    if (contains(known, word)) return {word};
    const auto form_of = [](std::string_view name) { return stem(join(words_in(name), "")); };
    const std::string form = form_of(word);
    Strings alike = known;
    std::erase_if(alike, [&](const std::string& name) { return form_of(name) != form; });
    if (alike.size() == 1) return alike;
    if (synonyms_ == nullptr) return {};
    for (const Node& synonym : synonyms_->children) {
        if (synonym.note || form_of(synonym.name) != form) continue;
        Strings meant = each(synonym.value.items(), [](const Value& part) { return fold(part.text()); });
        if (std::ranges::all_of(meant, [&](const std::string& part) { return contains(known, part); }))
            return meant;
    }
    return {};
}

bool Vocabulary::is_for_a_target(Circumstance word) const {
    const auto is_said_of = [&](Role role) {
        return std::ranges::any_of(
            placements_, [&](const Placement& each) { return each.word == word && each.role == role; });
    };
    return is_said_of(Role::defender) && !is_said_of(Role::attacker);
}

Strings Vocabulary::field_words() const {
    Strings words;
    for (Slot slot = 0; slot < kind_->fields().size(); ++slot) {
        const FieldSpec& spec = kind_->fields()[slot];
        if (spec.bookkeeping()) continue;
        if (spec.type == FieldType::flag) words.emplace_back(spec.name);
        if (spec.keyed_only) continue;
        for (const Symbol choice : choices(slot)) words.push_back(choice.str());
    }
    for (const Alias& alias : aliases_) words.push_back(alias.word.str());
    return words;
}

Strings Vocabulary::words_for(Usage usage) const {
    Strings words;
    for (const Placement& placement : placements_) {
        if (placement.ruling == usage.ruling && placement.role == usage.role) {
            words.push_back(placement.word.str() + (placement.counted ? "=" : ""));
        }
    }
    std::ranges::copy(field_words(), std::back_inserter(words));
    for (const FieldSpec& spec : kind_->fields()) {
        if (!spec.bookkeeping() && spec.type != FieldType::flag)
            words.push_back(fmt::format("{}=", spec.name));
    }
    return words;
}

bool Vocabulary::counts_in(Circumstance word, std::string_view ruling) const {
    return std::ranges::any_of(placements_,
                               [&](const Placement& p) { return p.word == word && p.ruling == ruling; });
}

Strings Vocabulary::circumstances() const {
    Strings words;
    for (const Placement& placement : placements_) {
        if (!contains(words, placement.word.view())) words.push_back(placement.word.str());
    }
    return words;
}

bool Vocabulary::is_counted(Circumstance word) const {
    return std::ranges::any_of(placements_, [&](const Placement& p) { return p.word == word && p.counted; });
}

bool Vocabulary::is_attached(Circumstance word) const {
    return std::ranges::any_of(placements_, [&](const Placement& p) { return p.word == word && p.attached; });
}

bool Vocabulary::exclude_each_other(Circumstance one, Circumstance other) const {
    return std::ranges::any_of(placements_, [&](const Placement& p) {
        return (p.word == one && contains(p.excludes, other)) ||
               (p.word == other && contains(p.excludes, one));
    });
}

void Vocabulary::add_item(Items& items, std::string_view item, Usage usage) const {
    item = trim(item);
    if (item.empty()) bad_input("an item is empty; leave no space after a comma");
    if (const std::size_t equals = item.find('='); equals != std::string_view::npos) {
        add_keyed(items, item.substr(0, equals), item.substr(equals + 1), usage);
    } else if (looks_integer(item) && !is_digit(item[0])) {
        if (usage.ruling.empty())
            bad_input("{} is a modifier for one ruling; type it there, as in UNIT,{}", item, item);
        const int amount = parse_count(item, "a modifier", any_amount);
        items.own = static_cast<int>(to_integer(items.own + amount, "a modifier", any_amount));
        items.spelled.push_back(fmt::format("{:+}", amount));
    } else if (looks_integer(item)) {
        add_keyed(items, "figures", item, usage);
    } else {
        add_word(items, item, usage);
    }
}

void Vocabulary::check_means_one_field(Symbol word) const {
    const Assignment first = meaning(word).front();
    for (Slot slot = kind_->built_in().fields().size(); slot < kind_->fields().size(); ++slot) {
        const FieldSpec& spec = kind_->fields()[slot];
        const bool is_its_flag = spec.type == FieldType::flag && spec.name == word.view();
        if (slot == first.slot || (!is_its_flag && !contains(spec.choices, word))) continue;
        bad_input("{} could be {}={} or {}={}; say which", word, kind_->fields()[first.slot].name,
                  first.value.text(), spec.name, is_its_flag ? "true" : word.view());
    }
}

void Vocabulary::add_word(Items& items, std::string_view typed, Usage usage) const {
    Symbol word(fold(typed));
    if (meaning(word).empty() && find_by(placements_, Circumstance(word), &Placement::word) == nullptr) {
        if (const auto slot = kind_->find(word.view())) {
            const std::vector<Symbol>& values = choices(*slot);
            bad_input("{0} needs a value, as in {0}={1}", word,
                      !values.empty()         ? values.back().view()
                      : word.view() == "side" ? "red"
                                              : "2");
        }
        Strings words = field_words();
        const Strings said = circumstances();
        words.insert(words.end(), said.begin(), said.end());
        if (constexpr std::string_view no = "no-";
            word.view().starts_with(no) && matches(typed, words).empty()) {
            // no-NAME also turns off a true or false field.
            const std::string name(word.view().substr(no.size()));
            if (const auto slot = kind_->find(name);
                slot && kind_->fields()[*slot].type == FieldType::flag &&
                (kind_->fields()[*slot].users_own() ||
                 (contains(kind_->public_names(), name) && !contains(said, name)))) {
                items.spelled.push_back(word.str());
                return assign(items, {*slot, false});
            }
            const std::string& denied = said[pick(name, said, "circumstance")];
            items.denied.emplace_back(denied);
            items.spelled.push_back("no-" + denied);
            return;
        }
        // Plurals and synonyms are tried last, so that adding a synonym never changes what a word means.
        if (const Strings meant = matches(typed, words).empty() ? own_words_for(typed) : Strings{};
            !meant.empty()) {
            for (const std::string& part : meant) add_word(items, part, usage);
            return;
        }
        word = Symbol(words[pick(typed, words, "word")]);
    }
    const auto assignments = meaning(word);
    if (assignments.empty()) return add_said(items, {Circumstance(word)}, usage);
    check_means_one_field(word);
    for (const Assignment& assignment : assignments) assign(items, assignment);
    items.spelled.push_back(word.str());
}

void Vocabulary::add_keyed(Items& items, std::string_view key, std::string_view value, Usage usage) const {
    std::string name = fold(key);
    if (!kind_->find(name)) {
        Strings keys = kind_->public_names();
        for (const Placement& placement : placements_) {
            if (placement.counted || placement.word.view() == name) keys.push_back(placement.word.str());
        }
        name = fold(keys[pick(key, keys, "field")]);
    }
    // officer=2 is a count of a circumstance, and officer=reynolds a field.
    if (const auto slot = kind_->find(name);
        slot && !(looks_integer(value) && is_counted(Circumstance(name)))) {
        const bool is_list = kind_->fields()[*slot].type == FieldType::list;
        add_field(items, *slot, is_list ? Value::list(split_any(value, ", ")) : Value::of(value),
                  Match::prefix);
        items.spelled.push_back(
            fmt::format("{}={}", kind_->fields()[*slot].name, items.find(*slot)->value.text()));
        return;
    }
    const Circumstance word(name);
    if (!is_counted(word)) {
        bad_input("{0} takes no value; write just {0}", word);
    }
    add_said(items, {word, parse_count(value, name, {0, limits::figures})}, usage);
}

void Vocabulary::add_field(Items& items, Slot slot, const Value& given, Match how) const {
    const FieldSpec& spec = kind_->fields()[slot];
    if (spec.type != FieldType::choice || !given.is_text() || contains(choices(slot), given.symbol())) {
        return assign(items, {slot, to_field(spec, given, choices(slot))});
    }
    Strings words = each(choices(slot), &Symbol::str);
    for (const Alias& alias : aliases_) {
        if (find_by(alias.meaning, slot, &Assignment::slot) != nullptr) words.push_back(alias.word.str());
    }
    const auto take = [&](const std::string& word) {
        if (contains(choices(slot), Symbol(word))) return assign(items, {slot, Symbol(word)});
        for (const Assignment& assignment : meaning(Symbol(word))) assign(items, assignment);
    };
    const auto is_for_this_field = [&](const std::string& part) { return contains(words, part); };
    const Strings meant = matches(given.text(), words, how).empty() ? own_words_for(given.text()) : Strings{};
    if (std::ranges::none_of(meant, is_for_this_field))
        return take(words[pick(given.text(), words, spec.name, how)]);
    for (const std::string& part : meant) is_for_this_field(part) ? take(part) : add_word(items, part, {});
}

void Vocabulary::assign(Items& items, const Assignment& assignment) const {
    const Assignment* earlier = items.find(assignment.slot);
    if (earlier == nullptr) {
        items.fields.push_back(assignment);
    } else if (earlier->value != assignment.value) {
        bad_input("{} cannot be both {} and {}; keep one", kind_->fields()[assignment.slot].name,
                  earlier->value.text(), assignment.value.text());
    }
}

void Vocabulary::add_said(Items& items, Said said, Usage usage) const {
    for (const Said& other : items.said) {
        if (exclude_each_other(said.word, other.word))
            bad_input("{} and {} exclude each other; keep one", other.word, said.word);
    }
    const bool counts_here = counts_in(said.word, usage.ruling);
    const Placement* elsewhere = nullptr;
    bool fits = usage.ruling.empty();
    for (const Placement& placement : placements_) {
        if (placement.word != said.word || (counts_here && placement.ruling != usage.ruling)) continue;
        fits = fits || placement.role == usage.role || (!counts_here && placement.role == Role::unit);
        elsewhere = &placement;
    }
    if (!fits && elsewhere != nullptr) {
        bad_input("{} belongs on the {}{}", said.word, operand_of(elsewhere->role),
                  counts_here ? "; move it there" : " in " + elsewhere->ruling + "; leave it out here");
    }
    if (const Said* earlier = find_by(items.said, said.word, &Said::word)) {
        if (earlier->count != said.count) bad_input("{} is given twice; keep one", said.word);
        return;
    }
    items.said.push_back(said);
    items.spelled.push_back(said.text());
}

void resolve_references(const Battle& battle, Items& items, Match sides) {
    for (Assignment& field : items.fields) {
        const FieldSpec& spec = battle.unit_kind().fields()[field.slot];
        const std::string typed = field.value.text();
        if (spec.type == FieldType::unit) {
            field.value = typed.empty() || fold(typed) == "none" ? Symbol{} : unit_named(battle, typed).id();
        } else if (spec.type == FieldType::side) {
            const Strings known = each(battle.sides(), &Symbol::str);
            if (matches(typed, known, sides).empty()) {
                check_id(typed, "side");
            } else {
                field.value = Value::of(known[pick(typed, known, "side", sides)]);
            }
        } else {
            continue;
        }
        std::ranges::replace(items.spelled, fmt::format("{}={}", spec.name, typed),
                             fmt::format("{}={}", spec.name, field.value.text()));
    }
}

}  // namespace referee
