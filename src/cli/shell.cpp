#include <chrono>
#include <thread>

#include "cli/desk.h"
#include "cli/line_editor.h"
#include "cli/program.h"
#include "cli/to_file.h"
#include "platform/terminal.h"
#include "session/job.h"
#include "text/unicode.h"

namespace referee {
namespace {

const Param<Takes::nothing> scroll_flag{
    {.name = "--scroll", .about = "let replies scroll, with no screen of the battle"}};

// Prose is the rest of its line as it stands, whatever dashes and marks it has.
Strings shell_words(const Catalogue& catalogue, std::string_view line) {
    Strings words = command_words(line);
    const std::string_view first = line.substr(0, line.find(' '));
    if (first == line || prose_command(catalogue, first) == nullptr || words.size() == 2 ||
        contains(words, option::help.name))
        return words;
    return {std::string(first), "--", std::string(trim(line.substr(first.size())))};
}

// After a double click, nothing else shows which folder this is.
std::string greeting(const Session& session, const CommandLine& line) {
    Transaction transaction{session, Generator(0)};
    const std::string path = Job(transaction, line).battle_path();
    const Disk& disk = session.environment().disk;
    Page page;
    page.add(Paragraph{"Type commands without 'referee'. Tab completes, help lists, quit leaves."});
    if (!line.has(option::rules)) {
        page.add(
            Paragraph{fmt::format("{} {}",
                                  disk.exists(path) ? "The battle is saved in"
                                                    : "'new' lists the scenarios. A battle will be saved in",
                                  disk.whole_path(path)),
                      Tone::dim});
    }
    // Windows runs a program that is inside a zip in a temporary folder, which it names after the zip.
    if (fold(disk.whole_path(path)).find(".zip") != std::string::npos)
        page.add(
            Paragraph{"That seems to be inside a zip, where it would be thrown away. Extract the zip first.",
                      Tone::warn});
    return as_text(page, session.environment().screen);
}

bool is_farewell(const Strings& words) {
    return words.size() == 1 && contains(Strings{"quit", "exit", "q"}, fold(words.front()));
}

void check_output(const Console& console) {
    if (console.lost_output) fail(Exit::storage, "the shell has stopped, since its output cannot be written");
}

void read_from_pipe(Program& program, const CommandLine& outer) {
    while (const auto line = program.console().read_line()) {
        Strings words = shell_words(program.session().catalogue(), trim(*line));
        if (is_farewell(words)) break;
        if (const auto path = take_output_file(words)) {
            run_to_file(program, words, outer, *path);
        } else if (!words.empty()) {
            program.run(words, outer);
        }
        check_output(program.console());
    }
}

void read_from_terminal(Program& program, const CommandLine& outer, bool may_redraw) {
    Console& console = program.console();
    const Session& session = program.session();
    const InterruptGuard guard;
    Desk desk(program, outer, may_redraw);
    LineEditor editor(console, [&](std::string_view line) {
        return complete(session, desk.in_full(line), Begins::with_command, outer);
    });
    console.out(greeting(session, outer));
    for (std::string begun;; check_output(console)) {
        const std::string prompt = desk.prepare();
        // In "shell | tee log", tee needs a moment to show the last answer.
        if (!is_terminal(Stream::output)) std::this_thread::sleep_for(std::chrono::milliseconds(50));
        const auto line = editor.read(prompt, std::exchange(begun, {}), [&] { return desk.refresh(); });
        Strings words = shell_words(session.catalogue(), trim(line.value_or("quit")));
        if (is_farewell(words)) break;
        // Neither Ctrl-C nor a comment is Enter on an empty line.
        if (!InterruptGuard::flag() && (!words.empty() || line == "")) words = desk.in_full(std::move(words));
        desk.clear();
        if (const auto path = take_output_file(words)) {
            desk.step_aside();
            run_to_file(program, words, outer, *path);
        } else if (!words.empty()) {
            Response response = program.respond(words, outer);
            begun = printable(response.retype);
            if (begun.empty()) desk.take(words, std::move(response));
        }
    }
}

}  // namespace

Command shell_command(Program& program) {
    return {
        .name = "shell",
        .summary = "play at a prompt, under a screen of the battle",
        .example = "shell",
        .effect = Effect::edit,
        .scope = Scope::alone,
        .parameters = {scroll_flag},
        .takes_dice = true,
        .run = [&program](Job& job, const Action& given) {
            for (const Typed* typed : {&job.line.offer.dice, &job.line.offer.cards}) {
                if (typed->given && !typed->ask)
                    bad_input(
                        "the shell takes --dice ask and --cards ask; give faces and cards to each ruling");
            }
            if (std::exchange(program.in_shell, true)) bad_input("this is the shell already");
            const std::unique_ptr<bool, void (*)(bool*)> closing(&program.in_shell,
                                                                 [](bool* flag) { *flag = false; });
            job.transaction.saved.reset();
            const Console& console = program.console();
            console.interactive
                ? read_from_terminal(program, job.line,
                                     console.redraws && !given[scroll_flag] && !job.line.has(option::json))
                : read_from_pipe(program, job.line);
            return Reply{.silent = true};
        }};
}

}  // namespace referee
