#include "commands/owed.h"

namespace referee {
namespace {

void todo(Context& c) {
    const std::vector<Owed> owed = all_owed(c.tabletop());
    const Strings commands = as_commands(owed);
    c.result.put_whole("items", Tree::of_texts(commands));
    if (owed.empty()) return c.aloud.heading("Nothing is owed");
    c.aloud.heading("{} owed; 'do N' takes one", counted(std::ssize(owed), "thing is", "things are"));
    for (std::size_t i = 0; i < owed.size(); ++i)
        c.aloud.show(std::to_string(i + 1), commands[i], owed[i].why);
}

}  // namespace

std::vector<Command> todo_commands() {
    return {{.name = "todo",
             .summary = "list what is owed",
             .example = "todo",
             .topic = Topic::turn,
             .effect = Effect::query,
             .run = todo}};
}

}  // namespace referee
