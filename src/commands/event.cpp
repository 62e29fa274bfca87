#include "commands/event.h"

#include "commands/nested.h"
#include "rulekit/acting.h"
#include "rulekit/once.h"
#include "rulekit/passengers.h"
#include "scenario/keys.h"
#include "scenario/specials.h"

namespace referee {
namespace {

const Param<Takes::record> which_event{{.name = "event", .kinds = {&event_kind, &timer_kind}}};

struct Happening {
    int roll = 0;
    bool happened = false;
    Symbol text{};
    std::vector<int> amounts{};

    [[nodiscard]] int amount() const { return amounts.empty() ? 0 : amounts.front(); }
    void report(Sink& sink) const {
        sink.put("roll", roll);
        sink.put("happened", happened);
        sink.put("text", text);
        sink.put("amount", amount());
    }
};

void object_to_event(Context& c, const Cast& cast) {
    const Battle& battle = c.battle();
    if (const Record* timer = battle.find(timer_kind, c.given[which_event])) {
        const int due = (*timer)[timer_kind.due];
        if ((*timer)[timer_kind.done]) c.forbid("timer {} has already been played", timer->id());
        if (due == 0)
            c.forbid("timer {} has not started: it waits for {}", timer->id(), (*timer)[timer_kind.starts]);
        if (due > battle.turn()) c.forbid("timer {} is not due yet", timer->id());
        return;
    }
    const Record& event = *battle.find(event_kind, c.given[which_event]);
    require_when(c, event, event_kind.when, event_kind.otherwise, "cannot happen as things stand");
    if (event[event_kind.once_a_turn] && event[event_kind.taken_on] == battle.turn())
        c.object({Gravity::untimely, "once a turn",
                  fmt::format("event {} has already been rolled this turn", event.id())});
    for (const Party& target : event[event_kind.gunfire].empty() ? std::span<const Party>{} : cast[0]) {
        if (target[any_unit.away]) c.forbid("{} {}", target.id(), not_on_table);
        if (target.side() == event[event_kind.gunfire])
            c.forbid("{} is on side {}, whose shot this is", target.id(), target.side());
    }
}

void play_timer(Context& c, const Record& timer) {
    Battle& battle = c.battle();
    battle.set(timer, timer_kind.done, true);
    c.aloud.heading("Timer {} is up", timer.id());
    if (!timer[timer_kind.about].empty()) c.aloud.say("{}", timer[timer_kind.about]);
    c.result.put("happened", true);
    for (const Value& name : timer[timer_kind.units].items()) {
        try {
            std::vector<const Unit*> units;
            select_units(battle, name.text()).each_unit(battle, [&](const Unit& unit) {
                if (!unit[any_unit.lost_earlier]) units.push_back(&unit);
            });
            if (const std::vector<UnitId> ids = bring_on(c, units); !ids.empty())
                c.aloud.say("Put {} on the table.", join(as_runs(ids), ", "));
        } catch (const Error&) {
            c.aloud.warn("{} is no longer on the roster", name.text());
        }
    }
}

// Plays an event's `do`. If the event was rolled with no unit, skips the lines that use `unit`.
class EventPlayer final : public NestedPlayer {
public:
    EventPlayer(Context& c, Script::Evaluation evaluation, Symbol event)
        : NestedPlayer(c, evaluation, Narrator::Echo::brief), c_(c), event_(event) {}

    bool passes_over(const Script::Line& line) override {
        const bool lacks_its_unit = !c_.given.has(operand::unit) && line.pattern != nullptr &&
                                    line.pattern->mentions(evaluation().checked.formulas,
                                                           static_cast<std::size_t>(EventVariable::unit));
        if (lacks_its_unit)
            c_.aloud.warn("no unit was named, so \"{}\" was not played; undo, and type: event {} UNIT",
                          join(line.words, " "), event_);
        return lacks_its_unit;
    }

private:
    Context& c_;
    Symbol event_;
};

void play_lines(Context& c, const Record& event, const Happening& happening, const Party* party) {
    const EventLines& lines = lines_of(c.tabletop(), event);
    BattleEnvironment env(c.game(), c.battle());
    env.steps = &c.steps();
    const auto variable = [&](EventVariable which) -> Environment::Variable& {
        return env.variable(static_cast<std::size_t>(which));
    };
    if (party != nullptr) variable(EventVariable::unit).units = {{party->id()}};
    variable(EventVariable::roll).value = happening.roll;
    variable(EventVariable::amount).value = happening.amount();
    EventPlayer(c, {lines.checked, env}, event.id()).play_all(lines.script);
}

void roll_event(Context& c, const Record& record, const Party* party) {
    const Event event(record);
    if (c.simulation() != nullptr) c.simulation()->events.push_back(record.id());
    const Symbol about = record[event_kind.about];
    c.aloud.heading("Event {}{}{}{}", record.id(), party != nullptr ? phrase(" for {}", party->id()) : "",
                    about.empty() ? "" : ": ", about);
    if (event.happens) c.aloud.show("happens", fmt::format("on {}", event.happens->text()), {});
    const auto happening = c.resolve(party != nullptr ? party->id() : record.id(), [&](Chance& chance) {
        Happening result{event.dice.roll_for(event.happens, chance, "event")};
        result.happened = !event.happens || event.happens->holds(result.roll);
        if (!event.bands.empty()) result.text = Symbol(event.texts[band_for(event.bands, result.roll)]);
        for (const auto& [dice, measures] : event.then) {
            if (result.happened) result.amounts.push_back(dice.roll_whole(chance, measures));
        }
        return result;
    });
    if (!happening) return;
    const std::string_view plainly = happening->happened ? "It happens." : "It does not happen.";
    if (record[event_kind.each_turn] || record[event_kind.once_a_turn])
        c.battle().set(record, event_kind.taken_on, c.battle().turn());
    if (event.happens || !event.bands.empty())
        c.aloud.say("{}", happening->text.empty() ? plainly : happening->text.view());
    for (std::size_t i = 0; i < happening->amounts.size(); ++i)
        c.aloud.say("{} {}.", happening->amounts[i], event.then[i].second);
    if (const SideId firing = record[event_kind.gunfire]; !firing.empty()) {
        start_timers(c, at_gunfire);
        if (party != nullptr) provoke(c, firing, *party->roster);
    }
    if (happening->happened && !record[event_kind.lines].items().empty())
        play_lines(c, record, *happening, party);
}

void play_event(Context& c) {
    if (const Record* timer = c.battle().find(timer_kind, c.given[which_event])) {
        if (c.given.has(operand::unit)) bad_input("{} is a timer, which takes no unit", timer->id());
        return act(c, {}, [&] { play_timer(c, *timer); });
    }
    const Record& event = *c.battle().find(event_kind, c.given[which_event]);
    if (!c.given.has(operand::unit)) return act(c, {}, [&] { roll_event(c, event, nullptr); });
    each_able(
        c, operand::unit, [](const Party&) { return Bars(); },
        [&](const Party& party) { roll_event(c, event, &party); });
}

}  // namespace

const EventLines& lines_of(const Tabletop& tabletop, const Record& event) {
    return once_for<EventLines>(*tabletop.game(), event[event_kind.lines], [&] {
        const Catalogue catalogue = Catalogue::for_rulings(tabletop.game());
        const auto texts = each<Written>(event[event_kind.lines].items(),
                                         [](const Value& line) { return Written{line.text(), {}}; });
        Problems problems;
        Script script(texts, catalogue, {}, problems);
        BattleNames names(*tabletop.game());
        declare_event_variables(names);
        Script::Checked checked = script.check(names, catalogue, problems);
        problems.raise(Exit::bad_input);
        script.bind(checked, catalogue, *tabletop.game());
        return EventLines{std::move(script), std::move(checked)};
    });
}

void declare_event_variables(Names& names) {
    names.declare("unit", {Type::Is::unit});
    names.declare("roll", a_count);
    names.declare("amount", a_count);
}

std::vector<Command> event_commands() {
    return {{.name = "event",
             .summary = "roll one of the scenario's events, or play a timer",
             .example = "event bridge",
             .topic = Topic::turn,
             .parameters = {which_event, maybe(anywhere(operand::unit))},
             .objects = object_to_event,
             .gives = {"roll", ResultKey::flag("happened"), ResultKey::word("text"), "amount"},
             .odds = "roll happened",
             .leads_on = true,
             .run = play_event}};
}

}  // namespace referee
