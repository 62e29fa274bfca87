#include "base/shipped.h"
#include "cli/completer.h"
#include "cli/program.h"
#include "session/job.h"
#include "text/files.h"

namespace referee {
namespace {

const Param<Takes::choice> which_shell{
    {.name = "shell", .optional = true, .choices = {"bash", "zsh", "fish", "powershell"}}};
const Param<Takes::text> typed_line{
    {.name = "--line", .about = "list what could complete this command line; the scripts call this"}};

Reply print_completion(Job& job, const Action& given) {
    Reply reply;
    if (given.has(typed_line)) {
        std::string text = given[typed_line];
        if (text == "-") text = split(read_text(job.environment().disk, text), '\n').front();
        const Strings words = complete(job.transaction.session, text, Begins::with_program).words;
        reply.verbatim = words.empty() ? "" : join(words, "\n") + '\n';
        reply.ruling.result.add("words", Tree::of_texts(words));
        return reply;
    }
    if (!given.has(which_shell)) bad_input("name the shell: completion {}", join(which_shell.choices, "|"));
    const std::string path = fmt::format("src/cli/completion/referee.{}", given[which_shell]);
    const auto files = shipped_files();
    reply.be_file(std::string(find_by(files, path, &ShippedFile::path)->text));
    return reply;
}

}  // namespace

Command completion_command() {
    return {.name = "completion",
            .summary = "print Tab completion for bash, zsh, fish or PowerShell",
            .example = "completion bash",
            .effect = Effect::lookup,
            .parameters = {which_shell, typed_line},
            .run = print_completion};
}

}  // namespace referee
