#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/tree.h"

namespace referee {

// One line of JSON, in ASCII, so that it is safe on any terminal.
std::string to_json(const Tree& tree);

// Nothing if the text is not JSON, or is nested beyond the limit.
std::optional<Tree> from_json(std::string_view text);

// The items of an array that this program wrote, each still as text, to be read a few at a time.
std::vector<std::string_view> json_items(std::string_view array);

// An array written an item at a time. A long script's entries take far less memory like this than as trees.
class JsonArray {
public:
    void push(const Tree& item);
    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] std::size_t bytes() const { return items_.size(); }
    // Moves the array out, as a tree that can be written but not inspected.
    [[nodiscard]] Tree take();
    void append_to(std::string& out) const { out.append(1, '[').append(items_).append(1, ']'); }

private:
    std::string items_;
};

// An object written a member at a time, so that a later member can be a checksum of those before it.
class JsonObject {
public:
    void add(std::string_view key, const Tree& value);
    void add(std::string_view key, const JsonArray& array);
    // From the opening brace to the end of the latest member.
    [[nodiscard]] std::string_view so_far() const { return text_; }
    void append_to(std::string& out) const { out.append(text_).append(1, '}'); }

private:
    void begin_member(std::string_view key);

    std::string text_ = "{";
};

}  // namespace referee
