#include "scenario/view.h"
#include "session/job.h"
#include "session/moments.h"
#include "session/side_history.h"

namespace referee {
namespace {

Reply print_report(Job& job, const Action& given) {
    SavedBattle& saved = job.battle(Job::Access::read);
    const SideId viewer = given[viewing_side];
    const Tabletop now(View(saved.tabletop(), viewer).battle(), saved.tabletop().game());
    Tabletop past = now;
    Chronicle chronicle(now, job.catalogue(), viewer);
    Moments moments(now, viewer);
    const auto tell = [&](const Entry& entry, const Cost& cost) {
        chronicle.tell(entry, cost);
        moments.consider(entry, cost, past);
    };
    if (viewer.empty()) {
        saved.timeline(0).backwards([&](const Entry& entry) {
            chronicle.measure(entry, past);
            const Cost cost = Cost::of_unplaying(past, entry.ruling.changes);
            past.battle().forget_changes();
            tell(entry, cost);
        });
    } else {
        each_entry_seen(saved, job.catalogue(), viewer,
                        [&](const Entry& entry, const Tabletop& before, const Tabletop& after) {
                            chronicle.measure(entry, after);
                            past = Tabletop(entry.opens ? after : before);
                            tell(entry, Cost::in_sight(past, after));
                        });
    }
    Report report = chronicle.finish(past, moments.chosen(job.catalogue()));
    Reply reply{.rules = saved.tabletop().ruleset().name, .page = std::move(report.page)};
    reply.ruling.result = std::move(report.result);
    if (given[html_flag]) reply.verbatim = as_html(reply.page);
    return reply;
}

}  // namespace

std::vector<Command> report_commands() {
    return {{.name = "report",
             .summary = "the result, the losses, what decided it, and the log",
             .example = "report",
             .effect = Effect::query,
             .scope = Scope::script,
             .parameters = {html_flag, viewing_side},
             .run = print_report}};
}

}  // namespace referee
