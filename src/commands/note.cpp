#include "rulekit/context.h"

namespace referee {
namespace {

const Param<Takes::prose> note_text{{.name = "text", .optional = true, .many = true, .verbatim = true}};

void note(Context& c) {
    const std::string text = c.given[note_text];
    if (trim(text).empty()) bad_input("the note is empty");
    c.aloud.heading("Note: {}", text);
    c.result.put_whole("text", Tree::of_text(text));
}

}  // namespace

std::vector<Command> note_commands() {
    return {{.name = "note",
             .summary = "put a remark in the log",
             .example = "note The warehouse is on fire",
             .topic = Topic::history,
             .effect = Effect::edit,
             .parameters = {note_text},
             .sets_up = true,
             .run = note}};
}

}  // namespace referee
