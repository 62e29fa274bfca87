#include "commands/turn.h"

#include "commands/owed.h"
#include "rulekit/acting.h"
#include "rulekit/debts.h"
#include "rulekit/passengers.h"
#include "scenario/victory.h"

namespace referee {
namespace {

void bring_on_arrivals(Context& c) {
    std::vector<const Unit*> due;
    for (const Unit& unit : c.battle().units()) {
        if (unit[any_unit.arrives] == c.battle().turn() && unit[any_unit.away] && !unit[any_unit.removed])
            due.push_back(&unit);
    }
    const std::vector<UnitId> ids = bring_on(c, due);
    if (!ids.empty() && c.aloud) c.aloud.say("Arriving: put {} on the table.", in_words(as_runs(ids), "and"));
    c.follow_changes();
}

// A simulation has no referee to remind, so it plays the owed items that would otherwise lapse.
void play_before_it_lapses(Context& c, bool turn_ends) {
    if (c.simulation() != nullptr && !c.is_nested())
        play_owed(c, [&](const Owed& item) { return turn_ends || item.lapses_with_phase; });
}

// Resets one-turn house fields. Runs after the end-turn clauses, which read them; values they set are kept.
void reset_own_fields(Battle& battle, Battle::Mark clauses_began) {
    const Changes set_by_them = condensed(battle.changes_since(clauses_began));
    const std::vector<FieldSpec>& fields = battle.unit_kind().fields();
    for (Slot slot = battle.unit_kind().built_in().fields().size(); slot < fields.size(); ++slot) {
        if (!fields[slot].lasts_a_turn) continue;
        for (const Unit& unit : battle.units()) {
            const auto sets_it = [&](const Change& change) {
                return change.kind == &unit.kind() && change.id == unit.id() && change.slot == slot;
            };
            if (std::ranges::none_of(set_by_them, sets_it)) battle.set(unit, slot, fields[slot].usual);
        }
    }
}

}  // namespace

void end_phase(Context& c) {
    play_before_it_lapses(c, false);
}

void begin_phase(Context& c, Symbol phase) {
    c.battle().set(c.battle().header(), header_kind.phase, Phase(phase));
    c.game().rules().begin_phase(c);
}

void finish_turn(Context& c) {
    play_before_it_lapses(c, true);
    Battle& battle = c.battle();
    const Additions* additions = c.game().rulebook().to_end_of_turn.get();
    const auto standing = [&] {
        std::vector<Party> parties;
        for (const Unit& unit : battle.units()) {
            if (additions != nullptr && is_on_table(unit) &&
                c.game().rules().condition(unit).presence != Presence::out)
                parties.emplace_back(unit);
        }
        return parties;
    };
    const std::vector<Party> before = standing();
    for (Objection& objection : additions != nullptr ? additions->forbids(c, {before}) : Objections{})
        c.object(std::move(objection));
    const int ending = battle.turn();
    act(c, {}, false, nullptr, [&] {
        c.aloud.heading("Turn {} ends, and turn {} begins", ending, ending + 1);
        c.game().rules().end_turn(c);
        write_off_debts(c.game(), battle);
        battle.set(battle.header(), header_kind.turn,
                   static_cast<int>(to_integer(ending + 1, "the turn", {1, limits::tally})));
        bring_on_arrivals(c);
        begin_phase(c, c.game().rules().phases().front());
    });
    if (c.stopped()) return;
    // The clauses see the new turn, with the units that it has brought on.
    const Battle::Mark clauses_began = battle.mark();
    if (const std::vector<Party> now = standing(); additions != nullptr) additions->follow(c, {now}, {});
    reset_own_fields(battle, clauses_began);
    settle_victory(c, ending);
}

void move_on(Context& c, void (*step)(Context&)) {
    const auto owed_before = c.aloud || c.result ? all_owed(c.tabletop()) : std::vector<Owed>{};
    const int turn = c.battle().turn();
    step(c);
    c.result.put("turn", c.battle().turn());
    c.result.put("phase", c.battle().phase());
    if (c.result) c.result.put_whole("owed", Tree::of_texts(as_commands(owed_before)));
    if (owed_before.empty()) return;
    const std::vector<Owed> owed_now = all_owed(c.tabletop());
    std::vector<Owed> still;
    std::vector<Owed> lapsed;
    for (const Owed& item : owed_before) (contains(owed_now, item) ? still : lapsed).push_back(item);
    const auto listed = [](const std::vector<Owed>& owed) {
        return join(each(joined(owed), &OwedLine::command), "; ");
    };
    if (!still.empty()) c.aloud.say("Still owed: {}", listed(still));
    if (!lapsed.empty())
        c.aloud.say("Still owed as the {} ended (undo to take them): {}",
                    c.battle().turn() == turn ? "phase" : "turn", listed(lapsed));
}

}  // namespace referee
