#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/function_ref.h"
#include "base/symbol.h"

// The small types that every folder uses: errors here, and values, symbols and sources beside them.
//
// An Error is thrown for what a user must mend, such as a bad word or an unreadable file, and ends the
// command. What the rules forbid, and dice that are still to be thrown, are ordinary play: those are returned
// as values (rulekit/attempt.h).
namespace referee {

enum class Exit : std::uint8_t {
    done = 0,
    unmet = 1,
    bad_input = 2,
    forbidden = 3,
    storage = 4,
    interrupted = 130
};

class Error : public std::runtime_error {
public:
    Error(Exit code, const std::string& message) : std::runtime_error(message), code_(code) {}
    [[nodiscard]] Exit code() const { return code_; }

private:
    Exit code_;
};

// Input beyond one of the program's limits. Unlike other errors, it stops a file's check at once.
class LimitError : public Error {
public:
    explicit LimitError(const std::string& message) : Error(Exit::bad_input, message) {}
};

template <class... Args>
[[noreturn]] void fail(Exit code, fmt::format_string<Args...> format, Args&&... args) {
    throw Error(code, fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void bad_input(fmt::format_string<Args...> format, Args&&... args) {
    fail(Exit::bad_input, format, std::forward<Args>(args)...);
}

struct Place {
    Symbol file{};
    int line = 0;
    int column = 0;

    // "file:line:column: message", with as much of the place as is known.
    [[nodiscard]] std::string mark(std::string_view message) const;
};

// An error at one position in some text, such as a formula.
class FormulaError : public Error {
public:
    // `before` is all of the text that comes before that position.
    FormulaError(std::string_view before, const std::string& message);
    // The error's place in a file, given where the text starts.
    [[nodiscard]] Place within(Place start) const;

private:
    int lines_;
    int characters_;
};

struct Problem {
    Place place;
    std::string message;
};

// Everything wrong with a file, so that its author can mend it in one pass.
class Problems {
public:
    void add(Place place, std::string message);
    // Runs one check and notes its error, if any. Returns whether it passed.
    bool attempt(Place place, FunctionRef<void()> check);
    [[nodiscard]] bool empty() const { return found_.empty(); }
    // How many have been added, including those that are not listed.
    [[nodiscard]] std::size_t count() const { return count_; }
    // From now on, what is wrong with many rows of a spreadsheet's column is said once, with their count.
    void count_rows_of(Symbol sheet) { sheets_.push_back(sheet); }
    [[nodiscard]] std::vector<Problem> in_order() const;
    // Records something that is allowed, but is probably not what was meant.
    void warn(Place place, std::string_view message);
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    // Throws all of the problems as one error, if there are any.
    void raise(Exit code) const;

private:
    struct Found {
        Problem problem;
        std::vector<int> more_rows{};
    };

    bool counts_with_another(Place place, const std::string& message);

    std::vector<Found> found_;
    std::size_t count_ = 0;
    std::vector<Symbol> sheets_;
    std::vector<std::string> warnings_;
};

}  // namespace referee
