#include "commands/options.h"

#include <CLI/CLI.hpp>

#include "text/encoding.h"
#include "text/numbers.h"

namespace referee {
namespace {

// CLI11 reads brackets as lists, -2 as a flag and ++ as a terminator. To prevent that, each plain word or
// value is passed to it as this byte followed by the word's index.
constexpr char shield = '\x01';

bool looks_like_option(const std::string& word) {
    const std::size_t name = word.find_first_not_of('-');
    const std::size_t blank = word.find(' ');
    return name > 0 && name <= 2 && !is_digit(word[name]) && word[name] != '.' && word[name] != '{' &&
           (blank == std::string::npos || blank > word.find('='));
}

// -d is expanded here, since CLI11 would read the typo -dice as -d ice.
std::string for_cli11(const std::string& word, std::size_t place,
                      std::span<const Parameter* const> declared) {
    if (!looks_like_option(word)) return fmt::format("{}{}", shield, place);
    const std::size_t equals = std::min(word.find('='), word.size());
    const auto lettered = std::ranges::find(declared, word.substr(0, equals), &Parameter::letter);
    const std::string name =
        lettered != declared.end() ? std::string((*lettered)->name) : word.substr(0, equals);
    return equals == word.size() ? name : fmt::format("{}={}{}", name, shield, place);
}

std::size_t place_in(const std::string& result) {
    return static_cast<std::size_t>(read_integer(std::string_view(result).substr(1)).value());
}

Option checked(const Parameter& option, const Strings& results, std::span<const std::string> words) {
    Option given{&option, {}};
    for (const std::string& result : results) {
        if (result.starts_with(shield) && option.takes == Takes::nothing)
            bad_input("{} takes no value", option.name);
        if (option.takes == Takes::nothing) continue;
        if (!result.starts_with(shield))
            bad_input("{} needs a value after it: {}", option.name, option.about);
        const std::string& word = words[given.places.emplace_back(place_in(result))];
        const std::string value = looks_like_option(word) ? word.substr(word.find('=') + 1) : word;
        given.values.push_back(option.may_name_file() ? value : decode_typed(value));
    }
    if (given.values.size() > 1 && !option.many) bad_input("{} is given twice; keep one", option.name);
    return given;
}

SortedWords parsed_by_cli11(std::span<const std::string> words, std::span<const Parameter* const> declared) {
    // A fresh App each time, since one that is reused keeps old values.
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    Strings backwards;
    for (std::size_t place = words.size(); place-- > 0;)
        backwards.push_back(for_cli11(words[place], place, declared));
    for (const Parameter* option : declared) {
        const std::string name(option->name);
        // Declaring an option is the slow part, and a script has many lines.
        if (std::ranges::none_of(backwards, [&](const std::string& word) { return word.starts_with(name); }))
            continue;
        (option->takes == Takes::nothing ? app.add_flag(name) : app.add_option(name)->expected(0, 1))
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
            ->allow_extra_args(option->many && option->takes == Takes::units);
    }
    try {
        app.parse(backwards);
    } catch (const CLI::ParseError& error) {
        bad_input("{}", error.what());
    }
    SortedWords sorted;
    for (const std::string& word : app.remaining()) {
        if (word.starts_with(shield)) {
            sorted.plain.push_back(words[sorted.places.emplace_back(place_in(word))]);
        } else {
            sorted.unknown.push_back(decode_typed(word.substr(0, word.find('='))));
        }
        if (sorted.unknown.empty()) ++sorted.leading;
    }
    for (const CLI::Option* found : app.parse_order()) {
        const Parameter& option = **std::ranges::find(declared, found->get_name(), &Parameter::name);
        if (!sorted.options.has(option))
            sorted.options.given.push_back(checked(option, found->results(), words));
    }
    return sorted;
}

}  // namespace

const Option* Options::find(const Parameter& option) const {
    return find_by(given, option.name, [](const Option& each) { return each.parameter->name; });
}

Strings Options::values(const Parameter& option) const {
    return has(option) ? find(option)->values : Strings{};
}

std::optional<std::string> Options::value(const Parameter& option) const {
    return has(option) ? std::optional(find(option)->values.at(0)) : std::nullopt;
}

Strings Options::spelled() const {
    Strings words;
    for (const auto& [parameter, values, places] : given) {
        if (values.empty()) words.emplace_back(parameter->name);
        for (const std::string& value : values) words.push_back(fmt::format("{}={}", parameter->name, value));
    }
    return words;
}

SortedWords sort_words(const Strings& words, std::span<const Parameter* const> declared) {
    const auto end = std::ranges::find(words, "--");
    const bool any_option = std::any_of(words.begin(), end, looks_like_option);
    SortedWords sorted = any_option ? parsed_by_cli11({words.begin(), end}, declared) : SortedWords{};
    for (auto word = any_option ? end : words.begin(); word != words.end(); ++word) {
        if (word == end) continue;
        sorted.plain.push_back(*word);
        sorted.places.push_back(static_cast<std::size_t>(word - words.begin()));
    }
    if (sorted.unknown.empty()) sorted.leading = sorted.plain.size();
    return sorted;
}

}  // namespace referee
