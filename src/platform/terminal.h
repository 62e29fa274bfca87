#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace referee {

enum class Stream : std::uint8_t { input, output, errors };

bool is_terminal(Stream stream);
// Nothing if it is no terminal, or will not say.
std::optional<int> columns_of(Stream stream);
bool shows_colour(Stream stream);
bool shows_unicode();

std::error_code write_to(Stream stream, std::string_view text);
// The next bytes of standard input, and none at its end. A console may give a whole line, though it is longer
// than `most`. A failure or Ctrl-C throws std::system_error.
std::string read_input(std::size_t most);
// Has that many of them read again, by this process or the next. A pipe cannot.
bool put_back_input(std::size_t length);
// The bytes of one line of standard input, without its end, or the first `most` and one. Nothing at the end
// of input, or on Ctrl-C. It leaves what follows for the next command of a shell script, unless the line is a
// long one from a pipe.
std::optional<std::string> read_input_line(std::size_t most);

// While it lives, Ctrl-C sets a flag and interrupts any wait, in place of ending the process.
class InterruptGuard {
public:
    InterruptGuard();
    ~InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;

    static std::atomic<bool>& flag();

private:
    static void catch_interrupts(bool catching);
};

}  // namespace referee
