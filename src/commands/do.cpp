#include "commands/do.h"

#include <set>

#include "commands/nested.h"
#include "scenario/specials.h"
#include "text/words.h"

namespace referee {
namespace {

// Each once, so that a check that makes itself owed again waits for the next time.
void do_all(Context& c) {
    const Catalogue catalogue = Catalogue::for_rulings(c.tabletop().game());
    std::set<Strings> tried;
    Strings done;
    while (true) {
        const std::vector<Owed> owed = all_owed(c.game(), c.battle());
        const Owed* next = find_by(owed, false, [&](const Owed& item) { return tried.contains(item.words); });
        if (next == nullptr) break;
        tried.insert(next->words);
        const auto refusal =
            play_within(c, catalogue, catalogue.read(next->words), Narrator::Echo::in_full, nowhere());
        if (refusal) c.aloud.remark("Skipped {}: {}.", quote_words(next->words), refusal->rule);
        if (!refusal && c.result) done.push_back(quote_words(next->words));
    }
    if (tried.empty()) c.aloud.heading("Nothing is owed");
    if (c.result) c.result.put_whole("items", Tree::of_texts(done));
}

}  // namespace

Attempt<Strings> owed_item(const Tabletop& tabletop, const Action& given) {
    const std::vector<Owed> owed = all_owed(*tabletop.game(), tabletop.battle());
    const int number = given.has(item_number) ? given[item_number] : 1;
    if (number <= std::ssize(owed)) return owed[static_cast<std::size_t>(number) - 1].words;
    return Refusal{fmt::format("there is no item {}: {} owed; 'todo' lists them", number,
                               counted(std::ssize(owed), "thing is", "things are"))};
}

std::vector<Command> do_commands() {
    return {{.name = "do",
             .summary = "take one thing that is owed; bare, the first",
             .example = "do 1",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {item_number},
             .run = owed_item},
            {.name = "do all",
             .summary = "take everything that is owed, if anything is",
             .example = "do all",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .may_be_idle = true,
             .leads_on = true,
             .run = do_all}};
}

}  // namespace referee
