#include "commands/options.h"

#include <CLI/CLI.hpp>
#include <map>

namespace referee {
namespace {

// CLI11 reads meanings into words: brackets as lists, -2 as a flag, 010 as octal. With this in front of
// every word that is not an option, it only sorts them, and they come back exactly as typed.
constexpr char shield = '\x01';

bool looks_like_option(const std::string& word) {
    const std::size_t name = word.find_first_not_of('-');
    const std::size_t blank = word.find(' ');
    return name > 0 && name <= 2 && !is_digit(word[name]) && word[name] != '.' &&
           (blank == std::string::npos || blank > word.find('='));
}

const Parameter& option_named(std::string_view typed, const std::vector<const Parameter*>& known) {
    const std::string_view name = long_name(typed);
    const auto found = std::ranges::find(known, name, &Parameter::name);
    if (found != known.end()) return **found;
    const std::string hint = suggest(typed, each(known, &Parameter::name));
    bad_input(
        "unknown option '{}'{}", typed,
        hint.empty() ? "; 'referee --help' lists them, and text that begins with - goes after --" : hint);
}

Strings unshielded(Strings words) {
    for (std::string& word : words) word.erase(0, 1);
    return words;
}

}  // namespace

Strings Invocation::values(std::string_view name) const {
    const Option* option = find_by(options, name, &Option::name);
    return option != nullptr ? option->values : Strings{};
}

std::optional<std::string> Invocation::value(std::string_view name) const {
    const Option* option = find_by(options, name, &Option::name);
    return option != nullptr && !option->values.empty() ? std::optional(option->values.back()) : std::nullopt;
}

void Invocation::inherit(const Invocation& outer, std::initializer_list<std::string_view> names) {
    for (const Option& option : outer.options) {
        if (contains(names, option.name) && !has(option.name)) options.push_back(option);
    }
}

std::string_view long_name(std::string_view option) {
    static const std::map<std::string_view, std::string_view> short_names{
        {"-r", "--rules"}, {"-d", "--dice"}, {"-n", "--need"}, {"-h", "--help"}};
    return short_names.contains(option) ? short_names.at(option) : option;
}

const std::vector<Parameter>& global_options() {
    static const std::vector<Parameter> options{
        {.name = "--rules",
         .takes = Takes::choice,
         .about = "(or -r) a quick ruling under this ruleset, with no battle"},
        {.name = "--state", .takes = Takes::file, .about = "the battle file, in place of battle.toml"},
        {.name = "--dice",
         .takes = Takes::text,
         .about = "(or -d) the players' dice: 6,2; _ to have one rolled; or ask",
         .choices = {"ask"}},
        {.name = "--cards",
         .takes = Takes::text,
         .about = "cards from a real pack, by name or initials; or ask",
         .choices = {"ask"}},
        {.name = "--seed", .takes = Takes::count, .about = "repeatable dice"},
        {.name = "--need", .about = "(or -n) say what to throw and what it needs; change nothing"},
        {.name = "--house", .takes = Takes::file, .about = "lay a house file over the tables", .many = true},
        {.name = "--force", .about = "overrule the rules"},
        {.name = "--json", .about = "print one JSON object"},
        {.name = "--get", .takes = Takes::text, .about = "print one value of the result"},
        {.name = "--expect",
         .takes = Takes::text,
         .about = "exit 1, changing nothing, unless a test like 'hits>=2' holds",
         .many = true},
        {.name = "--help", .about = "(or -h) help on the program, or on a command"},
        {.name = "--version", .about = "print the version"}};
    return options;
}

Invocation parse_options(const Strings& words, const std::vector<const Parameter*>& known) {
    Strings shielded;
    Strings literal;  // after --
    std::vector<const Parameter*> mentioned;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            literal.assign(word + 1, words.end());
            break;
        }
        if (!looks_like_option(*word)) {
            shielded.push_back(shield + *word);
            continue;
        }
        const std::size_t equals = word->find('=');
        const Parameter& option = option_named(std::string_view(*word).substr(0, equals), known);
        const bool has_value = equals != std::string::npos ||
                               (word + 1 != words.end() && word[1] != "--" && !looks_like_option(word[1]));
        if (option.takes != Takes::nothing && !has_value)
            bad_input("{} needs a value after it: {}", option.name, option.about);
        if (option.takes == Takes::nothing && equals != std::string::npos)
            bad_input("{} takes no value", option.name);
        if (!contains(mentioned, &option)) mentioned.push_back(&option);
        shielded.emplace_back(option.name);
        if (equals != std::string::npos) shielded.push_back(shield + word->substr(equals + 1));
    }

    Invocation invocation;
    if (mentioned.empty()) {
        invocation.words = unshielded(std::move(shielded));
    } else {
        // A fresh App for each line, with only the options that it mentions: a reused one keeps old values,
        // and building them all would take longer than the ruling.
        CLI::App app;
        app.set_help_flag();
        app.allow_extras();
        std::vector<CLI::Option*> parsed;
        for (const Parameter* option : mentioned) {
            const std::string name(option->name);
            parsed.push_back(option->takes == Takes::nothing ? app.add_flag(name)
                                                             : app.add_option(name)->expected(1));
            parsed.back()
                ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
                ->allow_extra_args(option->many && option->takes == Takes::units);
        }
        std::ranges::reverse(shielded);
        try {
            app.parse(shielded);
        } catch (const CLI::ParseError& error) {
            bad_input("{}", error.what());
        }
        invocation.words = unshielded(app.remaining());
        for (std::size_t i = 0; i < mentioned.size(); ++i) {
            const Parameter& option = *mentioned[i];
            const Strings values =
                option.takes == Takes::nothing ? Strings{} : unshielded(parsed[i]->results());
            if (values.size() > 1 && !option.many) bad_input("{} is given twice; keep one", option.name);
            invocation.options.push_back({std::string(option.name), values});
        }
    }
    invocation.words.insert(invocation.words.end(), literal.begin(), literal.end());
    return invocation;
}

}  // namespace referee
