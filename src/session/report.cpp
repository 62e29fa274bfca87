#include "session/job.h"
#include "session/moments.h"

namespace referee {
namespace {

Reply print_report(Job& job, const Action& given) {
    SavedBattle& saved = job.battle(Job::Access::read);
    Tabletop past = saved.tabletop();
    Chronicle chronicle(saved.tabletop(), job.catalogue());
    Moments moments(saved.tabletop());
    saved.timeline(0).backwards([&](const Entry& entry) {
        chronicle.measure(entry, past);
        const Cost cost = Cost::of_unplaying(past, entry.ruling.changes);
        past.battle().forget_changes();
        chronicle.tell(entry, cost);
        moments.consider(entry, cost, past);
    });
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
             .parameters = {html_flag},
             .run = print_report}};
}

}  // namespace referee
