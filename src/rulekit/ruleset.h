#pragma once

#include <memory>

#include "battle/battle.h"
#include "rulekit/action.h"
#include "rulekit/own_tables.h"

namespace referee {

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
    // Whether the field is waiting for its default.
    template <class T>
    [[nodiscard]] bool lacks(Field<T> field) const {
        return before == nullptr && !given(field);
    }
    template <class T>
    [[nodiscard]] bool changed(Field<T> field) const {
        return before != nullptr && (*before)[field] != unit[field];
    }
};

// For games that count figures: a unit is `destroyed` just when it has none, and `sound` if it gets some
// back. Fails if the state that was given says otherwise.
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
    bool counts = true;  // in totals, as a general does not
};

struct Description {
    Strings what;  // militia, horse
    Strings arms;  // small-arms
    Strings how;   // how it stands: damaged, hard cover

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
    void (*let_go)(Battle&, const Record& of) = nullptr;  // so that it is no longer owed
    int turn = 0;                                         // for one that is owed afresh in each turn
    bool lapses_with_phase = false;

    friend bool operator==(const Owed& a, const Owed& b) {
        return a.action == b.action && a.why == b.why && a.turn == b.turn;
    }
};

// A ruleset with its tables read: everything that shared code needs to ask of a game.
class Rules {
public:
    virtual ~Rules() = default;

    [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }
    [[nodiscard]] const std::vector<Symbol>& phases() const { return phases_(); }
    // The same, where they decide nothing.
    [[nodiscard]] const std::vector<Symbol>& phase_names() const { return phases_.peek(); }

    // Fills in defaults and what follows from the fields given. Fails if they contradict each other.
    virtual void settle(Draft& draft) const = 0;
    // Throws a FieldError if the unit does not fit the rest of the roster.
    virtual void check(const Battle& /*battle*/, const Unit& /*unit*/) const {}
    [[nodiscard]] virtual Condition condition(const Unit& unit) const = 0;
    // With the user's fields too.
    [[nodiscard]] Description describe(const Unit& unit) const;
    // The highest that play can bring a unit's number to.
    [[nodiscard]] virtual std::int64_t most(const Unit& unit, Slot slot) const = 0;
    // Throws a FieldError if a scenario or an edit may not link the unit to others as it does. Unlike
    // `check`, this does not stop a battle from opening.
    virtual void check_new_links(const Battle& /*battle*/, const Unit& /*unit*/) const {}
    [[nodiscard]] virtual bool is_armed(const Unit& unit) const = 0;
    // The vehicle that a unit is aboard, if any.
    [[nodiscard]] virtual UnitId carrier(const Unit& /*unit*/) const { return {}; }
    // Makes a copy of a unit what it acts as, where actions are simultaneous.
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

    // Makes a unit what it will be on the next day of a campaign: at its present strength, with no
    // losses counted and nothing that passes.
    virtual void rest(Unit& unit) const = 0;

    // Does to other units what follows from a change to one unit's field, whichever command made it.
    virtual void knock_on(Context& /*context*/, const Unit& /*unit*/, Slot /*changed*/) const {}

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

// Something that a house file takes a battle to have, such as a side that a formula names.
struct Assumption {
    Place place;
    std::function<void(const Game&, const Battle&)> check;

    // Adds a problem if the battle lacks it.
    void try_on(const Game& game, const Battle& battle, Problems& problems) const {
        problems.attempt(place, [&] { check(game, battle); });
    }
};

// A game's commands, as a house file leaves them.
struct Rulebook {
    std::vector<Command> commands{};
    std::shared_ptr<const Additions> to_end_of_turn{};
    std::vector<Assumption> assumptions{};
    std::vector<Action> lines{};  // the outline of each line that its clauses may play
};

// A game that the program knows. Its tables are tables/NAME.toml.
struct Ruleset {
    std::string_view name{};
    std::string_view title{};
    std::vector<const Kind*> kinds{};  // of its own records, with its units first
    std::vector<Command> commands{};   // those that it has under any tables
    std::unique_ptr<Rules> (*read)(const Section& tables) = nullptr;
    // Reads a house file's rulings. The registry supplies it, since this folder cannot use commands/.
    Rulebook (*read_rulebook)(const Game& game, Vocabulary& vocabulary, const Section& rulings) = nullptr;
    bool is_blank = false;  // no game in itself, but what a house file makes one of
};

template <std::derived_from<Rules> Own>
std::unique_ptr<Rules> read_rules(const Section& tables) {
    return std::make_unique<Own>(tables);
}

using Rulesets = std::span<const Ruleset* const>;

// By its name as a person typed it.
const Ruleset& ruleset_named(Rulesets rulesets, std::string_view typed, Match how = Match::prefix);

}  // namespace referee
