#include "base/shipped.h"
#include "cli/completer.h"
#include "cli/verbs.h"

namespace referee {
namespace {

const Strings shells{"bash", "zsh", "fish"};

Reply print_completion(Sitting& sitting, const Order& order, const Call& call) {
    Reply reply;
    if (const auto line = order.invocation.value("--line")) {
        // A shell gives the whole line, which begins with the program's own name.
        const std::string_view text =
            std::string_view(*line).substr(std::min(line->find_first_not_of(' '), line->size()));
        const Strings words =
            complete(sitting.console, text.substr(std::min(text.find(' '), text.size()))).words;
        reply.verbatim = words.empty() ? "" : join(words, "\n") + '\n';
        reply.ruling.result.add("words", Value::list(words));
        return reply;
    }
    if (call.operands.empty()) bad_input("name the shell: completion {}", join(shells, "|"));
    const std::string path =
        "src/cli/completion/referee." + shells[pick(call.operands.front(), shells, "shell")];
    const auto files = shipped_files();
    reply.verbatim = find_by(files, path, &ShippedFile::path)->text;
    reply.ruling.result.add_text("text", *reply.verbatim);
    return reply;
}

}  // namespace

std::vector<Verb> completion_verbs() {
    return {{{.name = "completion",
              .summary = "print Tab completion for bash, zsh or fish",
              .example = "completion bash",
              .effect = Effect::lookup,
              .parameters = {{.name = "shell", .takes = Takes::choice, .optional = true, .choices = shells},
                             {.name = "--line",
                              .takes = Takes::text,
                              .about = "list what could complete this command line; the scripts call this"}}},
             print_completion}};
}

}  // namespace referee
