#include "cli/line_editor.h"

#include "platform/editing_windows.h"
#include "platform/terminal.h"
#include "text/unicode.h"

namespace referee {

struct LineEditor::State {
    Console& console;
    CompleteLine completer;
};

LineEditor::LineEditor(Console& console, CompleteLine completer)
    : state_(std::make_unique<State>(State{console, std::move(completer)})) {}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt, const std::string& begun,
                                            const Refresh& refresh) {
    using Key = EditedLine::Key;
    std::string shown = prompt;
    InterruptGuard::flag() = false;
    show_typist(shown + begun);
    // Once the console is reading a line, nothing can be drawn until that line ends.
    while (!InterruptGuard::flag() && !key_comes_within(refresh_interval)) {
        const auto fresh = refresh();
        if (!fresh) continue;
        shown = *fresh;
        show_typist(shown + begun);
    }
    EditedLine line = InterruptGuard::flag() ? EditedLine{Key::interrupt} : edit_line(begun);
    while (line.ended_by == Key::tab) {
        const TabAnswer answer = answer_tab(line.text, state_->completer, state_->console.screen);
        // The console can resume only from the end of a line, so what followed the cursor is lost, as in
        // cmd.exe. The Tab may have overwritten one more character.
        erase_around_cursor(width(answer.erased), width(line.after) + 2);
        const std::string so_far =
            line.text.substr(0, line.text.size() - answer.erased.size()) + answer.inserted;
        show_typist(answer.choices.empty() ? answer.inserted
                                           : fmt::format("\n{}{}{}", answer.choices, shown, so_far));
        line = edit_line(so_far);
    }
    if (line.ended_by != Key::enter) show_typist("\n");
    if (line.ended_by == Key::interrupt) InterruptGuard::flag() = true;
    return line.ended_by == Key::end_of_input ? std::nullopt : std::optional(line.text);
}

}  // namespace referee
