#include "cli/line_editor.h"

#include "platform/editing_windows.h"
#include "text/unicode.h"

namespace referee {

struct LineEditor::State {
    Console& console;
    CompleteLine completer;
};

LineEditor::LineEditor(Console& console, CompleteLine completer)
    : state_(std::make_unique<State>(State{console, std::move(completer)})) {}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt) {
    using Key = EditedLine::Key;
    show_typist(prompt);
    EditedLine line = edit_line({});
    while (line.ended_by == Key::tab) {
        const TabAnswer answer = answer_tab(line.text, state_->completer, state_->console.screen);
        // The console can resume only from the end of a line, so what followed the cursor is lost, as in
        // cmd.exe. The Tab may have overwritten one more character.
        erase_around_cursor(width(answer.erased), width(line.after) + 2);
        const std::string begun =
            line.text.substr(0, line.text.size() - answer.erased.size()) + answer.inserted;
        show_typist(answer.choices.empty() ? answer.inserted
                                           : fmt::format("\n{}{}{}", answer.choices, prompt, begun));
        line = edit_line(begun);
    }
    if (line.ended_by != Key::enter) show_typist("\n");
    return line.ended_by == Key::end_of_input ? std::nullopt : std::optional(line.text);
}

}  // namespace referee
