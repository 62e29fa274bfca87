#pragma once

#include <optional>
#include <span>

#include "rulekit/parameter.h"

namespace referee {

// An option as typed: --hits, and {"3"}.
struct Option {
    const Parameter* parameter;
    Strings values;
    std::vector<std::size_t> places{};  // for each value, the index of its word on the line
};

struct Options {
    std::vector<Option> given{};  // in the order typed

    [[nodiscard]] bool has(const Parameter& option) const { return find(option) != nullptr; }
    [[nodiscard]] Strings values(const Parameter& option) const;
    [[nodiscard]] std::optional<std::string> value(const Parameter& option) const;
    // The options as words that parse back to the same options.
    [[nodiscard]] Strings spelled() const;

private:
    [[nodiscard]] const Option* find(const Parameter& option) const;
};

struct SortedWords {
    Strings plain{};
    std::vector<std::size_t> places{};  // for each plain word, its index on the line
    Options options{};
    Strings unknown{};        // the options that were not declared
    std::size_t leading = 0;  // how many plain words come before the first unknown option
};

// Parses the declared options, which may come anywhere before a --.
SortedWords sort_words(const Strings& words, std::span<const Parameter* const> declared);

}  // namespace referee
