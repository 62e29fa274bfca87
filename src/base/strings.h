#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace referee {

using Strings = std::vector<std::string>;

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

inline int characters_in(std::string_view utf8) {
    return static_cast<int>(std::ranges::count_if(utf8, [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string_view trim(std::string_view text);
Strings split(std::string_view text, char separator);
// The pieces between any of the separators, leaving out empty ones.
Strings split_any(std::string_view text, std::string_view separators);
std::string join(const Strings& parts, std::string_view separator);
// "a, b or c"
std::string in_words(const Strings& parts, std::string_view conjunction);
// "1 figure", "2 figures"; `many` for a noun that takes more than an s.
std::string counted(std::int64_t count, std::string_view one, std::string_view many = {});
// The text with its first letter in upper case, if that letter is ASCII.
std::string capitalised(std::string_view text);
std::string repeated(std::string_view text, int times);
// FNV-1a as 16 hex digits. It detects accidents, not forgery.
std::string checksum(std::string_view bytes);

// The text that `to_text` gives for each item.
template <class Text = std::string, class Range, class ToText>
std::vector<Text> each(const Range& range, ToText to_text) {
    std::vector<Text> texts;
    texts.reserve(std::size(range));
    for (const auto& item : range) texts.emplace_back(std::invoke(to_text, item));
    return texts;
}

template <class Range, class T>
bool contains(const Range& range, const T& item) {
    return std::find(std::begin(range), std::end(range), item) != std::end(range);
}

// The first item whose `member` equals `wanted`, or null.
template <class Range, class T, class Member>
auto* find_by(Range& range, const T& wanted, Member member) {
    const auto found = std::ranges::find(range, wanted, member);
    return found == std::end(range) ? nullptr : &*found;
}

// The items under a key, in a list of groups kept in the order that their keys first came.
template <class Key, class Items>
Items& group_for(std::vector<std::pair<Key, Items>>& groups, const Key& key) {
    auto* known = find_by(groups, key, &std::pair<Key, Items>::first);
    return (known != nullptr ? *known : groups.emplace_back(key, Items{})).second;
}

}  // namespace referee
