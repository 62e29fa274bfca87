#include "session/past.h"

namespace referee {

std::vector<Command> redo_commands() {
    return {{.name = "redo",
             .summary = "put back what undo took",
             .example = "redo",
             .topic = Topic::history,
             .effect = Effect::edit,
             .scope = Scope::alone,
             .parameters = {step_count},
             .run = [](Job& job, const Action& given) {
                 return step_through(job, given, &History::redo, "Redid");
             }}};
}

}  // namespace referee
