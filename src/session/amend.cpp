#include "session/past.h"

namespace referee {
namespace {

const Param<Takes::command> replacing_command{{.name = "command", .many = true}};

Reply amend_entry(Job& job, const Action& given) {
    return rewrite_past(job, given, job.carried(given[replacing_command]).line);
}

}  // namespace

std::vector<Command> amend_commands() {
    return {{.name = "amend",
             .summary = "replace a past entry, keeping everyone's dice",
             .example = "amend 2 fire red1 blue3 6",
             .topic = Topic::history,
             .effect = Effect::edit,
             .scope = Scope::alone,
             .parameters = {entry_number, replacing_command},
             .takes_dice = true,
             .run = amend_entry}};
}

}  // namespace referee
