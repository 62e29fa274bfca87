#include "rulekit/context.h"

namespace referee {
namespace {

const Param<Takes::record> which_counter{{.name = "counter", .kinds = {&counter_kind}}};
const Param<Takes::text> counter_change{{.name = "change", .optional = true}};

int changed_value(Context& c, const Record& counter) {
    const std::string typed = c.given[counter_change];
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
    const Record& counter = *c.battle().find(counter_kind, c.given[which_counter]);
    const int old = counter[counter_kind.value];
    const Symbol about = counter[counter_kind.about];
    c.aloud.heading("Counter {}{}{}", counter.id(), about.empty() ? "" : ": ", about);
    if (c.given.has(counter_change)) {
        c.battle().set(counter, counter_kind.value, changed_value(c, counter));
        std::string announcement = counter[counter_kind.announce].str();
        constexpr std::string_view blank = "{value}";
        for (auto at = announcement.find(blank); at != std::string::npos; at = announcement.find(blank)) {
            announcement.replace(at, blank.size(), std::to_string(old));
        }
        const bool corrected = c.given[counter_change].starts_with('=');
        if (!announcement.empty() && !corrected) c.aloud.say("{}", announcement);
    }
    c.aloud.say("It {} {}.", c.given.has(counter_change) ? fmt::format("goes from {} to", old) : "stands at",
                counter[counter_kind.value]);
    c.result.put("value", counter[counter_kind.value]);
    c.result.put("before", old);
}

}  // namespace

std::vector<Command> track_commands() {
    return {{.name = "track",
             .summary = "show or change one of the scenario's counters",
             .example = "track supplies -2",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {which_counter, counter_change},
             .bare_only_looks = true,
             .run = track}};
}

}  // namespace referee
