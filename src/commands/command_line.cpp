#include "commands/command_line.h"

#include "formula/test.h"
#include "text/encoding.h"
#include "text/words.h"

namespace referee {

CommandLine::CommandLine(Strings line, Values values) : typed(std::move(line)) {
    SortedWords sorted = sort_words(typed, option::all);
    options = std::move(sorted.options);
    own_options = std::move(sorted.unknown);
    words = std::move(sorted.plain);
    words.resize(sorted.leading);
    places = std::move(sorted.places);
    places.resize(sorted.leading);
    if (!words.empty()) words.front() = decode_typed(words.front());
    if (values == Values::unread) return;
    if (const auto list = options.value(option::dice)) offer.dice = Typed::parse(*list);
    if (const auto list = options.value(option::total)) {
        if (offer.dice.given) bad_input("--total does not go with --dice; keep one");
        offer.dice = Typed::parse(*list);
        offer.totals = true;
    }
    if (const auto list = options.value(option::cards)) offer.cards = Typed::parse(*list);
    if (const auto number = options.value(option::seed)) seed = parse_seed(*number);
    expectations = options.values(option::expect);
    std::ranges::for_each(expectations, check_test_shape);
}

void CommandLine::inherit(const CommandLine& outer, std::initializer_list<const Parameter*> which) {
    for (const Option& given : outer.options.given) {
        if (contains(which, given.parameter) && !has(*given.parameter)) options.given.push_back(given);
    }
}

Strings command_words(std::string_view line) {
    Strings words = split_words(line);
    if (!words.empty() && words.front() == "referee") words.erase(words.begin());
    return words;
}

}  // namespace referee
