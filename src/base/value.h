#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/symbol.h"

namespace referee {

// One value of a table, a unit's field or a result. Text and lists are interned, so it copies as plain bytes.
class Value {
public:
    Value() = default;
    template <std::same_as<bool> T>
    Value(T flag) : held_(flag) {}
    Value(int number) : held_(std::int64_t{number}) {}
    Value(std::int64_t number) : held_(number) {}
    Value(double number);  // a whole number is kept as an integer, so that 5.0 equals 5
    Value(Symbol text) : held_(text) {}
    static Value of(std::string_view text) { return Symbol(text); }
    static Value list(const std::vector<Value>& items);
    static Value list(const std::vector<std::string>& texts);

    [[nodiscard]] bool is_none() const { return std::holds_alternative<None>(held_); }
    [[nodiscard]] bool is_flag() const { return std::holds_alternative<bool>(held_); }
    [[nodiscard]] bool is_integer() const { return std::holds_alternative<std::int64_t>(held_); }
    [[nodiscard]] bool is_number() const { return is_integer() || std::holds_alternative<double>(held_); }
    [[nodiscard]] bool is_text() const { return std::holds_alternative<Symbol>(held_); }
    [[nodiscard]] bool is_list() const { return std::holds_alternative<List>(held_); }

    // Each gives its type's zero when the value is of another type.
    [[nodiscard]] bool flag() const { return get<bool>(); }
    [[nodiscard]] std::int64_t integer() const { return get<std::int64_t>(); }
    [[nodiscard]] double number() const {
        return is_integer() ? static_cast<double>(integer()) : get<double>();
    }
    [[nodiscard]] Symbol symbol() const { return get<Symbol>(); }
    // A list's items; any other value but none counts as a list of itself.
    [[nodiscard]] std::vector<Value> items() const;
    // As a person would type it.
    [[nodiscard]] std::string text() const;

    friend bool operator==(const Value&, const Value&) = default;

private:
    // Not empty, or GCC warns that a copy of it may read what was never set.
    struct None {
        std::int64_t zero;
        friend bool operator==(None, None) = default;
    };
    using List = const std::vector<Value>*;

    template <class T>
    [[nodiscard]] T get() const {
        const T* held = std::get_if<T>(&held_);
        return held != nullptr ? *held : T{};
    }

    std::variant<None, bool, std::int64_t, double, Symbol, List> held_;
};

}  // namespace referee
