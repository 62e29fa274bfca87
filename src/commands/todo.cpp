#include "commands/owed.h"

namespace referee {
namespace {

void todo(Context& c) {
    c.result.put_whole("items", Tree::of_texts(as_commands(all_owed(c.tabletop()))));
}

}  // namespace

std::vector<Command> todo_commands() {
    return {{.name = "todo",
             .summary = "say where the turn stands, what is owed, and what to type",
             .example = "todo",
             .topic = Topic::turn,
             .effect = Effect::query,
             .guides = true,
             .everyday = true,
             .run = todo}};
}

}  // namespace referee
