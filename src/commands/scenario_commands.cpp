#include "commands/commands.h"
#include "scenario/specials.h"
#include "scenario/status.h"

namespace referee {
namespace {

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
    c.heading("Timer {} is up", timer.id());
    if (!timer[timer_kind.about].empty()) c.say("{}", timer[timer_kind.about]);
    c.put("happened", true);
    for (const Value& name : timer[timer_kind.units].items()) {
        try {
            select_units(battle, name.text()).each_unit(battle, [&](const Unit& unit) {
                battle.set(unit, any_unit.away, false);
            });
            c.say("Put {} on the table.", name.text());
        } catch (const Error&) {
            c.warn("{} is no longer on the roster", name.text());
        }
    }
}

void play_event(Context& c) {
    if (const Record* timer = c.battle().find(timer_kind, c.word("event"))) return play_timer(c, *timer);
    const Record& record = *c.battle().find(event_kind, c.word("event"));
    const Event event(record);
    const Symbol about = record[event_kind.about];
    c.heading("Event {}{}{}", record.id(), about.empty() ? "" : ": ", about);
    // Only a warning: the referee may be keeping that count on the table.
    if (!Criteria(record[event_kind.when]).hold(c.game(), c.battle())) {
        c.warn("as far as the battle records, {} does not hold", record[event_kind.when].text());
    }
    if (event.happens) c.show("happens", fmt::format("on {}", event.happens->text()), {});
    const auto happening = c.resolve(record.id(), [&](Chance& chance) {
        Happening result{event.dice.roll(chance, "event")};
        result.happened = !event.happens || event.happens->holds(result.roll);
        if (!event.bands.empty()) result.text = Symbol(event.texts[band_for(event.bands, result.roll)]);
        for (const auto& [dice, measures] : event.then) {
            if (result.happened) result.amounts.push_back(dice.roll(chance, measures));
        }
        return result;
    });
    if (!happening) return;
    const std::string_view plainly = happening->happened ? "It happens." : "It does not happen.";
    c.say("{}", happening->text.empty() ? plainly : happening->text.view());
    for (std::size_t i = 0; i < happening->amounts.size(); ++i)
        c.say("{} {}.", happening->amounts[i], event.then[i].second);
}

int changed_value(Context& c, const Record& counter) {
    const std::string typed = c.text("change");
    const int old = counter[counter_kind.value];
    // =N corrects the counter, as set corrects a unit.
    if (typed.starts_with('='))
        return parse_count(typed.substr(1), "the value",
                           {counter[counter_kind.least], counter[counter_kind.most]});
    const int change = parse_count(typed, "the change", CounterKind::range);
    if (change > counter[counter_kind.rise])
        c.forbid("{} may rise by at most {}", counter.id(), counter[counter_kind.rise]);
    if (-change > counter[counter_kind.fall])
        c.forbid("{} may fall by at most {}", counter.id(), counter[counter_kind.fall]);
    if (counter[counter_kind.once_a_turn] && counter[counter_kind.changed_on] == c.battle().turn()) {
        c.forbid("{} has already changed this turn", counter.id());
    }
    c.battle().set(counter, counter_kind.changed_on, c.battle().turn());
    return std::clamp(old + change, counter[counter_kind.least], counter[counter_kind.most]);
}

void track(Context& c) {
    const Record& counter = *c.battle().find(counter_kind, c.word("counter"));
    const int old = counter[counter_kind.value];
    const Symbol about = counter[counter_kind.about];
    c.heading("Counter {}{}{}", counter.id(), about.empty() ? "" : ": ", about);
    if (c.has("change")) {
        c.battle().set(counter, counter_kind.value, changed_value(c, counter));
        std::string announcement = counter[counter_kind.announce].str();
        constexpr std::string_view blank = "{value}";
        for (auto at = announcement.find(blank); at != std::string::npos; at = announcement.find(blank)) {
            announcement.replace(at, blank.size(), std::to_string(old));
        }
        const bool corrected = c.text("change").starts_with('=');
        if (!announcement.empty() && !corrected) c.say("{}", announcement);
    }
    c.say("It {} {}.", c.has("change") ? fmt::format("goes from {} to", old) : "stands at",
          counter[counter_kind.value]);
    c.put("value", counter[counter_kind.value]);
    c.put("before", old);
}

void open_battle(Context& c) {
    const Battle& battle = c.battle();
    const Symbol title = battle.header()[header_kind.title];
    c.heading("{}{}{}, with {}", title, title.empty() ? "" : ": ", c.game().ruleset().title,
              counted(std::ssize(battle.units()), "unit"));
    start_timers(c, at_start);
    c.put("turn", battle.turn());
    c.put("phase", battle.phase());
    c.put("seed", battle.header()[header_kind.seed]);
}

}  // namespace

const Command& opening_command() {
    static const Command opening{.name = "new", .effect = Effect::edit, .run = open_battle};
    return opening;
}

std::vector<Command> scenario_commands() {
    return {{.name = "event",
             .summary = "roll one of the scenario's events, or play a timer",
             .example = "event bridge",
             .topic = Topic::turn,
             .parameters = {{.name = "event", .takes = Takes::record, .kinds = {&event_kind, &timer_kind}}},
             .odds = "roll happened",
             .run = play_event},
            {.name = "track",
             .summary = "show or change one of the scenario's counters",
             .example = "track supplies -2",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {{.name = "counter", .takes = Takes::record, .kinds = {&counter_kind}},
                            {.name = "change", .takes = Takes::text, .optional = true}},
             .bare_only_looks = true,
             .run = track}};
}

}  // namespace referee
