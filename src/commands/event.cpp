#include "scenario/criteria.h"
#include "scenario/specials.h"

namespace referee {
namespace {

const Param<Takes::record> which_event{{.name = "event", .kinds = {&event_kind, &timer_kind}}};

struct Happening {
    int roll = 0;
    bool happened = false;
    Symbol text{};
    std::vector<int> amounts{};

    void report(Sink& sink) const {
        sink.put("roll", roll);
        sink.put("happened", happened);
        sink.put("text", text);
        sink.put("amount", amounts.empty() ? 0 : amounts.front());
    }
};

void play_timer(Context& c, const Record& timer) {
    Battle& battle = c.battle();
    const int due = timer[timer_kind.due];
    if (timer[timer_kind.done]) c.forbid("timer {} has already been played", timer.id());
    if (due == 0) c.forbid("timer {} has not started: it waits for {}", timer.id(), timer[timer_kind.starts]);
    if (due > battle.turn()) c.forbid("timer {} is not due yet", timer.id());
    battle.set(timer, timer_kind.done, true);
    c.aloud.heading("Timer {} is up", timer.id());
    if (!timer[timer_kind.about].empty()) c.aloud.say("{}", timer[timer_kind.about]);
    c.result.put("happened", true);
    for (const Value& name : timer[timer_kind.units].items()) {
        try {
            std::vector<UnitId> ids;
            select_units(battle, name.text()).each_unit(battle, [&](const Unit& unit) {
                battle.set(unit, any_unit.away, false);
                ids.push_back(id_of(unit));
            });
            c.aloud.say("Put {} on the table.", join(as_runs(ids), ", "));
        } catch (const Error&) {
            c.aloud.warn("{} is no longer on the roster", name.text());
        }
    }
}

void play_event(Context& c) {
    if (const Record* timer = c.battle().find(timer_kind, c.given[which_event])) return play_timer(c, *timer);
    const Record& record = *c.battle().find(event_kind, c.given[which_event]);
    const Event event(record);
    const Symbol about = record[event_kind.about];
    c.aloud.heading("Event {}{}{}", record.id(), about.empty() ? "" : ": ", about);
    // Only a warning: the referee may be keeping that count on the table.
    if (!Criteria::read(c.game(), record[event_kind.when], Criteria::Of::event).hold(c.game(), c.battle())) {
        c.aloud.warn("as far as the battle records, {} does not hold", record[event_kind.when].text());
    }
    for (const Band& band : event.never)
        c.aloud.warn("{} is tens and units, so it never gives {}", record[event_kind.dice], band.text());
    if (event.happens) c.aloud.show("happens", fmt::format("on {}", event.happens->text()), {});
    const auto happening = c.resolve(record.id(), [&](Chance& chance) {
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
    c.aloud.say("{}", happening->text.empty() ? plainly : happening->text.view());
    for (std::size_t i = 0; i < happening->amounts.size(); ++i)
        c.aloud.say("{} {}.", happening->amounts[i], event.then[i].second);
}

}  // namespace

std::vector<Command> event_commands() {
    return {{.name = "event",
             .summary = "roll one of the scenario's events, or play a timer",
             .example = "event bridge",
             .topic = Topic::turn,
             .parameters = {which_event},
             .odds = "roll happened",
             .run = play_event}};
}

}  // namespace referee
