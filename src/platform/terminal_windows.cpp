#include "platform/terminal.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "platform/api_windows.h"
#include "platform/editing_windows.h"

namespace referee {
namespace {

HANDLE handle_of(Stream stream) {
    constexpr std::array names{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return ::GetStdHandle(names.at(static_cast<std::size_t>(stream)));
}

HANDLE typists_screen() {
    static HANDLE screen =
        ::CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                      OPEN_EXISTING, 0, nullptr);
    return screen;
}

std::error_code write_to_console(HANDLE console, std::string_view text) {
    std::wstring wide = widen(text);
    // The older console has no font fallback, so rare symbols are replaced by ones that all its fonts have.
    for (const auto& [rare, common] : {std::pair(L'☐', L'□'), {L'☒', L'■'}, {L'◐', L'◘'}})
        std::ranges::replace(wide, rare, common);
    for (std::wstring_view rest = wide; !rest.empty();) {
        DWORD done = 0;
        if (::WriteConsoleW(console, rest.data(), portion(rest.size()), &done, nullptr) == FALSE)
            return windows_error();
        rest.remove_prefix(done);
    }
    return {};
}

BOOL WINAPI note_interrupt(DWORD event) {
    if (event != CTRL_C_EVENT) return FALSE;
    InterruptGuard::flag() = true;
    return TRUE;
}

constexpr wchar_t ctrl_d = 4;
constexpr wchar_t ctrl_j = 10;
constexpr wchar_t ctrl_z = 26;

// Reading ends at Enter, Ctrl-J, Ctrl-D, or any control character whose bit is set in `other_keys`.
EditedLine read_console(std::string_view begun, ULONG other_keys) {
    using Key = EditedLine::Key;
    constexpr std::size_t room = 8192;
    std::wstring line = widen(begun);
    CONSOLE_READCONSOLE_CONTROL control{sizeof control, static_cast<ULONG>(line.size()),
                                        other_keys | 1U << ctrl_d | 1U << ctrl_j, 0};
    line.resize(line.size() + room);
    DWORD got = 0;
    if (::ReadConsoleW(handle_of(Stream::input), line.data(), static_cast<DWORD>(line.size()), &got,
                       &control) == FALSE)
        return {::GetLastError() == ERROR_OPERATION_ABORTED ? Key::interrupt : Key::end_of_input};
    line.resize(got);
    const std::size_t end = line.find_first_of({L'\r', ctrl_j, ctrl_d, other_keys != 0 ? L'\t' : L'\r'});
    if (end == std::wstring::npos) return {Key::interrupt};
    // Ctrl-D gives up a line that has been begun, as Ctrl-C does.
    if (line[end] == ctrl_d) return {line.size() == 1 ? Key::end_of_input : Key::interrupt};
    if (line.front() == ctrl_z) return {Key::end_of_input};
    if (line[end] == ctrl_j) show_typist("\n");
    if (line[end] != L'\t') return {Key::enter, narrow(line.substr(0, end))};
    return {Key::tab, narrow(line.substr(0, end)), narrow(line.substr(end + 1))};
}

}  // namespace

bool is_terminal(Stream stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(handle_of(stream), &mode) != FALSE;
}

std::optional<WindowSize> size_of(Stream stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (::GetConsoleScreenBufferInfo(handle_of(stream), &screen) == FALSE) return std::nullopt;
    return WindowSize{screen.srWindow.Right - screen.srWindow.Left + 1,
                      screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

bool can_redraw() {
    return is_terminal(Stream::output);
}

// The console also reports the mouse, the focus and keys that are let go. Those are dropped.
bool key_comes_within(std::chrono::milliseconds patience) {
    HANDLE input = handle_of(Stream::input);
    INPUT_RECORD event{};
    DWORD count = 0;
    while (::PeekConsoleInputW(input, &event, 1, &count) != FALSE) {
        if (count == 0) {
            ::WaitForSingleObject(input, static_cast<DWORD>(patience.count()));
            return false;
        }
        if (event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown != FALSE) break;
        ::ReadConsoleInputW(input, &event, 1, &count);
    }
    return true;
}

std::error_code FullScreen::show(std::string_view text) {
    HANDLE output = handle_of(Stream::output);
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (::GetConsoleScreenBufferInfo(output, &screen) == FALSE) return windows_error();
    const COORD corner{0, screen.srWindow.Top};
    const auto cells = static_cast<DWORD>(screen.dwSize.X) *
                       static_cast<DWORD>(screen.srWindow.Bottom - screen.srWindow.Top + 1);
    DWORD done = 0;
    ::FillConsoleOutputCharacterW(output, L' ', cells, corner, &done);
    ::SetConsoleCursorPosition(output, corner);
    return write_to_console(output, text);
}

// No mode is changed, so there is nothing to put back.
void FullScreen::take_window(bool taking) {
    const auto size = size_of(Stream::output);
    if (taking && size)
        std::ignore = write_to(Stream::output, std::string(static_cast<std::size_t>(size->rows), '\n'));
}

// A console reads colour codes only once it has been asked to.
bool shows_colour(Stream stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(handle_of(stream), &mode) != FALSE &&
           ::SetConsoleMode(handle_of(stream),
                            mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

bool shows_unicode() {
    return true;
}

// A file or pipe gets the same bytes as under POSIX.
std::error_code write_to(Stream stream, std::string_view text) {
    if (is_terminal(stream)) return write_to_console(handle_of(stream), text);
    while (!text.empty()) {
        DWORD done = 0;
        if (::WriteFile(handle_of(stream), text.data(), portion(text.size()), &done, nullptr) == FALSE)
            return windows_error();
        text.remove_prefix(done);
    }
    return {};
}

std::string read_input(std::size_t most) {
    if (!is_terminal(Stream::input)) return read_from(handle_of(Stream::input), most);
    const EditedLine line = read_console({}, 0);
    if (line.ended_by == EditedLine::Key::interrupt)
        throw std::system_error(windows_error(ERROR_OPERATION_ABORTED));
    return line.ended_by == EditedLine::Key::enter ? line.text + '\n' : "";
}

bool put_back_input(std::size_t length) {
    LARGE_INTEGER back{};
    back.QuadPart = -static_cast<LONGLONG>(length);
    HANDLE input = handle_of(Stream::input);
    return ::GetFileType(input) == FILE_TYPE_DISK &&
           ::SetFilePointerEx(input, back, nullptr, FILE_CURRENT) != FALSE;
}

void InterruptGuard::catch_interrupts(bool catching) {
    ::SetConsoleCtrlHandler(note_interrupt, catching ? TRUE : FALSE);
}

EditedLine edit_line(std::string_view begun) {
    return read_console(begun, 1U << static_cast<unsigned>('\t'));
}

void show_typist(std::string_view text) {
    std::ignore = write_to_console(typists_screen(), text);
}

void erase_around_cursor(int before, int after) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (::GetConsoleScreenBufferInfo(typists_screen(), &screen) == FALSE) return;
    const int width = screen.dwSize.X;
    const int first = std::max(0, (screen.dwCursorPosition.Y * width) + screen.dwCursorPosition.X - before);
    const COORD place{static_cast<SHORT>(first % width), static_cast<SHORT>(first / width)};
    DWORD done = 0;
    ::FillConsoleOutputCharacterW(typists_screen(), L' ',
                                  static_cast<DWORD>(before) + static_cast<DWORD>(after), place, &done);
    ::SetConsoleCursorPosition(typists_screen(), place);
}

}  // namespace referee
