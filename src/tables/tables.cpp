#include "tables/tables.h"

#include <array>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "base/limits.h"
#include "text/names.h"

namespace referee {
namespace {

constexpr std::string_view replace_suffix = ".replace";

Node& add_child(Node& parent, std::string_view name) {
    Node& child = parent.children.emplace_back();
    child.name = name;
    child.key = key_below(parent.key, name);
    child.source = parent.source;
    child.cite = parent.cite;
    child.rulings = parent.rulings;
    return child;
}

// Finds a node's child by name, in a table that may be gaining thousands of them.
class ChildIndex {
public:
    Node* find(Node& parent, const std::string& name) {
        Places& places = known_[parent.key];
        for (; places.seen < parent.children.size(); ++places.seen)
            places.by_name.try_emplace(parent.children[places.seen].name, places.seen);
        const auto found = places.by_name.find(name);
        return found != places.by_name.end() ? &parent.children[found->second] : nullptr;
    }
    // Drops the cached indexes at and below `parent`. Call it after removing children.
    void forget_below(const Node& parent) {
        known_.erase(parent.key);
        // '/' is the character after '.'.
        known_.erase(known_.lower_bound(parent.key + '.'), known_.lower_bound(parent.key + '/'));
    }

private:
    struct Places {
        std::size_t seen = 0;
        std::unordered_map<std::string, std::size_t> by_name{};
    };
    std::map<std::string, Places> known_;
};

// Whether a key of a shipped table is metadata rather than a cell.
bool describes_table(std::string_view key) {
    return source_named(key) ||
           contains(std::array<std::string_view, 12>{"source", "cite", "label", "headings", "about", "reason",
                                                     "value", "rules", "sources", "except", "except-for",
                                                     "part-of"},
                    key);
}

Symbol cited_works(const Tree& cite, const Tree& works, Place place) {
    return Symbol(join(each(cite.value().items(),
                            [&](const Value& name) {
                                if (works.find(name.text()) == nullptr)
                                    bad_input("{}", place.mark("[sources] has no " + name.text()));
                                return works[name.text()].text();
                            }),
                       "; "));
}

void label_columns(Node& chart, const Tree& headings) {
    for (Node& row : chart.children) {
        for (Node& cell : row.children) {
            const Tree* heading = headings.find(cell.name);
            if (heading == nullptr) continue;
            cell.label = heading->symbol();
            cell.printed = !cell.label.empty();
        }
    }
}

// A table's `source` and `cite` cover all below it; `house = ["die"]` and the like name its exceptions.
void fill(Node& node, const Tree& tree, const Tree& works, Symbol file) {
    node.place = {file, tree.line};
    if (!tree.is_map()) {
        node.value = tree.value();
        return;
    }
    node.source = source_named(tree["source"].text()).value_or(node.source);
    if (const Tree* cite = tree.find("cite")) node.cite = cited_works(*cite, works, node.place);
    node.label = tree["label"].symbol();
    node.about = tree["about"].symbol();
    node.reason = tree["reason"].symbol();

    node.exceptions = tree["except"].value();
    if (const Tree* rulings = tree.find("part-of")) node.rulings = rulings->value();
    node.value = tree["value"].value();
    node.children.reserve(tree.items.size());
    for (const Tree& item : tree.items) {
        if (item.key == "notes") {
            for (const Tree& prose : item.items) {
                Node& note = add_child(node, prose.key);
                fill(note, prose, works, file);
                note.note = true;
            }
        } else if (!describes_table(item.key)) {
            fill(add_child(node, item.key), item, works, file);
        }
    }
    label_columns(node, tree["headings"]);
    const auto cell = [&](const std::string& name) -> Node& {
        Node* found = find_by(node.children, name, &Node::name);
        if (found == nullptr) bad_input("{}", node.place.mark("no cell is named " + name));
        return *found;
    };

    for (const Tree& item : tree["except-for"].items) cell(item.key).exceptions = item.value();
    for (const Tree& item : tree.items) {
        const auto source = source_named(item.key);
        if (!source) continue;
        for (const Tree& name : item.items) cell(name.text()).source = *source;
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
    for (const Node& child : children) {
        if (child.holds_rules()) child.value.is_none() ? child.each_value(visit) : visit(child);
    }
}

const Node& parent_of(const Node& root, const Node& node) {
    const std::size_t dot = node.key.rfind('.');
    const Node* parent =
        dot == std::string::npos ? nullptr : root.find(std::string_view(node.key).substr(0, dot));
    return parent != nullptr ? *parent : root;
}

std::string told(const Node& root, const Node& node,
                 FunctionRef<std::string(const Node& cell, bool with_sign)> show) {
    std::string text;
    std::string_view rest = node.about.view();
    for (std::size_t close = rest.find('}'); close != std::string_view::npos; close = rest.find('}')) {
        const std::size_t open = std::min(rest.rfind('{', close), close);
        const bool with_sign = rest.substr(open).starts_with("{+");
        const std::string_view name =
            rest.substr(0, close).substr(std::min(open + (with_sign ? 2 : 1), close));
        const Node* cell = name == "value" ? &node : node.find(name);
        if (cell == nullptr) cell = parent_of(root, node).find(name);
        const bool has_value = cell != nullptr && !cell->value.is_none();
        text.append(rest.substr(0, has_value ? open : close + 1))
            .append(has_value ? show(*cell, with_sign) : "");
        rest.remove_prefix(close + 1);
    }
    return text.append(rest);
}

std::string told(const Node& root, const Node& node) {
    return told(root, node, [](const Node& cell, bool with_sign) {
        return (with_sign && cell.value.number() > 0 ? "+" : "") +
               join(each(cell.value.items(), &Value::text), ", ");
    });
}

Node read_shipped_tables(const Tree& tree, Symbol file) {
    Node root;
    fill(root, tree, tree["sources"], file);
    return root;
}

Override replacing(const std::string& path, Place place) {
    return {Symbol(path + std::string(replace_suffix)), true, place};
}

void lay_over(Overrides& lower, const Overrides& upper) {
    lower.insert(lower.end(), upper.begin(), upper.end());
    // Goes backwards, keeping an override only if no later one has its key, or replaces its table.
    std::unordered_set<Symbol, SymbolHash> later;
    Overrides kept;
    for (std::size_t i = lower.size(); i-- > 0;) {
        const std::string_view key = lower[i].key.view();
        bool superseded = later.contains(lower[i].key);
        for (auto dot = key.find('.'); !superseded && dot != std::string_view::npos;
             dot = key.find('.', dot + 1))
            superseded = later.contains(Symbol::find(std::string(key.substr(0, dot)).append(replace_suffix)));
        if (i + upper.size() >= lower.size()) later.insert(lower[i].key);
        if (!superseded) kept.push_back(std::move(lower[i]));
    }
    lower.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
}

void apply_overrides(Node& root, const Overrides& overrides) {
    ChildIndex children;
    for (const Override& change : overrides) {
        Strings path = split(change.key.view(), '.');
        const bool replaces = path.size() > 1 && path.back() == "replace";
        const bool explains = path.back() == "about";
        if (replaces && change.value == Value(false)) continue;
        if (replaces || explains) path.pop_back();
        if (std::ssize(path) > limits::nesting) {
            throw LimitError(
                change.place.mark(fmt::format("a key is nested beyond the limit of {}", limits::nesting)));
        }
        Node* node = &root;
        for (const std::string& name : path) {
            Node* child = children.find(*node, name);
            if (child == nullptr) {
                child = &add_child(*node, name);
                child->source = Source::user;
                child->place = change.place;
                child->added = true;
                child->rulings = {};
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
            // Only the chart goes. A rule that has its own sentence stays, until it too is changed.
            std::erase_if(node->children, [](const Node& child) {
                return !child.note && (child.added || child.value.is_none() || child.about.empty());
            });
            children.forget_below(*node);
        } else {
            node->value = change.value;
            node->starts = change.starts;
        }
    }
}

std::string key_below(std::string_view parent, std::string_view name) {
    if (parent.empty()) return std::string(name);
    std::string key;
    key.reserve(parent.size() + 1 + name.size());
    key.append(parent).append(1, '.').append(name);
    return key;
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
