#include "tables/tables.h"

#include "base/limits.h"
#include "text/names.h"
#include "text/toml.h"

namespace referee {
namespace {

// `replace = true` in a user's table empties the shipped one, for a chart with other rows.
constexpr std::string_view replace_suffix = ".replace";

Node& add_child(Node& parent, std::string_view name) {
    Node& child = parent.children.emplace_back();
    child.name = name;
    child.key = key_below(parent.key, name);
    child.source = parent.source;
    return child;
}

// A table's `source` covers all below it; `house = ["die"]` and the like name its exceptions.
void fill(Node& node, const Tree& tree, Symbol file) {
    node.place = {file, tree.line};
    if (!tree.is_map()) {
        node.value = tree.value();
        return;
    }
    node.source = source_named(tree["source"].text()).value_or(node.source);
    node.about = tree["about"].symbol();
    node.reason = tree["reason"].symbol();
    node.value = tree["value"].value();
    node.children.reserve(tree.items.size());
    for (const Tree& item : tree.items) {
        if (item.key == "notes") {
            for (const Tree& prose : item.items) {
                Node& note = add_child(node, prose.key);
                fill(note, prose, file);
                note.note = true;
            }
        } else if (!source_named(item.key) && item.key != "source" && item.key != "about" &&
                   item.key != "reason" && item.key != "value" && item.key != "rules") {
            fill(add_child(node, item.key), item, file);
        }
    }
    for (const Tree& item : tree.items) {
        const auto source = source_named(item.key);
        if (!source) continue;
        for (const Tree& name : item.items) {
            Node* cell = find_by(node.children, name.text(), &Node::name);
            if (cell == nullptr) bad_input("{}", node.place.mark("no cell is named " + name.text()));
            cell->source = *source;
        }
    }
}

}  // namespace

const Node* Node::find(std::string_view dotted) const {
    const std::size_t dot = dotted.find('.');
    const Node* child = find_by(children, dotted.substr(0, dot), &Node::name);
    return child == nullptr || dot == std::string_view::npos ? child : child->find(dotted.substr(dot + 1));
}

void Node::walk(FunctionRef<void(const Node&)> visit) const {
    for (const Node& child : children) {
        visit(child);
        child.walk(visit);
    }
}

void Node::each_value(FunctionRef<void(const Node&)> visit) const {
    for (const Node& child : children) child.value.is_none() ? child.each_value(visit) : visit(child);
}

Node read_shipped_tables(std::string_view text, Symbol file) {
    Problems problems;
    const auto tree = read_toml(text, file, problems);
    problems.raise(Exit::bad_input);
    Node root;
    if (tree) fill(root, *tree, file);
    return root;
}

void lay_over(Overrides& lower, const Overrides& upper) {
    for (const Override& newer : upper) {
        const std::string_view key = newer.key.view();
        const bool replaces = key.ends_with(replace_suffix);
        std::erase_if(lower, [&](const Override& older) {
            return older.key == newer.key || (replaces && older.key.view().starts_with(key.substr(
                                                              0, key.size() - replace_suffix.size() + 1)));
        });
        lower.push_back(newer);
    }
}

void apply_overrides(Node& root, const Overrides& overrides) {
    for (const Override& change : overrides) {
        Strings path = split(change.key.view(), '.');
        const bool replaces = path.size() > 1 && path.back() == "replace";
        const bool explains = path.back() == "about";
        if (replaces || explains) path.pop_back();
        if (std::ssize(path) > limits::nesting) {
            throw LimitError(
                change.place.mark(fmt::format("a key is nested beyond the limit of {}", limits::nesting)));
        }
        Node* node = &root;
        for (const std::string& name : path) {
            Node* child = find_by(node->children, name, &Node::name);
            if (child == nullptr) {
                child = &add_child(*node, name);
                child->source = Source::user;
                child->place = change.place;
                child->added = true;
            }
            node = child;
        }
        if (explains) {
            node->about = Symbol(change.value.text());
            if (node == &root) root.source = Source::user;
            continue;
        }
        node->place = change.place;
        node->source = Source::user;
        if (replaces) {
            std::erase_if(node->children, [](const Node& child) { return !child.note; });
        } else {
            node->value = change.value;
            node->starts = change.starts;
        }
    }
}

std::string key_below(std::string_view parent, std::string_view name) {
    return parent.empty() ? std::string(name) : std::string(parent).append(".").append(name);
}

std::string fold_key(std::string_view typed) {
    std::string key = join(each(split(typed, '.'), fold), ".");
    constexpr std::string_view own_value = ".value";
    if (key.ends_with(own_value)) key.resize(key.size() - own_value.size());
    return key;
}

const Node& value_at(const Node& root, std::string_view typed) {
    const Node* node = root.find(fold_key(typed));
    if (node != nullptr && !node->value.is_none()) return *node;
    if (node != nullptr) bad_input("{0} is not one value; see it with: referee rules {0}", node->key);
    Strings keys;
    root.walk([&](const Node& cell) {
        if (!cell.value.is_none()) keys.push_back(cell.key);
    });
    const std::string hint = suggest(typed, keys);
    bad_input("unknown table key '{}'{}", typed, hint.empty() ? "; 'referee rules' lists the charts" : hint);
}

}  // namespace referee
