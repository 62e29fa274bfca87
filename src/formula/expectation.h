#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/tree.h"

// What users write to have the program decide something. It knows no battle, only keys and their values, so
// --expect, victory conditions and events cannot come to mean different things by one test.
namespace referee {

// A test on one key, such as hits>=2: for --expect, victory conditions and events.
struct Expectation {
    enum class Relation : std::uint8_t { equal, unequal, less, at_most, more, at_least };

    std::string key;
    Relation relation = Relation::equal;
    std::string wanted;
    std::string text;

    static Expectation parse(std::string_view text);
    [[nodiscard]] bool is_percentage() const;
    // Fails if the value is of a sort that the test cannot be true or false of.
    [[nodiscard]] bool holds(const Value& value) const;
};

// Fails, with exit code 1, unless every test holds of a result.
void check_expectations(const std::vector<Expectation>& tests, const Tree& result);

}  // namespace referee
