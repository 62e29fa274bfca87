#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace referee {

enum class Stream : std::uint8_t { input, output, errors };

bool is_terminal(Stream stream);
struct WindowSize {
    int columns;
    int rows;
};
// Nothing if the stream is not a terminal, or its size is unknown.
std::optional<WindowSize> size_of(Stream stream);
// Whether standard output is a terminal that can be cleared and drawn again.
bool can_redraw();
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

// Waits for a key at the terminal, and returns whether one has come.
bool key_comes_within(std::chrono::milliseconds patience);

// While one exists, the whole window is the program's. What was there comes back afterwards, even if a signal
// ends the process. On Windows it has scrolled up.
class FullScreen {
public:
    FullScreen() { take_window(true); }
    ~FullScreen() { take_window(false); }
    FullScreen(const FullScreen&) = delete;
    FullScreen& operator=(const FullScreen&) = delete;

    // Replaces all that is shown.
    static std::error_code show(std::string_view text);
    // Set when the window has been blanked, as after Ctrl-Z.
    static std::atomic<bool>& blanked();

private:
    static void take_window(bool taking);
};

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
