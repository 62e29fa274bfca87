#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/strings.h"
#include "base/value.h"

namespace referee {

// An ordered document: what TOML and JSON are read into and written from. It keeps those libraries'
// heavy headers out of every other file. It owns its text, so that reading a note or a journal interns
// nothing.
struct Tree {
    enum class Shape : std::uint8_t { scalar, map, array, json };  // json: text that is JSON already

    std::string key;
    std::vector<Tree> items;
    int line = 0;
    int column = 0;    // where the text of a TOML string starts
    Symbol spelled{};  // a TOML key as it was written, if that is not `key`
    Shape shape = Shape::map;
    std::variant<Value, std::string> scalar;

    static Tree of(Value value);  // a list becomes an array
    static Tree of_text(std::string_view text);
    // JSON text, which can be written but not inspected.
    static Tree of_json(std::string json);
    static Tree of_texts(const Strings& texts);
    static Tree of_numbers(const std::vector<int>& numbers);
    static Tree array();

    [[nodiscard]] bool is_map() const { return shape == Shape::map; }
    [[nodiscard]] bool is_array() const { return shape == Shape::array; }
    [[nodiscard]] const Tree* find(std::string_view name) const;
    // The child of that name, or an empty map.
    [[nodiscard]] const Tree& operator[](std::string_view name) const;
    // An array's items; any other tree gives a list of just that tree.
    [[nodiscard]] std::span<const Tree> as_list() const {
        return is_array() ? std::span(items) : std::span(this, 1);
    }
    // Follows a dotted key, ignoring case and accents. A number indexes an array from 0; # is a length.
    [[nodiscard]] Tree at_path(std::string_view path) const;
    // A scalar, or an array of scalars as a list; otherwise none. `value` and `symbol` intern the text.
    [[nodiscard]] Value value() const;
    [[nodiscard]] Symbol symbol() const { return Symbol(view()); }
    // Any scalar, as a person would type it.
    [[nodiscard]] std::string text() const { return is_text() ? std::string(view()) : untexted().text(); }
    [[nodiscard]] bool is_text() const { return std::holds_alternative<std::string>(scalar); }
    // Each accessor returns empty, 0 or false when the tree holds another type.
    [[nodiscard]] std::string_view view() const {
        return is_text() ? std::get<std::string>(scalar) : std::string_view{};
    }
    [[nodiscard]] int integer() const { return static_cast<int>(untexted().integer()); }
    [[nodiscard]] double number() const { return untexted().number(); }
    [[nodiscard]] bool flag() const { return untexted().flag(); }

    Tree& add(std::string_view name, Tree child);
    Tree& add(std::string_view name, Value value) { return add(name, of(value)); }
    Tree& add_text(std::string_view name, std::string_view text) { return add(name, of_text(text)); }
    Tree& push(Tree child) { return add({}, std::move(child)); }
    Tree& push(Value value) { return add({}, value); }

    // Compares content, not line numbers.
    friend bool operator==(const Tree& a, const Tree& b) {
        return a.shape == b.shape && a.key == b.key && a.scalar == b.scalar && a.items == b.items;
    }

private:
    [[nodiscard]] Value untexted() const { return is_text() ? Value{} : std::get<Value>(scalar); }
};

// Where results go, a key at a time: into a tree for one ruling, or into a tally for odds.
class Sink {
public:
    virtual ~Sink() = default;
    virtual void put(std::string_view key, Value value) = 0;
    // Puts a list or free text. Only a tree has any use for these, so other sinks ignore them.
    virtual void put_whole(std::string_view /*key*/, const Tree& /*whole*/) {}
    // Opens a nested map. False means that the map is not wanted: skip its keys, and do not call `leave`.
    virtual bool enter(std::string_view key) = 0;
    virtual void leave() = 0;
};

// A sink that discards everything.
Sink& nowhere();

class TreeSink final : public Sink {
public:
    explicit TreeSink(Tree& root) : open_{&root} {}
    void put(std::string_view key, Value value) override { open_.back()->add(key, value); }
    void put_whole(std::string_view key, const Tree& whole) override { open_.back()->add(key, whole); }
    bool enter(std::string_view key) override;
    void leave() override { open_.pop_back(); }

private:
    std::vector<Tree*> open_;
};

}  // namespace referee
