#pragma once

#include <array>

#include "battle/record.h"

// The kinds of record that every ruleset has. A scenario file and a battle file both hold these.
namespace referee {

using Unit = Record;

inline UnitId id_of(const Unit& unit) {
    return UnitId(unit.id());
}

// A ruleset's units derive from this, so shared code can read these fields of any unit.
struct UnitKind : Kind {
    UnitKind() : Kind("unit", "units") {}
    Field<Symbol> name = text("name", "what the players call it");
    Field<SideId> side = required(text<SideId>("side", "the side it fights for", FieldType::side));
    Field<bool> away =
        secret(Secrecy::record_while_set, flag("away", "off the table until something brings it on"));
    Field<bool> hidden =
        secret(Secrecy::record_while_set, flag("hidden", "in ambush until it attacks or moves"));
    Field<Symbol> player = text("player", "who plays it");
    Field<Symbol> group = text("group", "any body of units that it belongs to");
    Field<Symbol> brigade = text("brigade", "its brigade");
    Field<Symbol> division = text("division", "its division");
    Field<int> arrives = number("arrives", "the turn that brings it on");
    Field<Value> lasting = list("lasting", "circumstances that stay with it, such as uphill");
    Field<bool> defects = flag("defects", "when one side attacks it, it passes to the other");
    // A casualty taken off the roster. No command can name it, but it stays one of its side's losses.
    Field<bool> removed = flag("removed");
    // It left the battle without being lost, as by merging. Its side counts only the figures that it had
    // lost.
    Field<bool> withdrawn = flag("withdrawn");
    // It was lost in an earlier battle. It is no loss in this one and no list has it, but its id still names
    // it.
    Field<bool> lost_earlier = flag("lost_earlier");
    Field<bool> acted = flag("acted");  // or passed. Each game says for how long that holds
};
inline const UnitKind any_unit;

// The fields that name bodies of units, the largest first.
inline const std::array<Field<Symbol>, 3> group_fields{any_unit.division, any_unit.brigade, any_unit.group};

inline bool is_on_table(const Unit& unit) {
    return !unit[any_unit.away] && !unit[any_unit.removed];
}

// The keys at the top of the file.
struct HeaderKind : Kind {
    HeaderKind() : Kind("battle", "") {}
    Field<Symbol> title = text("title", "the battle's name");
    Field<int> turn = saved(Saved::always, number("turn", "the turn", {1, limits::tally}, 1));
    Field<Phase> phase = choice<Phase>("phase", "the phase");
    Field<Symbol> seed = text("seed");
    Field<std::int64_t> draws = number<std::int64_t>("draws", {}, {0, INT64_MAX / 2});
    Field<Symbol> briefing = text("briefing", "what every player may read");
    Field<Symbol> umpire = secret(Secrecy::value, text("umpire", "what only the umpire may read"));
    // The sides whose players throw their own dice, and draw their own cards.
    Field<Value> players_dice = list("players_dice", {});
    Field<Value> players_cards = list("players_cards", {});
};
inline const HeaderKind header_kind;

struct SideKind : Kind {
    SideKind() : Kind("side", "") {}
    Field<Symbol> name = text("name", "what the players call it");
    Field<Symbol> briefing = secret(Secrecy::value, text("briefing", "what only this side may read"));
    Field<Symbol> points = text("points", "a formula for its victory points");
};
inline const SideKind side_kind;

struct EventKind : Kind {
    EventKind() : Kind("event", "") {}
    Field<Symbol> about = text("about", "when to roll it");
    // Every event has its dice or its lines, so no side's view has one. `rules` shows it, unless it is
    // secret.
    Field<Symbol> dice = secret(Secrecy::record_while_set, text("throw", "the dice"));
    Field<Symbol> happens = text("happens", "the band of rolls on which it happens");
    Field<Value> bands = list("bands", "what to read out, each after its band");
    Field<Value> then = list("then", "more throws if it happens, each before what it measures");
    Field<Value> when = list("when", "tests on status keys that must hold first");
    Field<Value> otherwise =
        list("otherwise", "why it is refused when they do not: one text, or one for each");
    Field<SideId> gunfire = text<SideId>("gunfire", "the side that fires, if it is a shot at its unit");
    Field<Value> lines =
        secret(Secrecy::record_while_set, list("do", "lines of a script, played when it happens"));
    Field<bool> each_turn = flag("each_turn", "it is owed in every turn that its when holds");
    Field<bool> once_a_turn = flag("once_a_turn", "it is rolled at most once a turn");
    Field<bool> is_secret = flag("secret", "only the umpire may look it up");
    Field<Phase> phase = text<Phase>("phase", "the phase in which the guide mentions it");
    Field<int> taken_on = number("taken_on");  // for either of those, the last turn it was played or skipped
};
inline const EventKind event_kind;

using Trigger = Id<struct TriggerTag>;
inline const Trigger at_start{"start"};
inline const Trigger at_gunfire{"gunfire"};

struct TimerKind : Kind {
    TimerKind() : Kind("timer", "timers") {}
    Field<Symbol> about = text("about", "what to read out when it is due");
    Field<Trigger> starts = choice<Trigger>("starts", "what starts it", {at_start, at_gunfire});
    Field<Symbol> after = required(text("after", "turns to wait: a number or dice"));
    Field<Value> units = secret(Secrecy::value, list("units", "the units that it brings on"));
    Field<int> due = number("due", "the turn it is due; 0 until it starts");
    Field<bool> done = secret(Secrecy::record_until_set, flag("done", "whether it has been played"));
    Field<int> started_on = number("started_on");
};
inline const TimerKind timer_kind;

struct CounterKind : Kind {
    CounterKind() : Kind("counter", "counters") {}
    static constexpr Bounds range = any_tally;
    Field<Symbol> about = text("about", "what it counts");
    Field<double> value = amount("value", "where it stands", range);
    Field<double> least = amount("least", "it never goes below this", range, -limits::tally);
    Field<double> most = amount("most", "it never goes above this", range, limits::tally);
    Field<double> rise = amount("rise", "the most it may rise at once", {0, limits::tally}, limits::tally);
    Field<double> fall = amount("fall", "the most it may fall at once", {0, limits::tally}, limits::tally);
    Field<bool> once_a_turn = flag("once_a_turn", "it changes at most once a turn");
    Field<Symbol> announce = text("announce", "read out before each change, with {value} filled in");
    Field<SideId> side = secret(Secrecy::record_while_set,
                                text<SideId>("side", "the only side that may see it", FieldType::side));
    Field<bool> is_secret = secret(Secrecy::record_while_set, flag("secret", "only the umpire may see it"));
    Field<int> changed_on = number("changed_on");
    // These are rules and not state, so status leaves them out. The first three are as for an event.
    Field<Phase> phase = text<Phase>("phase", {});
    Field<Value> when = list("when", {});
    Field<Value> otherwise = list("otherwise", {});
    Field<bool> carry = flag("carry");  // it keeps its value in the next battle
    Field<bool> quiet = flag("quiet");  // bookkeeping, which stays off the roster and the screen
};
inline const CounterKind counter_kind;

struct VictoryKind : Kind {
    VictoryKind() : Kind("victory", "") {}
    Field<SideId> side = required(text<SideId>("side", "who wins, or draw", FieldType::side));
    Field<Symbol> about = text("about", "the condition in words");
    Field<Value> when = required(list("when", "tests on status keys that must all hold"));
    Field<int> won_on = number("won_on");  // the turn at whose end it settled the battle
};
inline const VictoryKind victory_kind;

// Places and plans are for the commander. Only the umpire sees them.
struct PlaceKind : Kind {
    PlaceKind() : Kind("place", "") {}
    Field<Value> at =
        required(secret(Secrecy::record_while_set, list("at", "where it is, as [x, y] in inches")));
    Field<double> size = amount("size", "its radius", {0, limits::number}, 3);
    Field<Symbol> cover = text("cover", "the word that is set on a unit in it");
    Field<bool> rough = flag("rough", "it is rough ground");
    Field<Value> taken = list("taken", "lines of a script, played when a side comes to hold it alone");
};
inline const PlaceKind place_kind;

struct PlanKind : Kind {
    PlanKind() : Kind("plan", "") {}
    Field<Value> units =
        required(secret(Secrecy::record_while_set, list("units", "the units that it is for")));
    Field<Value> from = list("from", "where they start or enter: a place, or [x, y]");
    Field<Value> to = list("to", "what they make for: a place, [x, y] or an enemy");
    Field<Symbol> tactics = text("tactics", "a row of commander.tactics");
    Field<Value> spare = list("spare", "enemies that they never attack");
    Field<Symbol> calls = text("calls", "the off-board support that they ask for");
    Field<int> ambush = number("ambush", "they start hidden, and open fire by this turn");
};
inline const PlanKind plan_kind;

// A command that `owe` has put on the list of things to do. Its id is a number.
struct DebtKind : Kind {
    DebtKind() : Kind("owed", "") {}
    Field<Value> words = list("command", {});
    Field<Symbol> name = text("name");          // of the command
    Field<UnitId> unit = text<UnitId>("unit");  // that is to take it, if any
    Field<Symbol> why = text("why");
};
inline const DebtKind debt_kind;

// A table value of the user's own. Its id is the table key.
struct HouseKind : Kind {
    HouseKind() : Kind("house", "") {}
    Field<Value> value = required(any("value", "the user's value"));
};
inline const HouseKind house_kind;

}  // namespace referee
