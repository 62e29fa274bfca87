#include "cli/line_editor.h"
#include "cli/program.h"
#include "cli/verbs.h"
#include "commands/script.h"
#include "scenario/specials.h"
#include "text/unicode.h"

namespace referee {
namespace {

// Read afresh each time, so that it shows what another terminal has done.
std::string prompt_for(Console& console, const Invocation& invocation) {
    Sitting sitting(console, 0);
    const auto game = sitting.game_if_sound(invocation);
    if (game == nullptr) return "referee> ";
    if (sitting.quick_rules(invocation) != nullptr) return fmt::format("{}> ", game->ruleset().name);
    const Battle& battle = sitting.battle(invocation, SavedBattle::Access::read).tabletop().battle();
    const std::size_t owed = all_owed(*game, battle).size();
    return to_ascii(printable(fmt::format("turn {} {}{}> ", battle.turn(), battle.phase(),
                                          owed > 0 ? fmt::format(", {} owed", owed) : "")));
}

// A note is prose: the rest of its line is taken as it stands, whatever dashes and marks it has.
Strings shell_words(const std::string& line) {
    Strings words = command_words(line);
    constexpr std::string_view note = "note ";
    if (!line.starts_with(note) || words.size() == 2 || contains(words, "--help")) return words;
    return {"note", "--", std::string(trim(std::string_view(line).substr(note.size())))};
}

Reply open_shell(Sitting& sitting, const Order& order, const Call& /*call*/) {
    static bool inside = false;
    if (std::exchange(inside, true)) bad_input("this is the shell already");
    const std::unique_ptr<bool, void (*)(bool*)> leaving(&inside, [](bool* flag) { *flag = false; });
    Console& console = sitting.console;
    const Invocation& outer = order.invocation;
    sitting.adopt(nullptr);
    std::optional<InterruptGuard> guard;
    std::optional<LineEditor> editor;
    if (console.interactive) {
        guard.emplace();
        editor.emplace(console, [&](std::string_view line) { return complete(console, line, outer); });
        console.out("Type commands without 'referee'. Tab completes, help lists, quit leaves.\n");
    }
    while (const auto line = editor ? editor->read(prompt_for(console, outer)) : console.read_line()) {
        const Strings words = shell_words(std::string(trim(*line)));
        if (words.size() == 1 && contains(Strings{"quit", "exit", "q"}, fold(words.front()))) break;
        if (!words.empty()) run_program(words, console, outer);
    }
    return {.silent = true};
}

}  // namespace

std::vector<Verb> shell_verbs() {
    return {{{.name = "shell",
              .summary = "a prompt with history and Tab, for less typing",
              .example = "shell",
              .effect = Effect::edit},
             open_shell,
             false}};
}

}  // namespace referee
