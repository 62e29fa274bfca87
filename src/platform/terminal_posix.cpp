#include "platform/terminal.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <tuple>

#include "platform/editing_posix.h"
#include "platform/system.h"

namespace referee {
namespace {

int descriptor_of(Stream stream) {
    return static_cast<int>(stream);
}

// And Ctrl-Z, from which the process may come back.
constexpr std::array fatal_signals{SIGHUP, SIGQUIT, SIGTERM, SIGABRT, SIGSEGV, SIGTSTP};
std::array<struct sigaction, fatal_signals.size()> usual_actions{};

// Safe in a signal handler.
void switch_screens(bool to_alternate) {
    const std::string_view code = to_alternate ? "\033[?1049h" : "\033[?1049l";
    std::ignore = ::write(STDOUT_FILENO, code.data(), code.size());
}

void leave_screen_for(int signal) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(fatal_signals, signal) - fatal_signals.begin());
    struct sigaction own{};
    switch_screens(false);
    ::sigaction(signal, &usual_actions[place], &own);
    std::ignore = std::raise(signal);
    ::sigaction(signal, &own, nullptr);
    switch_screens(true);
    FullScreen::blanked() = true;
}

}  // namespace

bool is_terminal(Stream stream) {
    return ::isatty(descriptor_of(stream)) != 0;
}

std::optional<WindowSize> size_of(Stream stream) {
    winsize size{};
    if (::ioctl(descriptor_of(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
    return WindowSize{size.ws_col, size.ws_row};
}

bool can_redraw() {
    return shows_colour(Stream::output) && !environment_variable("TERM").empty();
}

bool key_comes_within(std::chrono::milliseconds patience) {
    pollfd keyboard{STDIN_FILENO, POLLIN, 0};
    return ::poll(&keyboard, 1, static_cast<int>(patience.count())) > 0;
}

std::error_code FullScreen::show(std::string_view text) {
    return write_to(Stream::output, std::string("\033[H\033[J").append(text));
}

void FullScreen::take_window(bool taking) {
    for (std::size_t i = 0; i < fatal_signals.size(); ++i) {
        struct sigaction action{};
        action.sa_handler = leave_screen_for;
        action.sa_flags = SA_NODEFER | SA_RESTART;
        ::sigaction(fatal_signals.at(i), taking ? &action : &usual_actions.at(i),
                    taking ? &usual_actions.at(i) : nullptr);
    }
    switch_screens(taking);
}

bool shows_colour(Stream stream) {
    return is_terminal(stream) && environment_variable("TERM") != "dumb";
}

bool shows_unicode() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        std::string locale = environment_variable(name);
        if (locale.empty()) continue;
        std::erase_if(locale, [](unsigned char c) { return std::isalnum(c) == 0; });
        for (char& c : locale) c = static_cast<char>(std::tolower(c));
        return locale.find("utf8") != std::string::npos;
    }
    return false;
}

std::error_code write_to(Stream stream, std::string_view text) {
    std::FILE* file = stream == Stream::errors ? stderr : stdout;
    if (std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0) return {};
    return {errno, std::generic_category()};
}

std::string read_input(std::size_t most) {
    std::string bytes(most, '\0');
    const ssize_t got = ::read(STDIN_FILENO, bytes.data(), most);
    if (got < 0) throw std::system_error(errno, std::generic_category());
    bytes.resize(static_cast<std::size_t>(got));
    return bytes;
}

bool put_back_input(std::size_t length) {
    return ::lseek(STDIN_FILENO, -static_cast<off_t>(length), SEEK_CUR) >= 0;
}

void InterruptGuard::catch_interrupts(bool catching) {
    static struct sigaction previous{};
    struct sigaction action{};
    action.sa_handler = [](int) { flag() = true; };
    ::sigaction(SIGINT, catching ? &action : &previous, catching ? &previous : nullptr);
}

std::FILE* keyboard_screen() {
    static std::FILE* const screen = is_terminal(Stream::output) ? stdout : std::fopen("/dev/tty", "we");
    return screen != nullptr ? screen : stderr;
}

void use_utf8_keys() {
    if (std::setlocale(LC_CTYPE, "") == nullptr || !shows_unicode())
        static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
}

void read_signals_as_keys() {
    termios settings{};
    if (::tcgetattr(STDIN_FILENO, &settings) != 0) return;
    settings.c_lflag &= ~static_cast<tcflag_t>(ISIG);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

bool suspend_process() {
    return std::raise(SIGTSTP) == 0;
}

}  // namespace referee
