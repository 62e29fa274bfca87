#include "commands/bind.h"

#include "commands/sentence.h"
#include "formula/dice_formula.h"

namespace referee {
namespace {

// Whether a word could be for this optional parameter, and not for the operand next to it.
bool suits(const Parameter& parameter, const std::string& word) {
    if (parameter.takes == Takes::count) return looks_integer(word);
    if (parameter.takes == Takes::entry) return looks_integer(word.substr(word.starts_with('#') ? 1 : 0));
    return parameter.takes != Takes::choice || parameter.choices.empty() ||
           !matches(word, parameter.choices).empty();
}

bool is_own(const Command& command, const Parameter* option) {
    return find_by(command.parameters, option, [](const Parameter& each) { return &each; }) != nullptr;
}

// In "set fort patrol hard", the words that name units, and describe none, are one operand.
std::optional<Strings> with_units_joined(const Command& command, const Strings& operands,
                                         FunctionRef<Setting()> setting) {
    if (operands.size() < 3 || command.parameters.size() < 2 || command.parameters[0].takes != Takes::units ||
        command.parameters[1].takes != Takes::items || setting().battle == nullptr)
        return std::nullopt;
    const auto names_units = [&](const std::string& word) {
        Items items;
        return !contains(word, '=') &&
               !Problems().attempt({}, [&] { setting().game.vocabulary().add_item(items, word, {}); }) &&
               !contains(setting().game.vocabulary().circumstances(), fold(word)) &&
               Problems().attempt({}, [&] { select_units(*setting().battle, word); });
    };
    const auto items = std::find_if_not(operands.begin() + 1, operands.end() - 1, names_units);
    if (items == operands.begin() + 1) return std::nullopt;
    Strings joined{join(Strings(operands.begin(), items), "+")};
    joined.insert(joined.end(), items, operands.end());
    return joined;
}

void give_option(Binder& binder, const Command& command, const Parameter& option, const Strings& values) {
    // A flag that selects the row, such as --reactive, is in the row's name already.
    if (option.takes == Takes::nothing && !command.name.ends_with(option.name)) binder.argument(option);
    for (const std::string& value : values) binder.give(option, value, values.size() == 1);
}

}  // namespace

std::vector<const Parameter*> operands_of(const Command& command) {
    std::vector<const Parameter*> wanted;
    for (const Parameter& parameter : command.parameters) {
        if (!parameter.is_option()) wanted.push_back(&parameter);
    }
    return wanted;
}

void lacks_operand(const Command& command, const Parameter& operand) {
    bad_input("{} needs its {}: {}\nFor example: referee {}", command.name, operand.name, command.synopsis(),
              command.example);
}

std::vector<const Parameter*> deal_operands(const Command& command, const Strings& operands, bool complete) {
    const std::vector<const Parameter*> wanted = operands_of(command);
    std::vector<const Parameter*> dealt;
    for (auto place = wanted.begin(); place != wanted.end(); ++place) {
        const Parameter& parameter = **place;
        const bool last = place + 1 == wanted.end();
        std::size_t count = std::min<std::size_t>(1, operands.size() - dealt.size());
        if (count > 0 && parameter.optional && !last && !suits(parameter, operands[dealt.size()])) count = 0;
        if (count > 0 && parameter.many) {
            count = operands.size() - dealt.size();
            if (!last && count > 1 && (!place[1]->optional || suits(*place[1], operands.back()))) --count;
        }
        if (count == 0 && !parameter.optional && complete) lacks_operand(command, parameter);
        dealt.insert(dealt.end(), count, &parameter);
    }
    if (dealt.size() < operands.size() && complete) {
        bad_input(
            "'{}' is one operand too many: {}\nJoin a unit's words with commas and no spaces{}. For example: "
            "referee {}",
            operands[dealt.size()], command.synopsis(),
            std::ranges::count(wanted, Takes::units, &Parameter::takes) == 2
                ? ", or put 'at' between the two units"
                : "",
            command.example);
    }
    return dealt;
}

Action bind_command(const ParsedCommand& parsed, FunctionRef<Setting()> setting) {
    const Command& command = *parsed.command;
    const auto sentence = may_be_sentence(command, parsed.operands)
                              ? read_sentence(command, parsed.operands, setting().game,
                                              parsed.quick ? nullptr : setting().battle)
                              : with_units_joined(command, parsed.operands, setting);
    const Strings& operands = sentence ? *sentence : parsed.operands;
    const auto dealt = deal_operands(command, operands, true);
    Binder binder({.command = &command,
                   .quick = parsed.quick,
                   .force = parsed.force,
                   .from_sentence = sentence.has_value()},
                  setting);
    Options passed_on;
    for (const Option& given : parsed.options.given) {
        if (!is_own(command, given.parameter)) {
            passed_on.given.push_back(given);
        } else if (given.parameter->viewer) {
            binder.look_as(given.values.front());
        }
    }
    if (command.taking(Takes::dice) != nullptr)
        static_cast<void>(DiceFormula(join(operands, " "), DiceFormula::BareTest::counts));
    // A nested command, as after `odds`, gets the other options, then "--", then its operands.
    if (const Parameter* carried = command.taking(Takes::command)) {
        for (const std::string& word : passed_on.spelled()) binder.give(*carried, word);
        binder.give(*carried, "--");
    }
    for (std::size_t i = 0; i < operands.size(); ++i) {
        const bool alone =
            (i == 0 || dealt[i - 1] != dealt[i]) && (i + 1 == dealt.size() || dealt[i + 1] != dealt[i]);
        binder.give(*dealt[i], operands[i], alone);
    }
    for (const Option& given : parsed.options.given) {
        if (is_own(command, given.parameter)) give_option(binder, command, *given.parameter, given.values);
    }
    return binder.take();
}

Attempt<Action> bind_in_full(const ParsedCommand& parsed, Tabletop& tabletop) {
    const auto setting = [&] { return setting_of(tabletop); };
    Action action = bind_command(parsed, setting);
    const auto* shorthand = std::get_if<Shorthand>(&parsed.command->run);
    if (shorthand == nullptr) return action;
    Attempt<Action> meant = shorthand->meaning(tabletop, action);
    if (!meant) return meant;
    meant->force = parsed.force;
    const Command& command = *meant->command;
    if (const Parameter* operand = meant->missing()) lacks_operand(command, *operand);
    // The shorthand's options belong to the command that it stands for.
    Binder binder(*meant, setting);
    for (const Option& given : parsed.options.given) {
        const Parameter* option = find_by(command.parameters, given.parameter->name, &Parameter::name);
        if (option == nullptr)
            bad_input("{} does not go with {}; see: referee {} --help", given.parameter->name,
                      command.plain_name(), command.first_word());
        if (meant->has(*option) && !option->many) bad_input("{} is given twice; keep one", option->name);
        give_option(binder, command, *option, given.values);
    }
    return binder.take();
}

}  // namespace referee
