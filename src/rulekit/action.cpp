#include "rulekit/action.h"

#include "text/unicode.h"
#include "text/words.h"

namespace referee {
namespace {

Strings units_in_words(const Argument& argument) {
    Strings words;
    for (const Mention& mention : argument.mentions) {
        Strings items = mention.items.spelled;
        // A quick ruling's units have no name.
        if (!mention.units.spelled.empty()) items.insert(items.begin(), mention.units.spelled);
        (mention.after_plus ? words.back() += '+' : words.emplace_back()) += join(items, ",");
    }
    return words;
}

Strings in_words(const Argument& argument) {
    switch (argument.parameter->takes) {
        case Takes::units:
            return units_in_words(argument);
        case Takes::range:
        case Takes::distance:
            return {argument.range.band.empty() ? Value(argument.range.inches.value).text()
                                                : argument.range.band.str()};
        default:
            return argument.value.is_none() ? argument.words : Strings{argument.value.text()};
    }
}

bool looks_like_an_option(const std::string& typed) {
    const std::string word = plain_dashes(typed);
    return word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
}

const Parameter* next_operand(const Action& action, FunctionRef<bool(const Parameter&)> suits) {
    return find_by(action.command->parameters, true, [&](const Parameter& parameter) {
        return !parameter.is_option() && suits(parameter) && !action.has(parameter);
    });
}

}  // namespace

Argument Argument::naming(const Parameter& parameter, std::span<const UnitId> ids) {
    Argument argument{&parameter};
    for (const UnitId id : ids) argument.add(id);
    return argument;
}

Action Action::of(std::span<const UnitId> ids) && {
    if (const Parameter* operand =
            next_operand(*this, [](const Parameter& each) { return each.takes == Takes::units; }))
        arguments.push_back(Argument::naming(*operand, ids));
    return std::move(*this);
}

Action Action::of(const Record& record) && {
    if (record.kind().plural() == any_unit.plural()) return std::move(*this).of(std::array{id_of(record)});
    if (const Parameter* operand = next_operand(
            *this, [&](const Parameter& each) { return contains(each.kinds, &record.kind()); })) {
        Argument& argument = arguments.emplace_back(Argument{operand});
        if (operand->takes == Takes::record) argument.value = record.id();
        if (operand->takes != Takes::record) argument.words = {record.id().str()};
    }
    return std::move(*this);
}

Strings Action::words() const {
    Strings operands;
    Strings options;
    for (const Argument& argument : arguments) {
        const Parameter& parameter = *argument.parameter;
        Strings own = in_words(argument);
        if (parameter.is_option() && !command->name.ends_with(parameter.name))
            options.emplace_back(parameter.name);
        // A nested command, as after `odds`, is stored as its options, then "--", then its operands.
        if (parameter.takes == Takes::command) {
            const auto dashes = std::ranges::find(own, "--");
            options.insert(options.end(), own.begin(), dashes);
            own.erase(own.begin(), dashes + 1);
        }
        std::ranges::move(own, std::back_inserter(parameter.is_option() ? options : operands));
    }
    // Text that looks like an option must follow "--" if the words are to be read again.
    if (std::ranges::any_of(operands, looks_like_an_option)) {
        options.emplace_back("--");
        std::swap(operands, options);
    }
    Strings all = split_any(command->name, " ");
    for (Strings* part : {&operands, &options}) std::ranges::move(*part, std::back_inserter(all));
    return all;
}

std::string Action::text() const {
    return quote_words(words());
}

UnitId Action::actor() const {
    const Parameter* actors = command->actors();
    if (actors == nullptr || !has(*actors)) return {};
    const std::vector<UnitId>& ids = argument(*actors).mentions.front().units.ids;
    return ids.empty() ? UnitId{} : ids.front();
}

const Parameter* Action::missing() const {
    return next_operand(*this, [](const Parameter& each) { return !each.optional; });
}

bool operator==(const Action& one, const Action& other) {
    const auto same_mention = [](const Mention& a, const Mention& b) {
        return a.units.spelled == b.units.spelled && a.items.spelled == b.items.spelled;
    };
    return one.command->name == other.command->name &&
           std::ranges::equal(one.arguments, other.arguments, [&](const Argument& a, const Argument& b) {
               return std::ranges::equal(a.mentions, b.mentions, same_mention) && a.value == b.value &&
                      a.range == b.range && a.words == b.words && a.parameter->name == b.parameter->name;
           });
}

std::vector<const Unit*> Argument::units(const Battle& battle) const {
    std::vector<const Unit*> named;
    for (const Mention& mention : mentions) {
        mention.units.each_unit(battle, [&](const Unit& unit) {
            if (mentions.size() == 1 || !contains(named, &unit)) named.push_back(&unit);
        });
    }
    return named;
}

const Argument& Action::argument_named(std::string_view name) const {
    static const Argument blank;
    for (const Argument& given : arguments) {
        if (given.parameter->name == name) return given;
    }
    if (command->users_own) {
        // The objections that it keeps from a built-in ruling ask for that ruling's parameters.
        const Argument* range =
            find_by(arguments, Takes::range, [](const Argument& given) { return given.parameter->takes; });
        return range != nullptr && name == operand::range.name ? *range : blank;
    }
    if (find_by(command->parameters, name, &Parameter::name) == nullptr)
        throw std::logic_error("no parameter " + std::string(name));
    return blank;
}

}  // namespace referee
