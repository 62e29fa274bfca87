#include "rulekit/context.h"

namespace referee {
namespace {

const Param<Takes::text> said_text{{.name = "text", .many = true}};

void say_text(Context& c) {
    const std::string text = c.given[said_text];
    c.aloud.say("{}", text);
    if (c.result) c.result.put_whole("text", Tree::of_text(text));
}

}  // namespace

std::vector<Command> say_commands() {
    return {{.name = "say",
             .summary = "print a line, from a script or a ruling",
             .example = "say The bridge is down",
             .topic = Topic::analysis,
             .effect = Effect::lookup,
             .parameters = {said_text},
             .run = say_text}};
}

}  // namespace referee
