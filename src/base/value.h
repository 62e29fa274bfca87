#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "base/symbol.h"

namespace referee {

// One value of a table, a unit's field or a result. Text and lists are interned, so it copies as plain bytes.
class Value {
public:
    Value() = default;
    template <std::same_as<bool> T>
    Value(T flag) : bits_(flag ? 1 : 0), type_(Type::flag) {}
    Value(int number) : Value(std::int64_t{number}) {}
    Value(std::int64_t number) : bits_(number), type_(Type::integer) {}
    Value(double number);  // a whole number is kept as an integer, so that 5.0 equals 5
    Value(Symbol text) : bits_(std::bit_cast<std::intptr_t>(text)), type_(Type::text) {}
    static Value of(std::string_view text) { return Symbol(text); }
    static Value list(const std::vector<Value>& items);
    static Value list(const std::vector<std::string>& texts);

    [[nodiscard]] bool is_none() const { return type_ == Type::none; }
    [[nodiscard]] bool is_flag() const { return type_ == Type::flag; }
    [[nodiscard]] bool is_integer() const { return type_ == Type::integer; }
    [[nodiscard]] bool is_number() const { return is_integer() || type_ == Type::fraction; }
    [[nodiscard]] bool is_text() const { return type_ == Type::text; }
    [[nodiscard]] bool is_list() const { return type_ == Type::list; }

    // Each accessor returns false, 0 or empty when the value is of another type.
    [[nodiscard]] bool flag() const { return is_flag() && bits_ != 0; }
    [[nodiscard]] std::int64_t integer() const { return is_integer() ? bits_ : 0; }
    [[nodiscard]] double number() const {
        return type_ == Type::fraction ? std::bit_cast<double>(bits_) : static_cast<double>(integer());
    }
    [[nodiscard]] Symbol symbol() const { return is_text() ? as_pointer<Symbol>() : Symbol{}; }
    // A list's items. Any other value gives a list of just that value, and none gives an empty list.
    [[nodiscard]] std::vector<Value> items() const;
    [[nodiscard]] bool has_items() const { return is_list() ? !as_pointer<List>()->empty() : !is_none(); }
    // The value as a person would type it.
    [[nodiscard]] std::string text() const;

    friend bool operator==(const Value&, const Value&) = default;

private:
    // Not a std::variant: rules do little but compare values, and a tag and bits take two instructions.
    enum class Type : std::int64_t {  // NOLINT(performance-enum-size): so that there is no padding
        none,
        flag,
        integer,
        fraction,
        text,
        list
    };
    using List = const std::vector<Value>*;

    template <class T>
    [[nodiscard]] T as_pointer() const {
        return std::bit_cast<T>(static_cast<std::intptr_t>(bits_));
    }

    std::int64_t bits_ = 0;
    Type type_ = Type::none;
};

}  // namespace referee
