#pragma once

#include <memory>

#include "battle/battle.h"
#include "rulekit/action.h"
#include "rulekit/own_tables.h"
#include "rulekit/rule_step.h"

namespace referee {

class Modifiers;
class Game;

// A unit being made or altered, for its ruleset to complete.
struct Draft {
    Unit unit;
    std::span<const Assignment> stated{};
    const Unit* before = nullptr;  // null for a new unit

    template <class T>
    T operator[](Field<T> field) const {
        return unit[field];
    }
    [[nodiscard]] bool given(Slot slot) const { return find_by(stated, slot, &Assignment::slot) != nullptr; }
    template <class T>
    [[nodiscard]] bool given(Field<T> field) const {
        return given(field.slot);
    }
    // Whether the unit is new and the field was not given, so that it needs its default.
    template <class T>
    [[nodiscard]] bool lacks(Field<T> field) const {
        return before == nullptr && !given(field);
    }
    template <class T>
    [[nodiscard]] bool changed(Field<T> field) const {
        return before != nullptr && (*before)[field] != unit[field];
    }
};

// For games that count figures: sets `state` to `destroyed` if the unit has none, and back to `sound` if it
// regains some. Fails if the state that was given contradicts the figures.
template <class State>
void settle_destroyed(Draft& draft, Field<int> figures, Field<State> state, State destroyed, State sound) {
    const State stated = draft[state];
    if (draft[figures] == 0) draft.unit.put(state, destroyed);
    if (draft[figures] > 0 && stated == destroyed) draft.unit.put(state, sound);
    if (draft.given(state) && draft[state] != stated)
        bad_input("a unit of {} cannot be {}; give figures= as well", counted(draft[figures], "figure"),
                  stated);
}

enum class Presence : std::uint8_t { fighting, broken, out };

// A unit in terms that every ruleset shares.
struct Condition {
    Presence presence = Presence::fighting;
    int figures = 0;
    int full = 0;        // figures at the start
    int hurt = 0;        // of `figures`, those that are wounded or part-way to being lost
    bool counts = true;  // whether side totals include the unit; false for a general
};

struct Description {
    Strings what;     // militia, horse
    Strings arms;     // small-arms
    Strings how;      // how it stands: damaged, hard cover
    Strings brief{};  // as much of that as a crowded screen needs

    void note(std::string words) {
        brief.push_back(words);
        how.push_back(std::move(words));
    }
    // An empty `short_form` leaves it off a crowded screen.
    void note(std::string words, std::string short_form) {
        how.push_back(std::move(words));
        if (!short_form.empty()) brief.push_back(std::move(short_form));
    }

    [[nodiscard]] std::string what_and_arms() const {
        Strings both = what;
        both.insert(both.end(), arms.begin(), arms.end());
        return join(both, ", ");
    }
};

// Something that a ruling, mission or timer has made owed.
struct Owed {
    Action action;
    std::string why;
    const Record* of = nullptr;
    void (*let_go)(Battle&, const Record& of) = nullptr;  // cancels the item, for `skip`
    int turn = 0;                                         // set for an item that is owed afresh in each turn
    bool lapses_with_phase = false;

    friend bool operator==(const Owed& a, const Owed& b) {
        return a.action == b.action && a.why == b.why && a.turn == b.turn;
    }
};

// What a phase calls for apart from its units' own actions, such as turning a card.
struct Business {
    const Command* command = nullptr;
    bool is_due = false;
    bool has_begun = false;
    SideId acting{};     // the only side that may act now, if there is one
    std::string news{};  // "A red card"
};

struct DerivedField {
    Symbol name;
    int (*of)(const Party&);
    std::string_view chart{};  // the rulings whose circumstances it depends on
};

// A ruleset with its tables read: everything that shared code needs to ask of a game.
class Rules {
public:
    virtual ~Rules() = default;

    [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }
    [[nodiscard]] const std::vector<Symbol>& phases() const { return phases_(); }
    // As `phases`, but not logged as a use of the table value.
    [[nodiscard]] const std::vector<Symbol>& phase_names() const { return phases_.peek(); }

    // Fills in defaults and what follows from the fields given. Fails if they contradict each other.
    virtual void settle(Draft& draft) const = 0;
    // Throws a FieldError if the unit does not fit the rest of the roster.
    virtual void check(const Battle& /*battle*/, const Unit& /*unit*/) const {}
    [[nodiscard]] virtual Condition condition(const Unit& unit) const = 0;
    // `describe_built_in`, plus the fields that a house file adds.
    [[nodiscard]] Description describe(const Unit& unit) const;
    // The highest value that a numeric field of this unit can reach in play.
    [[nodiscard]] virtual std::int64_t most(const Unit& unit, Slot slot) const = 0;
    // Throws a FieldError if a scenario or an edit may not link the unit to others as it does. Unlike
    // `check`, this does not stop a battle from opening.
    virtual void check_new_links(const Battle& /*battle*/, const Unit& /*unit*/) const {}
    // Fails if a cell in a spreadsheet's row is valid, but surely not what its author meant.
    virtual void check_listed(const Tree& /*row*/, const Tree& /*cell*/) const {}
    [[nodiscard]] virtual bool is_armed(const Unit& unit) const = 0;
    // Whether it is one gun or vehicle, so that a number before its name does not count its figures.
    [[nodiscard]] virtual bool is_one_piece(const Unit& /*unit*/) const { return false; }
    // Whether it is a vehicle with no weapon.
    [[nodiscard]] virtual bool is_transport(const Unit& /*unit*/) const { return false; }
    // The modifiers of the built-in rulings that have this `chart`, or null.
    [[nodiscard]] virtual const Modifiers* modifiers_of(std::string_view /*chart*/) const { return nullptr; }
    // The numbers that formulas may read as fields of a unit, though it does not keep them.
    [[nodiscard]] virtual std::span<const DerivedField> derived_fields() const { return {}; }
    // A range with its band filled in, for this firer's weapon. With no range, the one that the firer
    // remembers, if any.
    [[nodiscard]] virtual Range banded(const Context& /*context*/, const Unit& /*firer*/,
                                       std::optional<Range> range) const {
        return range.value_or(Range{});
    }
    // What follows from a move, whichever ruling measured it.
    virtual void has_moved(Context& context, const Party& mover) const = 0;
    // The vehicle that a unit is aboard, if any.
    [[nodiscard]] virtual UnitId carrier(const Unit& /*unit*/) const { return {}; }
    // Where actions are simultaneous, takes this turn's losses back off a copy of the unit.
    virtual void as_it_acts(Unit& /*copy*/) const {}
    // The unit under which the roster lists this one.
    [[nodiscard]] virtual UnitId commander(const Unit& /*unit*/) const { return {}; }
    // Lines for status about the ruleset's own records.
    [[nodiscard]] virtual Strings notices(const Battle& /*battle*/) const { return {}; }
    [[nodiscard]] virtual std::vector<Owed> owed(const Game& game, const Battle& battle) const = 0;

    // Whether a unit that has neither acted nor passed has something to do now.
    [[nodiscard]] virtual bool has_to_act(const Battle& battle, const Unit& unit) const = 0;
    [[nodiscard]] bool is_waiting(const Battle& battle, const Unit& unit) const {
        return is_on_table(unit) && !unit[any_unit.acted] && has_to_act(battle, unit);
    }

    // Resets a unit for the next day of a campaign: its present figures become its full strength, and
    // temporary states are cleared.
    virtual void rest(Unit& unit) const = 0;

    // Applies the effects on other units of a change to one unit's field, whichever command made it.
    virtual void knock_on(Context& /*context*/, const Unit& /*unit*/, Slot /*changed*/) const {}

    [[nodiscard]] virtual Business business(const Game& /*game*/, const Battle& /*battle*/) const {
        return {};
    }
    // Whether `next` may pass over a phase.
    [[nodiscard]] virtual bool idle(const Game& /*game*/, const Battle& /*battle*/, Phase /*phase*/) const {
        return false;
    }
    virtual void begin_phase(Context& /*context*/) const {}
    virtual void end_turn(Context& context) const = 0;

protected:
    Rules(const Kind& unit_kind, const Section& tables)
        : vocabulary_(read_own_fields(tables[own_fields_key], unit_kind)),
          phases_(tables["turn"]["phases"].words()) {}

    [[nodiscard]] virtual Description describe_built_in(const Unit& unit) const = 0;

    Vocabulary vocabulary_;

private:
    friend class Game;
    Cell<std::vector<Symbol>> phases_;
};

// Something that a house file assumes the battle has, such as a side that a formula names.
struct Assumption {
    Place place;
    std::function<void(const Game&, const Battle&)> check;

    // Adds a problem if the assumption is false of this battle.
    void try_on(const Game& game, const Battle& battle, Problems& problems) const {
        problems.attempt(place, [&] { check(game, battle); });
    }
};

// A game's commands, as a house file leaves them.
struct Rulebook {
    std::vector<Command> commands{};
    std::shared_ptr<const Additions> to_end_of_turn{};
    std::shared_ptr<const Additions> to_rest{};  // taken for the survivors, between two battles
    std::vector<StepChange> changes{};
    std::vector<Record> counters{};
    std::vector<Assumption> assumptions{};
    std::vector<Action> lines{};  // `BoundLine::outline` of each line that a clause may play
};

// A game that the program knows. Its tables are tables/NAME.toml.
struct Ruleset {
    std::string_view name{};
    std::string_view title{};
    std::vector<const Kind*> kinds{};  // the ruleset's kinds of record, with the unit kind first
    std::vector<Command> commands{};   // the built-in commands, before any house file
    std::unique_ptr<Rules> (*read)(const Section& tables) = nullptr;
    // Reads a house file's rulings and counters. The registry supplies it, since this folder cannot use
    // commands/.
    Rulebook (*read_rulebook)(const Game& game, Vocabulary& vocabulary, const Section& tables) = nullptr;
    bool is_blank = false;  // has no rules of its own, and is the base for a game in a house file
};

template <std::derived_from<Rules> Own>
std::unique_ptr<Rules> read_rules(const Section& tables) {
    return std::make_unique<Own>(tables);
}

using Rulesets = std::span<const Ruleset* const>;

// Looks a ruleset up by its typed name.
const Ruleset& ruleset_named(Rulesets rulesets, std::string_view typed, Match how = Match::prefix);

}  // namespace referee
