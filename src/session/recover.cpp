#include "session/job.h"

namespace referee {
namespace {

Reply recover_battle(Job& job, const Request& /*given*/) {
    const std::string path = job.battle_path();
    std::unique_ptr<SavedBattle>& saved = job.transaction.saved;
    saved.reset();
    saved = SavedBattle::recover(job.environment().disk, path, job.catalogue().rulesets());
    const Battle& battle = saved->tabletop().battle();
    Reply reply{.rules = saved->tabletop().ruleset().name};
    reply.page.add(Paragraph{saved->recovered()
                                 ? fmt::format("Rebuilt {} from its journal, up to entry {} in turn {}.",
                                               path, saved->history().last_entry(), battle.turn())
                                 : fmt::format("{} is sound, so there is nothing to recover.", path)});
    if (!saved->kept_as().empty())
        reply.page.add(Paragraph{fmt::format("The damaged file is kept as {}.", saved->kept_as())});
    reply.ruling.result.add("recovered", saved->recovered());
    reply.ruling.result.add("entry", saved->history().last_entry());
    reply.ruling.result.add_text("kept_as", saved->kept_as());

    return reply;
}

}  // namespace

std::vector<Command> recover_commands() {
    return {{.name = "recover",
             .summary = "rebuild a damaged battle file from its journal",
             .example = "recover",
             .topic = Topic::history,
             .effect = Effect::edit,
             .scope = Scope::alone,
             .run = recover_battle}};
}

}  // namespace referee
