#include "formula/arithmetic.h"
#include "formula/dice_formula.h"
#include "rulekit/context.h"
#include "scenario/specials.h"

namespace referee {
namespace {

const Param<Takes::record> which_counter{{.name = "counter", .kinds = {&counter_kind, &timer_kind}}};
const Param<Takes::text> counter_change{{.name = "change", .optional = true}};

double changed_value(Context& c, const Record& counter) {
    const std::string typed = c.given[counter_change];
    const double least = counter[counter_kind.least];
    const double most = counter[counter_kind.most];
    // =N corrects the counter, as set corrects a unit.
    if (typed.starts_with('=')) {
        const double value = to_amount(Value::of(typed.substr(1)), "the value", CounterKind::range);
        if (value < least) bad_input("the value must be at least {}, not {}", least, value);
        if (value > most) bad_input("the value is {}, beyond the limit of {}", value, most);
        return value;
    }
    const double change = to_amount(Value::of(typed), "the change", CounterKind::range);
    require_when(c, counter, counter_kind.when, counter_kind.otherwise, "cannot change as things stand");
    if (change > counter[counter_kind.rise])
        c.forbid("{} may rise by at most {}", counter.id(), counter[counter_kind.rise]);
    if (-change > counter[counter_kind.fall])
        c.forbid("{} may fall by at most {}", counter.id(), counter[counter_kind.fall]);
    if (counter[counter_kind.once_a_turn] && counter[counter_kind.changed_on] == c.battle().turn())
        c.forbid("{} has already changed this turn", counter.id());
    return std::clamp(tidy(settled(counter[counter_kind.value] + change)), least, most);
}

bool moves_a_timer(const std::string& change) {
    return looks_integer(change) && !is_digit(change[0]);
}

int changed_turn(Context& c, const Record& timer) {
    constexpr Bounds turns{1, limits::tally};
    const std::string typed = c.given[counter_change];
    const int due = timer[timer_kind.due];
    if (timer[timer_kind.started_on] == 0) c.battle().set(timer, timer_kind.started_on, c.battle().turn());
    if (typed.starts_with('=')) return parse_count(typed.substr(1), "the turn", turns);
    if (moves_a_timer(typed)) {
        return static_cast<int>(
            to_integer(due + parse_count(typed, "the change", any_amount), "the turn", turns));
    }
    if (matches(typed, {"throw"}).empty())
        bad_input("give a timer its turn as =5, move it with +1 or -1, or say throw");
    Chance* chance = c.chance_for(timer.id());
    const DiceFormula after(timer[timer_kind.after].view());
    if (chance == nullptr) c.aloud.show("timer", timer[timer_kind.after].view(), "turns to wait");
    const int wait = chance != nullptr ? after.roll_whole(*chance, "timer") : 0;
    c.aloud.show_throws();
    return std::min(timer[timer_kind.started_on] + std::max(wait, 0), limits::tally);
}

void track_timer(Context& c, const Record& timer) {
    const int old = timer[timer_kind.due];
    c.aloud.heading("Timer {}", timer.id());
    if (c.given.has(counter_change)) {
        if (timer[timer_kind.done]) c.forbid("timer {} has already been played", timer.id());
        if (old == 0 && moves_a_timer(c.given[counter_change]))
            c.refuse("timer {0} has not started; give its turn, as in: track {0} =5", timer.id());
        if (c.stopped()) return;
        c.battle().set(timer, timer_kind.due, changed_turn(c, timer));
        c.battle().set(timer, timer_kind.done, false);
    }
    const int due = timer[timer_kind.due];
    if (due == 0) c.aloud.say("It waits for {}.", timer[timer_kind.starts]);
    if (due > 0 && !c.forecasting())
        c.aloud.say("{} {} due on turn {}.", c.is_nested() ? fmt::format("Timer {}", timer.id()) : "It",
                    timer[timer_kind.done] ? "was" : "is", due);
    c.result.put("value", due);
    c.result.put("before", old);
}

void track(Context& c) {
    if (c.battle().find(counter_kind, c.given[which_counter]) == nullptr)
        return track_timer(c, *c.battle().find(timer_kind, c.given[which_counter]));
    const Record& counter = *c.battle().find(counter_kind, c.given[which_counter]);
    const double old = counter[counter_kind.value];
    const Symbol about = counter[counter_kind.about];
    c.aloud.heading("Counter {}{}{}", counter.id(), about.empty() ? "" : ": ", about);
    if (c.given.has(counter_change)) {
        const double value = changed_value(c, counter);
        if (c.stopped()) return;
        const bool corrected = c.given[counter_change].starts_with('=');
        if (!corrected) c.battle().set(counter, counter_kind.changed_on, c.battle().turn());
        c.battle().set(counter, counter_kind.value, value);
        std::string announcement = counter[counter_kind.announce].str();
        constexpr std::string_view blank = "{value}";
        for (auto at = announcement.find(blank); at != std::string::npos; at = announcement.find(blank)) {
            announcement.replace(at, blank.size(), Value(old).text());
        }
        if (!announcement.empty() && !corrected) c.aloud.say("{}", announcement);
    }
    c.aloud.say("{} {} {}.", c.is_nested() ? fmt::format("Counter {}", counter.id()) : "It",
                c.given.has(counter_change) ? fmt::format("goes from {} to", old) : "stands at",
                counter[counter_kind.value]);
    c.result.put("value", counter[counter_kind.value]);
    c.result.put("before", old);
}

}  // namespace

std::vector<Command> track_commands() {
    return {{.name = "track",
             .summary = "change a counter or a timer: +1, =5, or throw for a timer",
             .example = "track supplies -2",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {which_counter, counter_change},
             .bare_only_looks = true,
             .run = track}};
}

}  // namespace referee
