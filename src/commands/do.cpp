#include "commands/do.h"

#include "commands/owed.h"

namespace referee {
namespace {

void do_all(Context& c) {
    const std::vector<Action> played = play_owed(c, [](const Owed&) { return true; });
    if (c.result) c.result.put_whole("items", Tree::of_texts(each(played, &Action::text)));
}

}  // namespace

Attempt<Action> owed_item(const Tabletop& tabletop, const Action& given) {
    const std::vector<Owed> owed = all_owed(tabletop);
    const int number = given.has(item_number) ? given[item_number] : 1;
    if (number <= std::ssize(owed)) return owed[static_cast<std::size_t>(number) - 1].action;
    return Refusal{fmt::format("there is no item {}: {} owed; 'todo' lists them", number,
                               counted(std::ssize(owed), "thing is", "things are")),
                   false, "there is no such item"};
}

std::vector<Command> do_commands() {
    return {{.name = "do",
             .summary = "take one thing that is owed; bare, the first",
             .example = "do 1",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {item_number},
             .run = Shorthand{owed_item}},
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
