#pragma once

#include "commands/options.h"
#include "dice/offer.h"
#include "formula/expectation.h"

namespace referee {

// The options that go with any command.
namespace option {
inline const Param<Takes::ruleset> rules{
    {.name = "--rules",
     .letter = "-r",
     .about = "a quick ruling under this ruleset or house file, with no battle"}};
inline const Param<Takes::file> state{
    {.name = "--state", .about = "the battle file, in place of battle.toml"}};
inline const Param<Takes::text> dice{{.name = "--dice",
                                      .letter = "-d",
                                      .about = "the players' dice: 6,2; _ to have one rolled; or ask",
                                      .choices = {"ask"}}};
inline const Param<Takes::text> total{
    {.name = "--total", .about = "the players' dice added up: 7,8, a total for each throw"}};
inline const Param<Takes::text> cards{
    {.name = "--cards", .about = "cards from a real pack, by name or initials; or ask", .choices = {"ask"}}};
inline const Param<Takes::count> seed{{.name = "--seed", .about = "repeatable dice"}};
inline const Param<Takes::nothing> need{
    {.name = "--need", .letter = "-n", .about = "say what to throw and what it needs; change nothing"}};
inline const Param<Takes::file> house{
    {.name = "--house", .about = "lay a house file over the tables", .many = true}};
inline const Param<Takes::nothing> force{{.name = "--force", .about = "overrule the rules"}};
inline const Param<Takes::nothing> json{{.name = "--json", .about = "print one JSON object"}};
inline const Param<Takes::text> get{
    {.name = "--get", .about = "print one value of the result; repeatable", .many = true}};
inline const Param<Takes::text> expect{
    {.name = "--expect",
     .about = "exit 1, changing nothing, unless a test like 'hits>=2' holds",
     .many = true}};
inline const Param<Takes::nothing> help{
    {.name = "--help", .letter = "-h", .about = "help on the program, or on a command"}};
inline const Param<Takes::nothing> version{{.name = "--version", .about = "print the version"}};

inline const std::vector<const Parameter*> all{&rules, &state, &dice, &total, &cards,  &seed, &need,
                                               &house, &force, &json, &get,   &expect, &help, &version};
}  // namespace option

// A line after the first stage of parsing, which reads only the options that go with any command. Those
// choose the battle and its house files, and so the commands that the second stage can find.
struct CommandLine {
    // A script's line may have formulas in its options, whose values then cannot be read until it is played.
    enum class Values : std::uint8_t { read, unread };

    CommandLine() = default;
    CommandLine(Strings line, Values values);

    Strings typed;
    Options options;
    Strings own_options;  // the names of the other options, left for the second stage
    Strings words;  // the plain words before any of `own_options`: the command's name, and perhaps operands
    std::vector<std::size_t> places;  // for each of `words`, its index in `typed`
    Offer offer;
    std::optional<std::uint64_t> seed;
    Strings expectations;

    [[nodiscard]] bool has(const Parameter& option) const { return options.has(option); }
    // Copies from `outer` each option in `which` that this line lacks.
    void inherit(const CommandLine& outer, std::initializer_list<const Parameter*> which);
};

// A line of a script or the shell as words, without a leading "referee", so that it can be pasted from a
// shell.
Strings command_words(std::string_view line);

}  // namespace referee
