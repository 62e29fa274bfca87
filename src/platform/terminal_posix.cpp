#include "platform/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>
#include <algorithm>
#include <cctype>
#include <clocale>
#include <csignal>
#include <cstdio>

#include "platform/system.h"

namespace referee {
namespace {

int descriptor_of(Stream stream) {
    return static_cast<int>(stream);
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

bool is_terminal(Stream stream) {
    return ::isatty(descriptor_of(stream)) != 0;
}

std::optional<int> columns_of(Stream stream) {
    winsize size{};
    if (::ioctl(descriptor_of(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
    return size.ws_col;
}

bool shows_colour(Stream stream) {
    return is_terminal(stream) && environment_variable("NO_COLOR").empty() &&
           environment_variable("TERM") != "dumb";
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

void write_to(Stream stream, std::string_view text) {
    std::FILE* file = stream == Stream::errors ? stderr : stdout;
    // A closed pipe is no reason to fail a command that has been saved.
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), file));
    static_cast<void>(std::fflush(file));
}

std::optional<std::string> read_input_line(std::size_t most) {
    std::string line;
    for (char byte = 0; line.size() <= most;) {
        const ssize_t got = ::read(STDIN_FILENO, &byte, 1);
        if (got < 0 || (got == 0 && line.empty())) return std::nullopt;
        if (got == 0 || byte == '\n') break;
        if (byte != '\r' && byte != '\0') line += byte;
    }
    return line;
}

void use_utf8_keys() {
    if (std::setlocale(LC_CTYPE, "") == nullptr || !shows_unicode())
        static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
}

bool suspend_process() {
    return std::raise(SIGTSTP) == 0;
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
