#include "commands/commands.h"

namespace referee {
namespace {

void note(Context& c) {
    const std::string text = c.text("text");
    if (trim(text).empty()) bad_input("the note is empty");
    c.heading("Note: {}", text);
    c.put("text", Value::of(text));
}

}  // namespace

std::vector<Command> note_commands() {
    return {{.name = "note",
             .summary = "put a remark in the log",
             .example = "note The warehouse is on fire",
             .topic = Topic::history,
             .effect = Effect::edit,
             .parameters = {{.name = "text", .takes = Takes::text, .optional = true, .many = true}},
             .run = note}};
}

}  // namespace referee
