#include "text/tree.h"

#include "base/error.h"
#include "text/names.h"
#include "text/numbers.h"

namespace referee {
namespace {

const Tree* step_into(const Tree& tree, std::string_view name) {
    if (tree.is_array()) {
        const auto index = read_integer(name);
        const bool within = index && *index >= 0 && *index < std::ssize(tree.items);
        return within ? &tree.items[static_cast<std::size_t>(*index)] : nullptr;
    }
    if (const Tree* exact = tree.find(name)) return exact;
    return find_by(tree.items, fold(name), [](const Tree& item) { return fold(item.key); });
}

}  // namespace

Tree Tree::of(Value value) {
    if (value.is_list()) {
        Tree list = array();
        for (const Value& item : value.items()) list.push(item);
        return list;
    }
    if (value.is_text()) return of_text(value.symbol().view());
    Tree tree;
    tree.shape = Shape::scalar;
    tree.scalar = value;
    return tree;
}

Tree Tree::of_text(std::string_view text) {
    Tree tree;
    tree.shape = Shape::scalar;
    tree.scalar = std::string(text);
    return tree;
}

Tree Tree::of_json(std::string json) {
    Tree tree;
    tree.shape = Shape::json;
    tree.scalar = std::move(json);
    return tree;
}

Tree Tree::of_texts(const Strings& texts) {
    Tree list = array();
    for (const std::string& text : texts) list.push(of_text(text));
    return list;
}

Tree Tree::of_numbers(const std::vector<int>& numbers) {
    Tree list = array();
    for (const int number : numbers) list.push(number);
    return list;
}

Tree Tree::array() {
    Tree list;
    list.shape = Shape::array;
    return list;
}

const Tree* Tree::find(std::string_view name) const {
    return find_by(items, name, &Tree::key);
}

const Tree& Tree::operator[](std::string_view name) const {
    static const Tree nothing;
    const Tree* found = find(name);
    return found != nullptr ? *found : nothing;
}

namespace {

// A table of chances leaves out what cannot happen this time. Its `scalar` lists the words that its key can
// be.
bool could_take(const Tree& chances, std::string_view value) {
    const Value* listed = std::get_if<Value>(&chances.scalar);
    const std::vector<Value> words =
        listed != nullptr && listed->is_list() ? listed->items() : std::vector<Value>{};
    const auto is_number = [](const Tree& item) { return read_decimal(item.key).has_value(); };
    if (read_decimal(value))
        return std::ranges::any_of(chances.items, is_number) || contains(words, Value(0));
    return std::ranges::any_of(words, [&](const Value& word) { return same_name(word.text(), value); });
}

}  // namespace

Tree Tree::at_path(std::string_view path) const {
    const Tree* here = this;
    for (std::string_view rest = path;;) {
        if (rest == "#" && here->shape != Shape::scalar) return of(std::int64_t{std::ssize(here->items)});
        // The whole remainder first, since a key such as 0.5 has a dot of its own.
        if (const Tree* last = step_into(*here, rest)) return *last;
        const std::string_view name = rest.substr(0, rest.find('.'));
        const Tree* next = name.size() < rest.size() ? step_into(*here, name) : nullptr;
        if (next == nullptr) {
            if (here->key == "p" && here->is_map() && could_take(*here, rest)) return of(0);
            bad_input("the result has no key '{}'{}", path,
                      here->is_map() ? suggest(name, each(here->items, &Tree::key)) : "");
        }
        here = next;
        rest.remove_prefix(name.size() + 1);
    }
}

Value Tree::value() const {
    if (!is_array()) return is_text() ? symbol() : untexted();
    std::vector<Value> values;
    for (const Tree& item : items) {
        if (item.shape != Shape::scalar) return {};
        values.push_back(item.value());
    }
    return Value::list(values);
}

Tree& Tree::add(std::string_view name, Tree child) {
    child.key = name;
    if (items.empty()) items.reserve(4);
    return items.emplace_back(std::move(child));
}

Sink& nowhere() {
    class Nowhere final : public Sink {
        void put(std::string_view /*key*/, Value /*value*/) override {}
        bool enter(std::string_view /*key*/) override { return false; }
        void leave() override {}
    };
    static Nowhere sink;
    return sink;
}

bool TreeSink::enter(std::string_view key) {
    Tree& parent = *open_.back();
    const bool reopened = !parent.items.empty() && parent.items.back().key == key;
    open_.push_back(reopened ? &parent.items.back() : &parent.add(key, Tree{}));
    return true;
}

}  // namespace referee
