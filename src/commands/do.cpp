#include "commands/do.h"

#include "scenario/specials.h"

namespace referee {

Attempt<Strings> owed_item(const Tabletop& tabletop, const Request& given) {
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
             .run = owed_item}};
}

}  // namespace referee
