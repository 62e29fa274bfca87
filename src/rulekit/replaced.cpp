#include "rulekit/replaced.h"
#include "base/shipped.h"
#include "tables/question.h"

namespace referee {
namespace {

// Returns whether anything is left of it.
bool prune(const Game& game, Node& node, Node& own_rulings) {
    const bool had_children = !node.children.empty();
    for (auto child = node.children.begin(); child != node.children.end();)
        child = prune(game, *child, own_rulings) ? child + 1 : node.children.erase(child);
    if (!is_replaced(game, node)) return true;
    for (const Value& name : node.rulings.items()) {
        if (Node* heir = find_by(own_rulings.children, name.text(), &Node::name))
            heir->asked =
                Symbol(fmt::format("{}\n{} {}\n{}", heir->asked, node.name, node.label, node.asked));
    }
    node.about = node.asked = {};
    node.exceptions = {};
    return had_children && !node.children.empty();
}

}  // namespace

bool is_replaced(const Game& game, const Node& node) {
    const auto is_users = [&](const Value& name) {
        const Command* command = game.action(name.text()).command;
        return command != nullptr && command->users_own;
    };
    return node.rulings.has_items() && std::ranges::all_of(node.rulings.items(), is_users);
}

Node tables_in_play(const Game& game) {
    Node root = game.tables();
    const std::string path = fmt::format("tables/asked/{}.txt", game.ruleset().name);
    const auto files = shipped_files();
    if (const ShippedFile* file = find_by(files, path, &ShippedFile::path))
        add_ways_of_asking(root, file->text);
    Node* own_rulings = find_by(root.children, own_rulings_key, &Node::name);
    if (own_rulings == nullptr) return root;
    for (Node& section : root.children) {
        if (&section != own_rulings && !prune(game, section, *own_rulings)) section = {};
    }
    std::erase_if(root.children, [](const Node& section) { return section.key.empty(); });
    return root;
}

}  // namespace referee
