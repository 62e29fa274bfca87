#include "text/names.h"

#include <numeric>
#include <unordered_set>

#include "base/error.h"
#include "text/numbers.h"
#include "text/unicode.h"

namespace referee {
namespace {

constexpr std::size_t longest_compared = 40;

// Edits to turn one name into another, a swap of neighbours counting as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::swap(older, old);
        std::swap(old, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row[b.size()];
}

Strings without_repeats(Strings names) {
    std::unordered_set<std::string> seen;
    Strings kept;
    for (std::string& name : names) {
        if (seen.insert(fold(name)).second) kept.push_back(std::move(name));
    }
    return kept;
}

}  // namespace

std::string fold(std::string_view name) {
    std::string folded = is_ascii(name) ? std::string(trim(name)) : std::string(trim(without_accents(name)));
    for (char& c : folded) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
        if (c == ' ' || c == '_' || c == '\t') c = '-';
    }
    const auto doubled = std::ranges::unique(folded, [](char a, char b) { return a == '-' && b == '-'; });
    folded.erase(doubled.begin(), doubled.end());
    return folded;
}

bool same_name(std::string_view one, std::string_view other) {
    if (one == other) return true;
    // Most names differ in a first letter or digit, and then need no folding.
    const auto plain_start = [](std::string_view name) {
        return !name.empty() && (is_digit(name[0]) || (name[0] >= 'a' && name[0] <= 'z'));
    };
    const bool differ = plain_start(one) && plain_start(other) && one[0] != other[0];
    return !differ && fold(one) == fold(other);
}

Strings nearest(std::string_view typed, const Strings& names) {
    constexpr std::size_t most_offered = 5;
    const std::string wanted = fold(typed).substr(0, longest_compared);
    std::size_t best = 1 + wanted.size() / 4;
    Strings found;
    for (const std::string& name : without_repeats(names)) {
        const std::string folded = fold(name).substr(0, longest_compared);
        const bool within = wanted.size() > 2 && folded.find(wanted) != std::string::npos;
        const std::size_t distance = within ? 1 : edit_distance(wanted, folded);
        if (distance < best) found.clear();
        best = std::min(best, distance);
        if (distance == best && found.size() < most_offered) found.push_back(name);
    }
    return found;
}

bool is_typo_of(std::string_view typed, std::string_view name) {
    constexpr std::size_t long_enough_for_two = 7;
    const std::size_t distance =
        edit_distance(fold(typed).substr(0, longest_compared), fold(name).substr(0, longest_compared));
    return name.size() > 2 && distance > 0 && distance <= (name.size() >= long_enough_for_two ? 2 : 1);
}

std::string suggest(std::string_view typed, const Strings& names) {
    constexpr std::size_t most_listed = 14;
    const Strings near = nearest(typed, names);
    if (!near.empty()) return fmt::format("; did you mean {}?", in_words(near, "or"));
    Strings all = as_runs(without_repeats(names));
    std::erase(all, "");
    if (all.empty() || all.size() > most_listed) return {};
    return fmt::format("; use {}", in_words(all, "or"));
}

std::vector<std::size_t> matches(std::string_view typed, const Strings& names, Match how) {
    const std::string wanted = fold(typed);
    std::vector<std::size_t> exact;
    std::vector<std::size_t> begun;
    for (std::size_t i = 0; i < names.size() && !wanted.empty(); ++i) {
        const std::string name = fold(names[i]);
        if (name == wanted) exact.push_back(i);
        if (how == Match::prefix && name.starts_with(wanted)) begun.push_back(i);
    }
    return exact.empty() ? begun : exact;
}

std::size_t pick(std::string_view typed, const Strings& names, std::string_view noun, Match how) {
    const auto found = matches(typed, names, how);
    if (found.empty()) bad_input("unknown {} '{}'{}", noun, typed, suggest(typed, names));
    if (std::ranges::any_of(found, [&](std::size_t i) { return names[i] != names[found[0]]; })) {
        ambiguous(typed, each(found, [&](std::size_t i) { return names[i]; }));
    }
    return found[0];
}

void ambiguous(std::string_view typed, Strings candidates) {
    constexpr std::size_t most_listed = 10;
    candidates = without_repeats(candidates);
    if (candidates.size() > most_listed) candidates = as_runs(candidates);
    if (candidates.size() > most_listed) {
        candidates.resize(most_listed);
        candidates.emplace_back("others");
    }
    bad_input("'{}' could be {}; type more of it", typed, in_words(candidates, "or"));
}

Strings as_runs(const Strings& ids) {
    Strings runs;
    each_run(ids, [&](std::size_t first, std::string_view ending) {
        runs.push_back(ids[first] + std::string(ending));
    });
    return runs;
}

void each_run(const Strings& ids, FunctionRef<void(std::size_t first, std::string_view ending)> visit) {
    for (std::size_t first = 0; first < ids.size();) {
        const auto [stem, number] = split_number(ids[first]);
        std::size_t count = 1;
        while (number && !stem.empty() && first + count < ids.size() &&
               ids[first + count] == fmt::format("{}{}", stem, *number + static_cast<int>(count))) {
            ++count;
        }
        if (count < 3) count = 1;
        visit(first, count == 1 ? "" : fmt::format("..{}", *number + static_cast<int>(count) - 1));
        first += count;
    }
}

}  // namespace referee
