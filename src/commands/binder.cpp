#include "commands/binder.h"

#include "commands/pattern.h"
#include "rulekit/roster_edits.h"
#include "scenario/secrecy.h"

namespace referee {
namespace {

// Whether two quick units share no field or circumstance, and so may be one unit typed without a comma.
bool could_be_one(const Items& one, const Items& other) {
    return (one.own == 0 || other.own == 0) &&
           std::ranges::none_of(one.fields,
                                [&](const Assignment& field) { return other.find(field.slot) != nullptr; }) &&
           std::ranges::none_of(one.said, [&](const Said& said) {
               return find_by(other.said, said.word, &Said::word) != nullptr;
           });
}

// What an error calls a number.
std::string_view noun_for(const Parameter& parameter) {
    return !parameter.is_option() && !parameter.about.empty() ? parameter.about : parameter.name;
}

}  // namespace

void Binder::look_as(const std::string& side) {
    if (roster() != nullptr)
        view_ = std::make_unique<Battle>(seen_by(game(), *roster(), side_named(*roster(), side)));
}

Argument& Binder::argument(const Parameter& parameter) {
    Argument* given = find_by(action_.arguments, &parameter, &Argument::parameter);
    return given != nullptr ? *given : action_.arguments.emplace_back(Argument{&parameter});
}

void Binder::give(const Parameter& parameter, const std::string& word, bool alone) {
    Argument& given = argument(parameter);
    switch (parameter.takes) {
        case Takes::units:
            return give_units(parameter, word, alone);
        case Takes::range:
        case Takes::distance:
            given.range = range(word, parameter);
            return;
        case Takes::count:
        case Takes::entry:
            given.value =
                parse_count(word.substr(parameter.takes == Takes::entry && word.starts_with('#') ? 1 : 0),
                            noun_for(parameter), parameter.bounds);
            return;
        case Takes::number:
            given.value = to_amount(Value::of(word), parameter.name, any_amount);
            return;
        case Takes::choice:
        case Takes::record:
            given.value = choice(parameter, word);
            return;
        case Takes::side:
            given.value =
                action_.quick || roster() == nullptr ? SideId(word) : side_named(*setting_().battle, word);
            return;
        case Takes::items:
            add_to_edit(given.edit ? *given.edit : given.edit.emplace(), parameter, word,
                        game().vocabulary());
            [[fallthrough]];
        default:
            given.words.push_back(word);
    }
}

bool Binder::give(const Parameter& parameter, const std::vector<Value>& values) {
    Argument& given = argument(parameter);
    if (parameter.takes == Takes::units) {
        const auto is_listed = [&](const Value& id) {
            const Unit* unit = roster()->unit(UnitId(id.symbol()));
            return unit != nullptr && !(*unit)[any_unit.removed];
        };
        if (!std::ranges::all_of(values, is_listed)) return false;
        for (const Value& id : values)
            given.mentions.push_back(
                {{.ids = {UnitId(id.symbol())}, .spelled = id.text()}, {}, &id != values.data()});
        return true;
    }
    const Value& value = values.front();
    if (values.size() > 1 || !value.is_number() || value.number() < 0 || value.number() > limits::number)
        return false;
    if (parameter.takes == Takes::count) {
        given.value = to_integer(value, noun_for(parameter), parameter.bounds);
    } else if (parameter.takes == Takes::range || parameter.takes == Takes::distance) {
        given.range = {{value.number()}};
    } else if (parameter.takes == Takes::number) {
        given.value = value;
    } else {
        return false;
    }
    return true;
}

Range Binder::range(const std::string& word, const Parameter& parameter) const {
    if (parameter.takes != Takes::range || word.find_first_of("0123456789.,-+") == 0 || read_distance(word))
        return {parse_distance(word)};
    const Strings bands = parameter.bands(game().vocabulary());
    if (matches(word, bands).empty()) {
        bad_input("'{}' is not a distance or a range band; write inches, like 6 or 6.5, or {}", word,
                  in_words(bands, "or"));
    }
    return {{}, Symbol(bands[pick(word, bands, "range band")])};
}

Symbol Binder::choice(const Parameter& parameter, const std::string& word) const {
    Strings names =
        parameter.table_choices != nullptr ? parameter.table_choices(game().rules()) : parameter.choices;
    if (!parameter.kinds.empty()) {
        if (roster() == nullptr) return Symbol(word);
        std::ranges::move(record_ids(parameter, *roster()), std::back_inserter(names));
    }
    if (names.empty()) bad_input("unknown {0} '{1}'; this battle has no {0}s", parameter.name, word);
    return Symbol(names[pick(word, names, parameter.name)]);
}

Mention& Binder::give_member(const Parameter& parameter, const std::optional<std::string>& name,
                             std::span<const std::string> items) {
    const Usage usage{action_.command->chart, parameter.role};
    const Battle* battle = action_.quick ? nullptr : roster();
    Mention mention;
    if (name) mention.units = battle != nullptr ? select_units(*battle, *name) : Selector{.spelled = *name};
    if (!items.empty() && usage.ruling.empty()) {
        bad_input(
            "name just the unit here, not '{},{}'{}", name.value_or("UNIT"),
            join(Strings(items.begin(), items.end()), ","),
            action_.command->taking(Takes::items) != nullptr ? "; give any items after it, with spaces" : "");
    }
    for (const std::string& item : items) {
        if (!action_.quick && looks_integer(item) && is_digit(trim(item).front()))
            bad_input("in a battle, {0} alone is unclear; write +{0} for a modifier, or figures={0}", item);
        game().vocabulary().add_item(mention.items, item, usage);
    }
    for (const Said& said : mention.items.said) {
        if (!game().vocabulary().counts_in(said.word, usage.ruling))
            action_.warnings.push_back(
                fmt::format("{} changes nothing in {}", said.word, action_.command->name));
    }
    if (battle != nullptr) resolve_references(*battle, mention.items, Match::prefix);
    return argument(parameter).mentions.emplace_back(std::move(mention));
}

void Binder::give_units(const Parameter& parameter, const std::string& word, bool alone) {
    if (!action_.quick && roster() != nullptr && is_display_name(*roster(), word)) {
        give_member(parameter, word, {});
        return;
    }
    const auto members = split_group(Word{{{word}}});
    for (const std::vector<Word>& member : members) {
        const Strings items = each(member, &Word::as_typed);
        Mention& mention = action_.quick ? give_member(parameter, std::nullopt, items)
                                         : give_member(parameter, items.front(), std::span(items).subspan(1));
        mention.after_plus = &member != members.data();
        if (action_.quick) describe(argument(parameter), !alone || members.size() > 1);
    }
}

// Makes the unit that the argument's last mention describes.
void Binder::describe(Argument& argument, bool numbered) {
    Mention& mention = argument.mentions.back();
    if (const std::size_t count = argument.mentions.size();
        !mention.after_plus && count > 1 && could_be_one(argument.mentions[count - 2].items, mention.items)) {
        action_.warnings.push_back(fmt::format("{0} and {1} were taken as two units; for one, write {0},{1}",
                                               join(argument.mentions[count - 2].items.spelled, ","),
                                               join(mention.items.spelled, ",")));
    }
    std::string part(argument.parameter->name.substr(argument.parameter->is_option() ? 2 : 0));
    if (part.ends_with('s')) part.pop_back();
    const UnitId id(numbered ? part + std::to_string(argument.mentions.size()) : part);
    Battle& scratch = *setting_().scratch;
    check_unit_limit(scratch.units().size() + 1);
    scratch.add(game().new_unit(id, mention.items.fields));
    mention.units.ids = {id};
}

Strings record_ids(const Parameter& parameter, const Battle& battle) {
    Strings ids;
    for (const Kind* kind : parameter.kinds) {
        for (const Record& record : battle.all(*kind)) ids.push_back(record.id().str());
    }
    return ids;
}

}  // namespace referee
