#include "tables/search.h"

#include "text/names.h"

namespace referee {
namespace {

Strings words_of(std::string_view text) {
    return split_any(fold(text), "-.,;:()'\"/?!");
}

// 3 for the word itself, 2 for a longer form of it, 1 for a shorter form such as its singular.
int likeness(const std::string& wanted, const Strings& words) {
    constexpr std::size_t shortest_stem = 4;
    int best = 0;
    for (const std::string& word : words) {
        if (word == wanted) return 3;
        if (wanted.size() > 2 && word.starts_with(wanted)) best = 2;
        if (word.size() >= shortest_stem && wanted.starts_with(word) && wanted.size() - word.size() <= 3) {
            best = std::max(best, 1);
        }
    }
    return best;
}

int score(const Node& node, const Strings& wanted) {
    const Strings name = words_of(node.name);
    const Strings path = words_of(node.key);
    const Strings about = words_of(node.about.view());
    int total = 0;
    bool its_own = false;
    for (const std::string& word : wanted) {
        const int own = (likeness(word, name) * 4) + (likeness(word, about) * 3);
        const int found = own + (likeness(word, path) * 2);
        if (found == 0) return 0;
        its_own = its_own || own > 0;
        total += found;
    }
    // An explanation answers a question better than a bare cell does.
    const int explained = node.about.empty() ? 1 : 3;
    return its_own ? total * explained : 0;
}

}  // namespace

std::vector<Found> search_tables(const Node& root, const Strings& words) {
    const Strings filler{"a",    "an",  "the",  "can",  "is", "of", "on", "do",
                         "does", "how", "what", "when", "to", "at", "be"};
    Strings wanted = words_of(join(words, " "));
    std::erase_if(wanted, [&](const std::string& word) { return contains(filler, word); });
    std::vector<Found> found;
    root.walk([&](const Node& node) {
        if (const int points = score(node, wanted)) found.push_back({&node, points});
    });
    std::ranges::stable_sort(found, std::greater{}, &Found::score);
    return found;
}

}  // namespace referee
