#include "cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "base/error.h"
#include "base/limits.h"
#include "text/files.h"
#include "text/names.h"

namespace referee {
namespace {

bool locale_is_utf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const std::string locale = fold(environment(name));
        if (!locale.empty())
            return locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
    }
    return false;
}

Screen screen_of(int descriptor) {
    constexpr int narrowest = 40;
    constexpr int widest = 120;
    Screen screen{.unicode = locale_is_utf8()};
    if (::isatty(descriptor) == 0) return screen;
    screen.colour = environment("NO_COLOR").empty() && environment("TERM") != "dumb";
    if (winsize size{}; ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        screen.width = std::clamp<int>(size.ws_col, narrowest, widest);
    return screen;
}

void put(std::FILE* stream, std::string_view text) {
    // A closed pipe is no reason to fail a command that has been saved.
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stream));
    static_cast<void>(std::fflush(stream));
}

using Handler = void (*)(int);

Handler handle_interrupts(Handler handler) {
    struct sigaction action{};
    struct sigaction previous{};
    action.sa_handler = handler;
    ::sigaction(SIGINT, &action, &previous);
    return previous.sa_handler;
}

}  // namespace

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string user_folder(const char* variable, std::string_view fallback) {
    if (const std::string base = environment(variable); !base.empty()) return base + "/referee";
    const std::string home = environment("HOME");
    return home.empty() ? "" : fmt::format("{}/{}/referee", home, fallback);
}

std::optional<std::string> Console::ask(const std::string& question) {
    std::string text = as_text({.blocks = {Paragraph{question + ":", Tone::strong}}}, error_screen);
    text.back() = ' ';
    err(text);
    auto answer = read_line();
    if (!answer || !interactive) err("\n");
    return answer;
}

void Console::complain(std::string_view label, const std::string& message, Tone tone) {
    Screen shape = error_screen;
    // Only a person needs it folded; a log or an editor wants each problem on one line.
    if (!watched) shape.width = limits::tally;
    err(as_text({.blocks = {Paragraph{fmt::format("{}{}", label, message), tone}}}, shape));
}

ProcessConsole::ProcessConsole() {
    screen = screen_of(STDOUT_FILENO);
    error_screen = screen_of(STDERR_FILENO);
    interactive = ::isatty(STDIN_FILENO) != 0;
    watched = ::isatty(STDERR_FILENO) != 0;
}

void ProcessConsole::out(std::string_view text) {
    put(stdout, text);
}

void ProcessConsole::err(std::string_view text) {
    put(stderr, text);
}

// A byte at a time, so that what follows the line is left for the next command of a shell script.
std::optional<std::string> ProcessConsole::read_line() {
    std::string line;
    char byte = 0;
    while (true) {
        const ssize_t got = ::read(STDIN_FILENO, &byte, 1);
        if (got < 0 || (got == 0 && line.empty())) return std::nullopt;
        if (got == 0 || byte == '\n') break;
        if (byte != '\r' && byte != '\0') line += byte;
        if (line.size() > limits::file_bytes)
            throw LimitError(fmt::format("a line is beyond the limit of {} MB", limits::file_bytes >> 20U));
    }
    return line.starts_with("\xEF\xBB\xBF") ? decode(line) : decode_typed(line);
}

std::atomic<bool>& InterruptGuard::flag() {
    static std::atomic<bool> interrupted = false;
    return interrupted;
}

InterruptGuard::InterruptGuard() : previous_(handle_interrupts([](int) { flag() = true; })) {
    flag() = false;
}

InterruptGuard::~InterruptGuard() {
    handle_interrupts(previous_);
}

}  // namespace referee
