#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/value.h"

namespace referee {

// An ordered document: what TOML and JSON are read into and written from. It keeps those libraries'
// heavy headers out of every other file.
struct Tree {
    enum class Shape : std::uint8_t { scalar, map, array };

    std::string key;
    Value value;
    std::vector<Tree> items;
    int line = 0;
    Shape shape = Shape::map;

    static Tree of(Value value);  // a list becomes an array
    static Tree array();

    [[nodiscard]] bool is_map() const { return shape == Shape::map; }
    [[nodiscard]] bool is_array() const { return shape == Shape::array; }
    [[nodiscard]] const Tree* find(std::string_view name) const;
    // The child of that name, or an empty map.
    [[nodiscard]] const Tree& operator[](std::string_view name) const;
    // Follows a dotted key, ignoring case and accents. A number indexes an array from 0; # is a length.
    [[nodiscard]] Tree at_path(std::string_view path) const;
    // A scalar, or an array of scalars as a list; none for anything else.
    [[nodiscard]] Value as_value() const;
    [[nodiscard]] std::string text() const { return value.text(); }
    [[nodiscard]] int integer() const { return static_cast<int>(value.integer()); }

    Tree& add(std::string_view name, Tree child);
    Tree& add(std::string_view name, Value scalar) { return add(name, of(scalar)); }
    Tree& add_text(std::string_view name, std::string_view text) { return add(name, Value::of(text)); }
    Tree& push(Tree child) { return add({}, std::move(child)); }
    Tree& push(Value scalar) { return add({}, scalar); }

    // Compares content, not line numbers.
    friend bool operator==(const Tree& a, const Tree& b) {
        return a.shape == b.shape && a.key == b.key && a.value == b.value && a.items == b.items;
    }
};

// Where results go, a key at a time: into a tree for one ruling, or into a tally for odds.
class Sink {
public:
    virtual ~Sink() = default;
    virtual void put(std::string_view key, Value value) = 0;
    // Opens a nested map. False means that it is not wanted: skip its keys, and do not leave it.
    virtual bool enter(std::string_view key) = 0;
    virtual void leave() = 0;
};

class TreeSink final : public Sink {
public:
    explicit TreeSink(Tree& root) : open_{&root} {}
    void put(std::string_view key, Value value) override { open_.back()->add(key, value); }
    bool enter(std::string_view key) override;
    void leave() override { open_.pop_back(); }

private:
    std::vector<Tree*> open_;
};

}  // namespace referee
