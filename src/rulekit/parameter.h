#pragma once

#include <string_view>
#include <vector>

#include "rulekit/vocabulary.h"

namespace referee {

class Rules;

// What an operand or option takes.
enum class Takes : std::uint8_t {
    nothing,     // a flag
    units,       // a unit, group, run or side, each with its items
    unit_names,  // left as typed, since the units may have been removed
    range,       // a distance or a range band's name
    distance,
    count,
    number,  // which may have a sign and a fraction
    entry,   // a number in the log, with or without its #
    choice,  // one of `choices`
    side,
    record,  // the id of a record of `kinds`, or one of `choices`
    items,   // fields and circumstances, one to each shell word
    text,
    prose,  // text that the shell takes as it stands, and that is asked for if it is left out
    dice,   // a dice expression
    file,
    scenario,  // a file, or a shipped scenario's name
    ruleset,
    table_key,
    command,  // another command, to the end of the line
};

struct Parameter {
    std::string_view name{};    // "firer", or "--hits"
    std::string_view letter{};  // "-d"
    Takes takes = Takes::nothing;
    std::string_view about{};  // an option's help, or what an error calls a number
    Role role = Role::unit;
    bool optional = false;
    bool many = false;        // an operand takes all that later ones do not need; an option may be repeated
    bool attacked = false;    // the unit must be on the table
    bool together = false;    // its units act as one, and not in turn
    bool anywhere = false;    // a lone unit may be off the table
    bool adjusts = false;     // its items may move a number up or down
    bool in_company = false;  // needs at least two units
    bool needed = false;      // an option that must be given
    bool verbatim = false;    // in a script, braces in it are text
    bool viewer = false;      // names are looked up in what this side may see
    std::vector<Circumstance> words{};          // circumstances that have no table row
    std::vector<Circumstance> counted_words{};  // circumstances that have no table row and take =N
    Strings choices{};
    Strings (*table_choices)(const Rules&) = nullptr;  // choices that the tables list
    std::vector<const Kind*> kinds{};
    Bounds bounds{0, limits::dice};

    // The names that may stand for a range: a house file's own, or else the game's.
    [[nodiscard]] Strings bands(const Vocabulary& vocabulary) const {
        return choices.empty() ? each(vocabulary.bands(), &Symbol::str) : choices;
    }
    // Such an argument keeps its bytes as typed, since a file's name need not be UTF-8.
    [[nodiscard]] bool may_name_file() const {
        return takes == Takes::file || takes == Takes::scenario || takes == Takes::ruleset;
    }
    [[nodiscard]] bool is_option() const { return name.starts_with("--"); }
};

// A parameter as a typed handle. A command's row lists it, and the command reads its argument with it, so a
// misspelt name or a wrong type does not compile.
template <Takes What>
struct Param : Parameter {
    explicit Param(Parameter parameter) : Parameter(std::move(parameter)) { takes = What; }
};
using Units = Param<Takes::units>;

// The operands that most rulings have, by the manual's names for them.
namespace operand {
inline const Units unit{{.name = "unit"}};
inline const Units firer{{.name = "firer", .role = Role::attacker}};
inline const Units target{{.name = "target", .role = Role::defender, .attacked = true}};
inline const Units attacker{{.name = "attacker", .role = Role::attacker}};
inline const Units defender{{.name = "defender", .role = Role::defender, .attacked = true}};
inline const Param<Takes::range> range{{.name = "range"}};
}  // namespace operand

// Modified copies of an operand, for one command's row. The original handle still reads the argument.
Parameter maybe(Parameter operand);
Parameter several(Parameter operand);
Parameter attacked(Parameter operand);
Parameter anywhere(Parameter operand);
Parameter in_role(Role role, Parameter operand);
Parameter with_words(Parameter operand, std::vector<Circumstance> words,
                     std::vector<Circumstance> counted = {});

}  // namespace referee
