#pragma once

#include <functional>

#include "formula/names.h"
#include "rulekit/objection.h"
#include "rulekit/parameter.h"

namespace referee {

class Additions;
class Context;
class Job;
class Tabletop;
struct Reply;
struct Action;
struct RuleStep;

// Groups commands in help, and finds what to use where a ruleset lacks one.
enum class Topic : std::uint8_t {
    shooting,
    close_combat,
    morale,
    movement,
    command,
    own,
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

// The deepest place in which a command may be used.
enum class Scope : std::uint8_t { alone, script, simulation, ruling };

// The three ways in which a command is carried out. Most are rules, which see only the battle.
using Rule = std::function<void(Context&)>;
// Finds the action that the command stands for, as `do` does. It is a struct so that Action may be
// incomplete.
struct Shorthand {
    Attempt<Action> (*meaning)(const Tabletop&, const Action&);
};
// For a command that needs files, the history or its own page. Only session/ and cli/ can define one.
using Answer = std::function<Reply(Job&, const Action&)>;

// A key of a ruling's result, as a house file's formulas may use it.
struct ResultKey {
    ResultKey(const char* number) : name(number), type(a_count) {}
    ResultKey(std::string_view its_name, Type its_type) : name(its_name), type(std::move(its_type)) {}
    // If `words` is empty, the possible words depend on the tables.
    static ResultKey word(std::string_view name, std::vector<Symbol> words = {}) {
        return {name, {Type::Is::word, std::move(words)}};
    }
    static ResultKey flag(std::string_view name) { return {name, a_test}; }

    std::string_view name;
    Type type;
};

inline constexpr std::string_view inches_key = "inches";

// The kind of attack that a ruling's first unit operand makes on its second.
enum class Attack : std::uint8_t { none, fire, melee };

// Something that a unit may do only so often, such as one volley a turn.
struct Allowance {
    Slot (*used)();  // the unit's field that records it: a flag, or a count
    // The untimely bars on a unit that has no allowance left.
    Bars (*overdrawn)(const Context&, const Party&);
    std::string_view advice = "if the turn is over, undo and type end-turn";
};

// One row of the command table, which drives argv, scripts, the shell, --help and completion. Whatever shared
// code needs to know of a command is a property here, and never a test of its name.
struct Command {
    // "fire", "artillery land", or "fire --reactive" for the form that a flag selects.
    std::string_view name{};
    std::string_view summary{};
    std::string_view example{};
    Topic topic = Topic::reference;
    Effect effect = Effect::ruling;
    Scope scope = Scope::ruling;
    std::vector<Parameter> parameters{};
    std::string_view chart{};     // the section of the tables with the command's rule and modifiers
    std::vector<Phase> phases{};  // the phases that the command belongs to; empty for any
    Attack attack = Attack::none;
    const Allowance* allowance = nullptr;  // what each unit that acts uses up
    // The bars on each of its first two operands, and the words that lift one. A house file's ruling that
    // replaces this one keeps them, and `objects` too.
    std::array<Bars (*)(const Party&), 2> bars{};
    std::vector<Circumstance> excuses{};
    // Raises the objections to one act that are this ruling's own, such as a range that is too long.
    void (*objects)(Context&, const Cast&) = nullptr;
    std::vector<const RuleStep*> steps{};  // that a house file may change, in the order that they are taken
    // Of a house file's move: throws for its inches, as part of another ruling such as a charge.
    std::function<double(const Party& mover, Chance&)> throws_inches{};
    std::vector<ResultKey> gives{};  // the result keys of each unit that acts
    std::string_view odds{};   // the result keys that matter most, space-separated; the first is charted
    std::string_view aside{};  // result keys that report state, such as cards left; amend ignores them
    // Whether one unit's outcome may depend on an earlier unit's. If so, odds run the whole command.
    bool (*in_turn)(const Battle&, const Action&) = nullptr;
    bool bare_only_looks = false;  // read-only, with no log entry, when its optional operand is left out
    bool may_be_idle = false;      // makes no log entry if it changes nothing
    bool sets_up = false;          // if used before any play, the report counts it as setup
    // False for bookkeeping, which the report shows only where it changes a side's strength.
    bool in_report = true;
    bool takes_dice = false;  // whether an Answer accepts --dice, --total and --cards, as every Rule does
    bool takes_need = false;  // whether an Answer accepts --need
    bool is_secret = false;   // other sides do not hear what its line says
    bool simultaneous =
        false;  // its units act as they were before this turn's losses, where a game has that rule
    bool adds_units = false;
    bool guides = false;       // its reply ends with the turn's guide
    bool offers_owed = false;  // on a terminal, it first offers to play what is owed
    bool everyday = false;     // a shared command that the help for a battle lists
    bool gives_way = false;    // a house file's ruling may have its name, and then takes its place
    bool users_own = false;
    std::string_view counts_as{};  // the kind of ruling that a house file says its own is
    bool leads_on = false;  // it may play a script (a house file's `do`, or an event's), with dice of its own
    std::shared_ptr<const Additions> additions{};
    std::variant<Rule, Shorthand, Answer> run{};

    template <class How>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<How>(run);
    }
    [[nodiscard]] bool changes_battle() const { return effect == Effect::ruling || effect == Effect::edit; }
    // Whether it is a unit's move, and not merely about movement.
    [[nodiscard]] bool moves() const {
        return topic == Topic::movement && find_by(gives, inches_key, &ResultKey::name) != nullptr;
    }
    // The first parameter that takes `what`, or null.
    [[nodiscard]] const Parameter* taking(Takes what) const {
        return find_by(parameters, what, &Parameter::takes);
    }
    // The operand that names the units which take the ruling; null if there is none.
    [[nodiscard]] const Parameter* actors() const;
    [[nodiscard]] std::string_view first_word() const { return name.substr(0, name.find(' ')); }
    // Its name without the flag that selects it, as the JSON gives it.
    [[nodiscard]] std::string_view plain_name() const { return name.substr(0, name.find(" --")); }
    // "fire FIRER TARGET RANGE"
    [[nodiscard]] std::string synopsis() const;
    void check_usable_in(Scope place) const;
};

// A command's file offers its rows through a function of this type.
using CommandRows = std::vector<Command>();
std::vector<Command> gather(std::initializer_list<CommandRows*> files);

}  // namespace referee
