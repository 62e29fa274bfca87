#include "present/history_page.h"
#include "session/job.h"

namespace referee {
namespace {

Reply print_report(Job& job, const Request& given) {
    SavedBattle& saved = job.battle(Job::Access::read);
    Report report =
        report_on(saved.tabletop(), saved.history().entries(saved.tabletop().battle(), 0), job.catalogue());
    Reply reply{.rules = saved.tabletop().ruleset().name, .page = std::move(report.page)};
    reply.ruling.result = std::move(report.result);
    if (given[html_flag]) reply.verbatim = as_html(reply.page);
    return reply;
}

}  // namespace

std::vector<Command> report_commands() {
    return {{.name = "report",
             .summary = "the battle turn by turn, and how the dice ran",
             .example = "report",
             .effect = Effect::query,
             .scope = Scope::script,
             .parameters = {html_flag},
             .run = print_report}};
}

}  // namespace referee
