#include "present/roster_page.h"
#include "session/job.h"

namespace referee {
namespace {

using Remedy = SavedBattle::Remedy;

std::string what_was_done(SavedBattle& saved, const std::string& path) {
    const Tabletop& tabletop = saved.tabletop();
    const std::string reached =
        fmt::format("{}, up to entry {} in turn {}", battle_title(*tabletop.game(), tabletop.battle()),
                    saved.history().last_entry(), tabletop.battle().turn());
    switch (saved.remedy()) {
        case Remedy::rebuilt:
            return fmt::format("Rebuilt {} from its journal: {}.", path, reached);
        case Remedy::returned:
            return fmt::format("{} now has the later play from its journal: {}.", path, reached);
        case Remedy::mended:
            return fmt::format("Mended the history of {}. The battle itself is whole.", path);
        default:
            return fmt::format(
                "{} {} nothing to recover.", path,
                saved.has_faults() ? "is whole, but in its journal there is" : "is sound, so there is");
    }
}

Reply recover_battle(Job& job, const Action& given) {
    constexpr std::array<std::string_view, 4> remedy_names{"none", "rebuilt", "mended", "returned"};
    const std::string path = job.battle_path();
    std::unique_ptr<SavedBattle>& saved = job.transaction.saved;
    saved.reset();
    saved = SavedBattle::recover(job.environment().disk, path, job.catalogue().rulesets(), given.force);
    Reply reply{.rules = saved->tabletop().ruleset().name};
    reply.page.add(Paragraph{what_was_done(*saved, path)});
    for (const Gap& gap : saved->gaps())
        reply.page.add(Paragraph{fmt::format("At line {} of the journal, {}.", gap.line, gap.what_is_lost()),
                                 Tone::plain, 2});
    if (saved->remedy() != Remedy::none && saved->history().left_behind())
        reply.page.add(
            Paragraph{"The journal also holds other play that was left behind; recover again to go to it."});
    if (!saved->kept_as().empty())
        reply.page.add(Paragraph{fmt::format(
            "The {} is kept as {}.",
            saved->remedy() == Remedy::rebuilt ? "damaged file" : "battle as it stood", saved->kept_as())});
    if (!saved->other_kept_as().empty())
        reply.page.add(
            Paragraph{fmt::format("The journal also held other play of this battle, which is now {0}. To see "
                                  "it: referee log --state {0}",
                                  saved->other_kept_as())});
    reply.ruling.result.add("recovered", saved->remedy() != Remedy::none);
    reply.ruling.result.add("entry", saved->history().last_entry());
    reply.ruling.result.add_text("kept_as", saved->kept_as());
    reply.ruling.result.add_text("other_kept_as", saved->other_kept_as());
    reply.ruling.result.add_text("remedy", remedy_names.at(static_cast<std::size_t>(saved->remedy())));
    return reply;
}

}  // namespace

std::vector<Command> recover_commands() {
    return {{.name = "recover",
             .summary = "mend a damaged battle or journal, or return to later play",
             .example = "recover",
             .topic = Topic::history,
             .effect = Effect::edit,
             .scope = Scope::alone,
             .run = recover_battle}};
}

}  // namespace referee
