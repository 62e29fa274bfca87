#include <chrono>
#include <thread>

#include "cli/line_editor.h"
#include "cli/program.h"
#include "cli/to_file.h"
#include "commands/owed.h"
#include "platform/terminal.h"
#include "session/job.h"
#include "text/unicode.h"

namespace referee {
namespace {

// Read afresh each time, so that it shows what another terminal has done.
std::string prompt_for(const Session& session, const CommandLine& line) {
    Transaction transaction{session, Generator(0)};
    Job job(transaction, line);
    const auto game = job.game_if_sound();
    if (game == nullptr) return "referee> ";
    if (job.quick_rules() != nullptr) return fmt::format("{}> ", game->ruleset().name);
    const Battle& battle = job.tabletop().battle();
    const std::size_t owed = all_owed(job.tabletop()).size();
    return to_ascii(printable(fmt::format("turn {} {}{}> ", battle.turn(), battle.phase(),
                                          owed > 0 ? fmt::format(", {} owed", owed) : "")));
}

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

std::optional<std::string> prompted(LineEditor& editor, const std::string& prompt) {
    // In "shell | tee log", tee needs a moment to show the last answer.
    if (!is_terminal(Stream::output)) std::this_thread::sleep_for(std::chrono::milliseconds(50));
    return editor.read(prompt);
}

void read_commands(Program& program, const CommandLine& outer) {
    Console& console = program.console();
    const Session& session = program.session();
    std::optional<InterruptGuard> guard;
    std::optional<LineEditor> editor;
    if (console.interactive) {
        guard.emplace();
        editor.emplace(console, [&](std::string_view line) {
            return complete(session, line, Begins::with_command, outer);
        });
        console.out(greeting(session, outer));
    }
    while (const auto line = editor ? prompted(*editor, prompt_for(session, outer)) : console.read_line()) {
        Strings words = shell_words(session.catalogue(), trim(*line));
        if (words.size() == 1 && contains(Strings{"quit", "exit", "q"}, fold(words.front()))) break;
        if (const auto path = take_output_file(words)) {
            run_to_file(program, words, outer, *path);
        } else if (!words.empty()) {
            program.run(words, outer);
        }
        if (console.lost_output)
            fail(Exit::storage, "the shell has stopped, since its output cannot be written");
    }
}

}  // namespace

Command shell_command(Program& program) {
    return {
        .name = "shell",
        .summary = "a prompt with history and Tab, for less typing",
        .example = "shell",
        .effect = Effect::edit,
        .scope = Scope::alone,
        .takes_dice = true,
        .run = [&program](Job& job, const Action& /*given*/) {
            for (const Typed* typed : {&job.line.offer.dice, &job.line.offer.cards}) {
                if (typed->given && !typed->ask)
                    bad_input(
                        "the shell takes --dice ask and --cards ask; give faces and cards to each ruling");
            }
            if (std::exchange(program.in_shell, true)) bad_input("this is the shell already");
            const std::unique_ptr<bool, void (*)(bool*)> closing(&program.in_shell,
                                                                 [](bool* flag) { *flag = false; });
            job.transaction.saved.reset();
            read_commands(program, job.line);
            return Reply{.silent = true};
        }};
}

}  // namespace referee
