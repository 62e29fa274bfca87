#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Numbers as a spreadsheet shows them: 1,200 or 1.200,5 or 1 200 or 4.92E+02.
namespace referee {

// What stands before a fraction. It settles whether 1,200 is 1200 or 1.2.
enum class DecimalMark : std::uint8_t {
    point,
    comma,
    none,  // the number is whole
    unknown
};

// The mark that a cell must be using, as 8,5 and 1,200.5 show; `unknown` if it is no such number.
DecimalMark decimal_mark_in(std::string_view cell);

// The text with each number as read_decimal takes it. Fails on one such as 1,200 if the mark is unknown.
std::string with_plain_numbers(std::string_view text, DecimalMark mark);

}  // namespace referee
