#include "commands/do.h"
#include "scenario/specials.h"
#include "text/words.h"

namespace referee {
namespace {

const Param<Takes::text> owed_command{{.name = "--owed", .about = "the item as todo gives it, in quotes"}};

// The entry names the item, since an amendment may give its number to another.
Attempt<Strings> by_name(const Tabletop& tabletop, const Action& given) {
    const Attempt<Strings> words = owed_item(tabletop, given);
    if (!words) return words.halt();
    return Strings{"skip", std::string(owed_command.name), quote_words(*words)};
}

void skip(Context& c) {
    const std::vector<Owed> owed = all_owed(c.game(), c.battle());
    const std::string named = c.given[owed_command];
    const Owed* item =
        find_by(owed, fold(named), [](const Owed& each) { return fold(quote_words(each.words)); });
    if (item == nullptr) return c.refuse("{} is not owed; 'todo' lists what is", named);
    c.aloud.heading("Let go: {}", quote_words(item->words));
    c.result.put("skipped", Value::of(quote_words(item->words)));
    item->let_go(c.battle(), *item->of);
    // The game and a house file may each have made it owed.
    c.battle().remove_if(
        debt_kind, [&](const Record& debt) { return debt[debt_kind.words] == Value::list(item->words); });
}

}  // namespace

std::vector<Command> skip_commands() {
    return {{.name = "skip",
             .summary = "let one thing that is owed go; bare, the first",
             .example = "skip 1",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {item_number},
             .in_report = false,
             .run = by_name},
            {.name = "skip --owed",
             .summary = "the same by name, as a script would",
             .example = "skip --owed 'morale blue2'",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {owed_command},
             .in_report = false,
             .run = skip}};
}

}  // namespace referee
