#pragma once

#include "present/page.h"
#include "tables/search.h"

namespace referee {

// A rule that was found, and where.
struct RuleMatch {
    const Node* root;
    Found found;
    std::string_view game;  // empty if only one was searched

    [[nodiscard]] std::string key() const {
        return game.empty() ? found.node->key : fmt::format("{}: {}", game, found.node->key);
    }
};

// The best three rules, each with its exceptions, as far as they fit one screen.
Page answer_page(const std::vector<RuleMatch>& matches, bool is_answered, const Strings& unknown,
                 const Screen& screen);

}  // namespace referee
