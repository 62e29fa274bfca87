#include "platform/terminal.h"

#include <algorithm>
#include <iterator>

namespace referee {
namespace {

int guards_alive = 0;

}  // namespace

std::optional<std::string> read_input_line(std::size_t most) {
    constexpr std::size_t block = 4096;
    static std::string ahead;  // read from a pipe, which cannot take it back
    std::string line;
    for (std::size_t taken = 0; line.size() <= most;) {
        try {
            if (ahead.empty()) ahead = read_input(taken < block ? 1 : block);
        } catch (const std::system_error&) {
            return std::nullopt;
        }
        if (ahead.empty()) return line.empty() ? std::nullopt : std::optional(line);
        const std::size_t end = ahead.find('\n');
        std::ranges::copy_if(std::string_view(ahead).substr(0, end), std::back_inserter(line),
                             [](char byte) { return byte != '\r' && byte != '\0'; });
        taken += ahead.size();
        ahead.erase(0, end == std::string::npos ? end : end + 1);
        if (end != std::string::npos) break;
    }
    if (!ahead.empty() && put_back_input(ahead.size())) ahead.clear();
    return line;
}

std::atomic<bool>& InterruptGuard::flag() {
    static std::atomic<bool> interrupted = false;
    return interrupted;
}

std::atomic<bool>& FullScreen::blanked() {
    static std::atomic<bool> blank = false;
    return blank;
}

InterruptGuard::InterruptGuard() {
    flag() = false;
    if (guards_alive++ == 0) catch_interrupts(true);
}

InterruptGuard::~InterruptGuard() {
    if (--guards_alive == 0) catch_interrupts(false);
}

}  // namespace referee
