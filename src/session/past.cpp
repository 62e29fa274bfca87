#include "session/past.h"

#include "commands/owed.h"
#include "commands/players.h"
#include "commands/replay.h"
#include "present/roster_page.h"
#include "present/ruling_page.h"
#include "store/migration.h"
#include "text/words.h"

namespace referee {
namespace {

// Says what must change on the real table, to get from one battle to the other.
void describe_correction(const Tabletop& before, const Tabletop& after, Reply& reply) {
    const Battle& battle = after.battle();
    const Strings orders = table_changes(before, after);
    reply.rules = after.ruleset().name;
    reply.ruling.changes = changes_between(before.battle(), battle);
    reply.ruling.result.add("table", Tree::of_texts(orders));
    reply.ruling.result.add("turn", battle.turn());
    if (battle.turn() != before.battle().turn() || battle.phase() != before.battle().phase())
        reply.page.add(Paragraph{fmt::format("It is now turn {}, {} phase.", battle.turn(), battle.phase())});
    const Victory was = victory_in(*before.game(), before.battle());
    const Victory is = victory_in(*after.game(), battle);
    if (is.won_on > 0 && is != was) reply.page.add(Paragraph{is.announcement(battle), Tone::good});
    if (is.won_on == 0 && was.won_on > 0)
        reply.page.add(
            Paragraph{fmt::format("The victory of turn {} no longer stands.", was.won_on), Tone::warn});
    reply.page.add(
        Paragraph{orders.empty() ? "Nothing changes on the table." : "On the table:", Tone::strong});
    for (const std::string& order : orders) reply.page.add(Paragraph{order, Tone::plain, 2});
}

// Drops lines such as "Remove 2 figures (5 left)" for units whose figures a later entry changes again.
void leave_out_stale_orders(Ruling& ruling, const std::vector<UnitId>& overtaken) {
    std::vector<UnitId> stale;
    for (const Change& change : ruling.changes) {
        if (contains(overtaken, UnitId(change.id)) && change.op == Change::Op::set &&
            change.spec().name == "figures")
            stale.emplace_back(change.id);
    }
    std::erase_if(ruling.lines, [&](const Line& line) {
        return line.style == Line::Style::outcome &&
               std::ranges::any_of(line.text.spans(), [&](const Phrase::Span& span) {
                   return !span.source &&
                          contains(stale, UnitId(line.text.text().substr(span.start, span.length)));
               });
    });
    if (!stale.empty())
        ruling.lines.push_back(
            {Line::Style::outcome, phrase("Later entries change {} again, so go by what follows.",
                                          in_words(as_runs(stale), "and"))});
}

}  // namespace

void no_such_entry(SavedBattle& saved, int number) {
    const int last = saved.history().last_entry();
    bad_input("there is no entry {}{}; 'log' lists them", number,
              number > last ? fmt::format(": the last is {}", last) : " any more");
}

// The last number given out may belong to an entry that has since been dropped.
int latest_entry(SavedBattle& saved) {
    const int last = saved.history().last_entry();
    int latest = 0;
    const auto note = [&](const Entry& entry) { latest = entry.number; };
    saved.timeline(last).forwards(note);
    if (latest == 0) saved.timeline(0).forwards(note);
    return latest > 0 ? latest : last;
}

std::vector<Entry> entries_from(SavedBattle& saved, int number) {
    std::vector<Entry> past = saved.timeline(number).entries();
    if (past.empty() || past.front().number != number) no_such_entry(saved, number);
    return past;
}

Reply step_through(Job& job, const Action& given, HistoryMove step, std::string_view done) {
    const int steps = given.has(step_count) ? given[step_count] : 1;
    SavedBattle& saved = job.battle(Job::Access::write);
    const Tabletop before = saved.tabletop();
    const Attempt<Strings> labels = (saved.history().*step)(saved.tabletop().battle(), steps);
    if (!labels) return {labels.halt()};
    saved.tabletop().restored();
    migrate_passengers(saved.tabletop(), before.battle(), saved.history());
    Reply reply;
    for (const std::string& label : *labels) reply.page.add(Paragraph{fmt::format("{} {}", done, label)});
    reply.ruling.result.add("steps", steps);
    describe_correction(before, saved.tabletop(), reply);
    return reply;
}

Reply rewrite_past(Job& job, const Action& given, const std::vector<Entry>& past,
                   const std::optional<Replacement>& replacement) {
    if (job.line.seed)
        bad_input("--seed does not go with {}, which keeps the dice that were announced",
                  given.command->name);
    SavedBattle& saved = job.battle(Job::Access::write);
    Tabletop& tabletop = saved.tabletop();
    const int number = past.front().number;
    if (past.front().opens)
        return {Refusal{fmt::format(
            "entry {} started the battle; correct it with set, or start again with new --force", number)}};
    const Tabletop before = tabletop;
    const std::vector<Owed> owed_before = all_owed(before);
    // The players throw again whatever they threw before, if the amendment calls for other dice.
    const bool attended = job.environment().attended;
    Throwers throwers = attended ? throwers_of(tabletop.battle()) : Throwers{};
    if (attended && std::ranges::any_of(past.front().ruling.dealt.dice,
                                        [](const Thrown& thrown) { return thrown.called.dice > 0; }))
        throwers.dice = {Throwers::everyone};
    const auto amendment =
        amend(tabletop, job.catalogue(), past, replacement, {job.line.offer.answers, throwers}, given.force);
    if (!amendment) return {amendment.halt()};

    Reply reply;
    if (replacement) {
        reply.ruling = amendment->entries.front().ruling;
        reply.ruling.command.clear();
        leave_out_stale_orders(reply.ruling, amendment->overtaken);
        reply.page = ruling_page(reply.ruling, number);
        reply.warnings = warnings_of(reply.ruling);
    } else {
        const Strings& words = past.front().words;
        reply.page.add(Paragraph{
            fmt::format("Dropped #{} {}", number, words.empty() ? "a hand edit" : quote_words(words))});
    }
    if (!amendment->altered.empty()) {
        const Strings numbers = each(amendment->altered, [](int entry) { return fmt::format("#{}", entry); });
        reply.page.add(Paragraph{
            fmt::format("With the same dice, this changes the result of {}.", in_words(numbers, "and"))});
    }
    for (const std::string& note : amendment->notes) reply.page.add(Paragraph{note, Tone::warn});
    reply.ruling.result.add("notes", Tree::of_texts(amendment->notes));
    reply.ruling.result.add("altered", Tree::of_numbers(amendment->altered));
    describe_correction(before, tabletop, reply);
    std::vector<Owed> owed = all_owed(tabletop);
    const Strings known = as_commands(owed_before);
    std::erase_if(owed, [&](const Owed& item) { return contains(known, item.action.text()); });
    reply.page.append(ruling_page({}, 0, owed));
    reply.extra.add("owed", Tree::of_texts(as_commands(owed)));
    saved.history().rewrite(number, amendment->entries, reply.ruling.changes,
                            fmt::format("{} {}", given.command->name, number));
    migrate_passengers(tabletop, before.battle(), saved.history());
    return reply;
}

}  // namespace referee
