#include "commands/catalogue.h"

#include "commands/commands.h"
#include "scenario/specials.h"

namespace referee {
namespace {

std::string_view second_word(const Command& command) {
    return trim(command.name.substr(first_word(command).size()));
}

Strings distinct_first_words(const std::vector<const Command*>& commands,
                             FunctionRef<bool(const Command&)> wanted) {
    Strings words;
    for (const Command* command : commands) {
        if (wanted(*command) && !contains(words, first_word(*command)))
            words.emplace_back(first_word(*command));
    }
    return words;
}

[[noreturn]] void not_in_ruleset(const Command& foreign, const Ruleset& ruleset) {
    std::vector<const Command*> own;
    own.reserve(ruleset.commands.size());
    for (const Command& command : ruleset.commands) own.push_back(&command);
    Strings instead =
        distinct_first_words(own, [&](const Command& command) { return command.topic == foreign.topic; });
    const bool alike = !instead.empty();
    if (!alike) instead = distinct_first_words(own, [](const Command&) { return true; });
    bad_input("{} has no {}; {} {}", ruleset.title, first_word(foreign),
              alike ? "use" : "settle that on the table, or use", in_words(instead, "or"));
}

}  // namespace

std::string_view first_word(const Command& command) {
    return command.name.substr(0, command.name.find(' '));
}

std::string_view plain_name(const Command& command) {
    return command.name.substr(0, command.name.find(" --"));
}

Catalogue::Catalogue(Rulesets rulesets, std::vector<const Command*> front_end)
    : rulesets_(rulesets), shared_(std::move(front_end)) {
    for (const Command& command : battle_commands()) shared_.push_back(&command);
    for (const Parameter& option : global_options()) options_.push_back(&option);
    for (const Command* command : commands(nullptr)) {
        for (const Parameter& parameter : command->parameters) {
            if (parameter.is_option()) options_.push_back(&parameter);
        }
    }
}

std::vector<const Command*> Catalogue::commands(const Ruleset* ruleset) const {
    std::vector<const Command*> found;
    for (const Ruleset* each : rulesets_) {
        if (ruleset != nullptr && each != ruleset) continue;
        for (const Command& command : each->commands) found.push_back(&command);
    }
    found.insert(found.end(), shared_.begin(), shared_.end());
    return found;
}

bool Catalogue::knows(std::string_view word) const {
    return std::ranges::any_of(commands(nullptr),
                               [&](const Command* command) { return first_word(*command) == word; });
}

std::string Catalogue::spell(std::string_view typed, const Ruleset* ruleset) const {
    if (std::string folded = fold(typed); knows(folded)) return folded;
    const Strings names = distinct_first_words(commands(ruleset), [](const Command&) { return true; });
    if (matches(typed, names).empty()) {
        const std::string hint = suggest(typed, names);
        bad_input("unknown command '{}'{}", typed, hint.empty() ? "; 'referee --help' lists them" : hint);
    }
    return names[pick(typed, names, "command")];
}

std::vector<const Ruleset*> Catalogue::rulesets_with(std::string_view word) const {
    std::vector<const Ruleset*> found;
    for (const Ruleset* ruleset : rulesets_) {
        if (find_by(ruleset->commands, word, first_word) != nullptr) found.push_back(ruleset);
    }
    return found;
}

const Command* Catalogue::row_for(const Invocation& invocation, const Ruleset* ruleset) const {
    const std::string name = spell(invocation.words.at(0), ruleset);
    const std::string next = invocation.words.size() > 1 ? fold(invocation.words[1]) : "";
    const Command* bare = nullptr;
    std::vector<const Command*> subcommands;
    for (const Command* command : commands(ruleset)) {
        if (first_word(*command) != name) continue;
        const std::string_view second = second_word(*command);
        if (!second.empty() && (second.starts_with("--") ? invocation.has(second) : second == next))
            return command;
        if (second.empty() && bare == nullptr) bare = command;
        if (!second.empty() && !second.starts_with("--")) subcommands.push_back(command);
    }
    if (bare != nullptr) return bare;
    if (subcommands.empty() && ruleset != nullptr)
        not_in_ruleset(*find_by(rulesets_with(name).at(0)->commands, name, first_word), *ruleset);
    if (next.empty()) return nullptr;
    return subcommands[pick(next,
                            each(subcommands, [](const Command* command) { return second_word(*command); }),
                            name + " command")];
}

Call Catalogue::call_for(const Invocation& invocation, const Ruleset* ruleset) const {
    const Command* command = row_for(invocation, ruleset);
    if (command == nullptr) {
        const std::string name = spell(invocation.words.front(), ruleset);
        Strings forms;
        for (const Command* form : commands(ruleset)) {
            if (first_word(*form) == name) forms.emplace_back(second_word(*form));
        }
        bad_input("{} needs one of {} after it", name, in_words(forms, "or"));
    }
    const bool wraps = find_by(command->parameters, Takes::command, &Parameter::takes) != nullptr;
    Call call{.command = command, .force = invocation.has("--force")};
    call.operands.assign(invocation.words.begin() + (plain_name(*command) == first_word(*command) ? 1 : 2),
                         invocation.words.end());
    for (const Option& option : invocation.options) {
        if (find_by(command->parameters, option.name, &Parameter::name) != nullptr) {
            call.options.push_back(option);
        } else if (!wraps && find_by(global_options(), option.name, &Parameter::name) == nullptr) {
            bad_input("{} does not go with {}; see: referee {} --help", option.name, plain_name(*command),
                      first_word(*command));
        }
    }
    return call;
}

Call Catalogue::call_for(const Invocation& invocation, const Tabletop& tabletop) const {
    const Ruleset* ruleset = &tabletop.ruleset();
    const Command* command = row_for(invocation, ruleset);
    if (command == nullptr || command->name != "do") return call_for(invocation, ruleset);
    const Strings operands(invocation.words.begin() + 1, invocation.words.end());
    deal_operands(*command, operands, true);
    const std::vector<Owed> owed = all_owed(*tabletop.game(), tabletop.battle());
    const int number =
        operands.empty() ? 1 : parse_count(operands[0], "the item's number", {1, limits::tally});
    if (number > std::ssize(owed)) {
        fail(Exit::forbidden, "there is no item {}: {} owed; 'todo' lists them", number,
             counted(std::ssize(owed), "thing is", "things are"));
    }
    Invocation item = parse(owed[static_cast<std::size_t>(number) - 1].words);
    item.options.insert(item.options.end(), invocation.options.begin(), invocation.options.end());
    return call_for(item, ruleset);
}

}  // namespace referee
