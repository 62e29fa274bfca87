#include "session/past.h"
#include "text/words.h"

namespace referee {
namespace {

const Param<Takes::command> replacing_command{{.name = "command", .optional = true, .many = true}};

Reply amend_entry(Job& job, const Action& given) {
    SavedBattle& saved = job.battle(Job::Access::write);
    const std::vector<Entry> past =
        entries_from(saved, given.has(entry_number) ? given[entry_number] : latest_entry(saved));
    const Entry& old = past.front();
    Strings words = given[replacing_command];
    Overrides house = job.house(saved.tabletop().ruleset());
    // With no command, the line has only options, and "--" after them.
    if (words.back() == "--" && !old.opens) {
        if (old.words.empty())
            bad_input("entry {} has no command to keep; give one, or use drop", old.number);
        words.pop_back();
        if (words.empty() && !job.line.offer.dice.given && !job.line.offer.cards.given) {
            const std::string line = fmt::format("amend {} {}", old.number, quote_words(old.words));
            return {
                .retype = line,
                .exit = Exit::bad_input,
                .complaint = fmt::format(
                    "referee: give amend other dice, or the command as it should be. As it was: {}", line)};
        }
        words.insert(words.begin(), old.words.begin(), old.words.end());
        if (house.empty()) house = old.house;
        if (old.ruling.forced && !given.force) job.line.options.given.push_back({&option::force, {}});
    }
    return rewrite_past(job, given, past, Replacement{job.carried(words).line, house});
}

}  // namespace

std::vector<Command> amend_commands() {
    return {{.name = "amend",
             .summary = "correct an entry, or the last, keeping everyone's dice",
             .example = "amend 2 fire red1 blue3 6",
             .topic = Topic::history,
             .effect = Effect::edit,
             .scope = Scope::alone,
             .parameters = {maybe(entry_number), replacing_command},
             .takes_dice = true,
             .everyday = true,
             .run = amend_entry}};
}

}  // namespace referee
