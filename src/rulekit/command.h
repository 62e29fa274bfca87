#pragma once

#include <string_view>
#include <vector>

#include "rulekit/vocabulary.h"

namespace referee {

class Context;
class Rules;

// What an operand or option takes.
enum class Takes : std::uint8_t {
    nothing,  // a flag
    units,    // a unit, group, run or side, each with its items
    range,    // a distance or a range band's name
    distance,
    count,
    choice,  // one of `choices`
    side,
    record,  // the id of a record of `kinds`, or one of `choices`
    items,   // fields and words, one an argument
    text,
    file,
    table_key,
    command,  // another command, to the end of the line
};

struct Parameter {
    std::string_view name{};  // "firer", or "--hits"
    Takes takes = Takes::nothing;
    std::string_view about{};  // for an option
    Role role = Role::unit;
    bool optional = false;
    bool many = false;                          // takes every argument that later operands do not need
    std::vector<Circumstance> words{};          // circumstances that have no table row
    std::vector<Circumstance> counted_words{};  // the same, taking =N
    Strings choices{};
    Strings (*table_choices)(const Rules&) = nullptr;  // choices that the tables list
    std::vector<const Kind*> kinds{};
    Bounds bounds{0, limits::dice};

    [[nodiscard]] bool is_option() const { return name.starts_with("--"); }
};

// Groups commands in help, and finds what to use where a ruleset lacks one.
enum class Topic : std::uint8_t {
    shooting,
    close_combat,
    morale,
    movement,
    command,
    roster,
    turn,
    history,
    analysis,
    reference
};

enum class Effect : std::uint8_t {
    ruling,  // also works quickly and under odds
    edit,    // changes the battle
    query,   // reads the battle
    lookup,  // changes nothing, and also works quickly
};

// One row of the command table, which drives argv, scripts, the shell, --help and completion.
struct Command {
    // "fire", "artillery land", or "fire --reactive" for the form that a flag selects.
    std::string_view name{};
    std::string_view summary{};
    std::string_view example{};
    Topic topic = Topic::reference;
    Effect effect = Effect::ruling;
    std::vector<Parameter> parameters{};
    std::string_view chart{};     // the section of the tables that has its rule and its modifiers
    std::vector<Phase> phases{};  // those it belongs to, if it matters
    std::string_view odds{};  // the result keys that matter most, with spaces between; the first is charted
    bool in_turn = false;     // the first operand's units act one after another, each on what the last left
    bool bare_only_looks = false;  // without its optional operand it changes nothing, and makes no entry
    void (*run)(Context&) = nullptr;

    [[nodiscard]] bool changes_battle() const { return effect == Effect::ruling || effect == Effect::edit; }
    // "fire FIRER TARGET RANGE"
    [[nodiscard]] std::string synopsis() const;
};

// A ruling's file offers its rows through a function of this type.
using CommandRows = std::vector<Command>();
std::vector<Command> gather(std::initializer_list<CommandRows*> files);

}  // namespace referee
