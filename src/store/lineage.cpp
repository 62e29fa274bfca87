#include "store/lineage.h"

#include <unordered_set>

namespace referee {
namespace {

constexpr std::size_t trail_length = 24;
constexpr std::size_t mark_digits = 8;

}  // namespace

std::string trail_behind(const Journal& journal, const Link& head) {
    Strings marks;
    for (Link link = journal.parent_of(head).value_or(Link{}); link && marks.size() < trail_length;
         link = journal.parent_of(link).value_or(Link{}))
        marks.push_back(link.sum.substr(0, mark_digits));
    return join(marks, " ");
}

Link latest_on(std::string_view trail, const Journal& journal, const Link& end, const Link& otherwise) {
    const std::vector<Link> line = line_ending_at(journal, end);
    for (const Link& link : line) {
        if (trail.find(link.sum.substr(0, mark_digits)) != std::string_view::npos) return link;
    }
    return otherwise || line.empty() ? otherwise : line.back();
}

Link other_play(const Journal& journal, const Link& head) {
    std::unordered_set<std::string> own;
    for (std::vector<Link> links{head}; !links.empty();) {
        const auto record = journal.find(links.back());
        links.pop_back();
        if (!record || !own.insert(record->link().sum).second) continue;
        for (const std::string_view key : {"parent", "leaves", "kept"}) links.push_back(record->link_to(key));
    }
    std::unordered_set<std::string> seen;
    for (Link end = journal.last(); end; end = journal.before(end.offset)) {
        bool has_play = false;
        bool was_left = false;  // by a `recover` that returned to our line
        Link link = end;
        while (!own.contains(link.sum) && seen.insert(link.sum).second) {
            const auto record = journal.find(link);
            if (!record) break;
            has_play = has_play || !record->is("move");
            was_left = was_left || own.contains(record->link_to("leaves").sum);
            link = record->link_to("parent");
        }
        if (has_play && !was_left && own.contains(link.sum) && (link != head || end != journal.last()))
            return end;
    }
    return {};
}

std::vector<Link> line_ending_at(const Journal& journal, Link end) {
    std::vector<Link> line;
    for (auto record = journal.find(end); record; record = journal.find(end)) {
        line.push_back(record->link());
        end = record->link_to("parent");
    }
    return line;
}

}  // namespace referee
