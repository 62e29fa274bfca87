#include "cli/line_editor.h"

#include <histedit.h>

#include <cwchar>
#include <tuple>

#include "platform/disk.h"
#include "platform/editing_posix.h"
#include "platform/terminal.h"
#include "text/encoding.h"
#include "text/unicode.h"

namespace referee {

struct LineEditor::State {
    Console& console;
    CompleteLine completer;
    std::string prompt{};
    Refresh refresh{};
    std::string history_path{};
    std::unique_ptr<EditLine, void (*)(EditLine*)> editor{
        el_init("referee", stdin, keyboard_screen(), stderr), el_end};
    std::unique_ptr<::History, void (*)(::History*)> lines{history_init(), history_end};
};

namespace {

LineEditor::State& state_of(EditLine* editor) {
    void* data = nullptr;
    el_get(editor, EL_CLIENTDATA, &data);
    return *static_cast<LineEditor::State*>(data);
}

void show(const std::string& text) {
    std::ignore = std::fputs(text.c_str(), keyboard_screen());
    std::ignore = std::fflush(keyboard_screen());
}

char* current_prompt(EditLine* editor) {
    return state_of(editor).prompt.data();
}

// libedit is asked for wide text, since the older libedit of macOS drops accents from narrow text.
std::string from_wide(std::wstring_view wide) {
    std::string text;
    for (const wchar_t character : wide) append_utf8(text, static_cast<char32_t>(character));
    return decode_typed(text);
}

// In place of libedit's own reader, which would wait for a key without letting the screen be drawn again.
int read_key(EditLine* editor, wchar_t* key) {
    LineEditor::State& state = state_of(editor);
    std::mbstate_t partial{};
    while (true) {
        while (!key_comes_within(LineEditor::refresh_interval)) {
            auto prompt = state.refresh();
            if (!prompt) continue;
            state.prompt = std::move(*prompt);
            el_resize(editor);
            el_set(editor, EL_REFRESH);
        }
        std::string byte;
        try {
            byte = read_input(1);
        } catch (const std::system_error&) {
            return -1;
        }
        if (byte.empty()) return 0;
        // Its two errors are for a bad byte, and for a character that has more to come.
        const std::size_t read =
            std::mbrtowc(key, byte.data(), 1, &partial);  // NOLINT(concurrency-mt-unsafe)
        if (read <= 1) return 1;
        if (read == static_cast<std::size_t>(-1)) partial = {};
    }
}

unsigned char press_interrupt(EditLine* /*editor*/, wint_t /*key*/) {
    InterruptGuard::flag() = true;
    return CC_EOF;
}

unsigned char press_suspend(EditLine* /*editor*/, wint_t /*key*/) {
    if (!suspend_process()) return CC_ERROR;
    read_signals_as_keys();
    return CC_REDISPLAY;
}

unsigned char press_tab(EditLine* editor, wint_t /*key*/) {
    const LineEditor::State& state = state_of(editor);
    const LineInfoW* line = el_wline(editor);
    const TabAnswer answer =
        answer_tab(from_wide({line->buffer, line->cursor}), state.completer, state.console.screen);
    if (!answer.choices.empty()) {
        show("\n" + answer.choices);
        return CC_REDISPLAY;
    }
    if (answer.inserted.empty()) return CC_REFRESH_BEEP;
    el_deletestr(editor, characters_in(answer.erased));
    el_insertstr(editor, answer.inserted.c_str());
    return CC_REFRESH;
}

// Key sequences that we bind. libedit drops ESC [ followed by a letter that it does not know.
constexpr const wchar_t* word_left = L"\033Od";
constexpr const wchar_t* word_right = L"\033Oc";
constexpr const wchar_t* delete_key = L"\033[P";

// Any other special key is ESC [, numbers, and a last character. libedit would give up part-way and type the
// rest, so this reads the whole sequence, and pushes the equivalent known key, if there is one.
unsigned char press_numbered_key(EditLine* editor, wint_t first) {
    std::wstring key(1, static_cast<wchar_t>(first));
    for (wchar_t next = 0; el_wgetc(editor, &next) == 1;) {
        key += next;
        if (next != L';' && (next < L'0' || next > L'9')) break;
    }
    const auto is = [&](wchar_t number) {
        return key.back() == L'~' && key[0] == number && (key[1] == L'~' || key[1] == L';');
    };
    if (first == L'[') return CC_NORM;  // a function key on Linux's console
    if (key.back() == L'D') el_wpush(editor, word_left);
    if (key.back() == L'C') el_wpush(editor, word_right);
    if (key.back() == L'A' || is(L'5')) el_wpush(editor, L"\033[A");
    if (key.back() == L'B' || is(L'6')) el_wpush(editor, L"\033[B");
    if (key.back() == L'H' || is(L'1') || is(L'7')) el_wpush(editor, L"\033[H");
    if (key.back() == L'F' || is(L'4') || is(L'8')) el_wpush(editor, L"\033[F");
    if (is(L'3')) el_wpush(editor, delete_key);
    return CC_NORM;
}

void bind_keys(EditLine* editor) {
    // Wide names are used, since el_set leaks its copies of narrow ones.
    const auto bind = [&](const std::wstring& key, const wchar_t* function) {
        el_wset(editor, EL_BIND, key.c_str(), function, nullptr);
    };
    el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", press_tab);
    el_wset(editor, EL_ADDFN, L"suspend", L"Suspend the shell", press_suspend);
    el_wset(editor, EL_ADDFN, L"abandon", L"Abandon the line", press_interrupt);
    el_wset(editor, EL_ADDFN, L"numbered-key", L"Read the rest of a key", press_numbered_key);
    bind(L"^I", L"complete");
    bind(L"^W", L"ed-delete-prev-word");
    bind(L"^R", L"em-inc-search-prev");
    bind(word_left, L"ed-prev-word");
    bind(word_right, L"em-next-word");
    bind(delete_key, L"ed-delete-next-char");
    for (const wchar_t first : std::wstring_view(L"123456789["))
        bind(std::wstring(L"\033[") + first, L"numbered-key");

    for (const auto& [key, function] : {std::pair(L"^Z", L"suspend"), {L"^C", L"abandon"}}) {
        bind(key, function);
        el_wset(editor, EL_BIND, L"-a", key, function, nullptr);  // in vi's command mode
    }
}

// The history file is read again under a lock, so that two shells keep each other's lines.
void remember(LineEditor::State& state, const std::string& line) {
    ::History* lines = state.lines.get();
    const std::string& path = state.history_path;
    HistEvent event{};
    File lock;
    try {
        if (!path.empty()) lock = Disk().lock(path + ".lock", path);
    } catch (const std::system_error&) {
        state.history_path.clear();
    }
    if (lock) {
        history(lines, &event, H_CLEAR);
        history(lines, &event, H_LOAD, path.c_str());
    }
    history(lines, &event, H_ENTER, line.c_str());
    if (lock) history(lines, &event, H_SAVE, path.c_str());
}

}  // namespace

LineEditor::LineEditor(Console& console, CompleteLine completer) {
    constexpr int lines_kept = 1000;
    // libedit decodes keys by the locale, and drops accented ones in "C".
    use_utf8_keys();
    state_ = std::make_unique<State>(State{console, std::move(completer)});
    EditLine* editor = state_->editor.get();
    HistEvent event{};
    history(state_->lines.get(), &event, H_SETSIZE, lines_kept);
    history(state_->lines.get(), &event, H_SETUNIQUE, 1);
    // Without a history file the shell still works, and only forgets its lines on exit.
    state_->history_path = history_file();
    history(state_->lines.get(), &event, H_LOAD, state_->history_path.c_str());
    el_set(editor, EL_CLIENTDATA, state_.get());
    el_set(editor, EL_PROMPT, current_prompt);
    el_wset(editor, EL_GETCFN, read_key);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_HIST, history, state_->lines.get());
    // Before our own bindings, since "bind -e" or "bind -v" in ~/.editrc rebinds every key.
    el_source(editor, nullptr);
    bind_keys(editor);
}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt, const std::string& begun,
                                            const Refresh& refresh) {
    state_->prompt = prompt;
    state_->refresh = refresh;
    if (!begun.empty()) el_push(state_->editor.get(), begun.c_str());
    InterruptGuard::flag() = false;
    // As a signal, Ctrl-C could arrive between two reads and be missed. Apple's libedit ignores EL_SETTY.
    el_set(state_->editor.get(), EL_PREP_TERM, 1);
    read_signals_as_keys();
    int count = 0;
    const wchar_t* line = el_wgets(state_->editor.get(), &count);
    if (line == nullptr) {
        show("\n");
        return InterruptGuard::flag() ? std::optional<std::string>("") : std::nullopt;
    }
    std::string text(trim(from_wide(line)));
    if (!text.empty()) remember(*state_, text);
    return text;
}

}  // namespace referee
