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
// The terminal's width; nothing if the stream is not a terminal, or its width is unknown.
std::optional<int> columns_of(Stream stream);
bool shows_colour(Stream stream);
bool shows_unicode();

std::error_code write_to(Stream stream, std::string_view text);
// The next bytes of standard input; empty at its end. A console may give a whole line, even one longer than
// `most`. A failure or Ctrl-C throws std::system_error.
std::string read_input(std::size_t most);
// Seeks standard input back by `length` bytes, for this process or the next to read. False for a pipe.
bool put_back_input(std::size_t length);
// One line of standard input, without its line end. A line longer than `most` is cut short, but stays longer
// than `most`. Nothing at the end of input, or on Ctrl-C. Later input is left for the next command of a shell
// script, unless the line is a long one from a pipe.
std::optional<std::string> read_input_line(std::size_t most);

// While a guard exists, Ctrl-C sets a flag and interrupts any wait, instead of ending the process.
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
