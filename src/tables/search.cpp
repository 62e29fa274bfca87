#include "tables/search.h"

#include <cmath>
#include <map>
#include <unordered_map>

#include "tables/question.h"
#include "text/names.h"

namespace referee {
namespace {

// What a word counts for in each part of a rule. The weights were tuned on the questions in tests/tables.
namespace weight {
constexpr double name = 1.0;
constexpr double about = 0.9;
constexpr double asked = 0.4;
constexpr double chart_asked = 0.06;
constexpr double cell = 0.75;
constexpr double chart_name = 0.45;
constexpr double chart_about = 0.2;
constexpr double row_name = 0.3;
constexpr double most = 2.4;  // what a word comes to as it is repeated
constexpr double synonym = 0.9;
constexpr double guess = 0.5;        // the start of a word, or a typo for one
constexpr double vague = 0.6;        // factor for a vague word
constexpr double breadth = 0.28;     // bonus for each term of the question that the rule has
constexpr double whole_name = 0.15;  // bonus if all of the rule's name is in the question
constexpr double only_name = 0.6;    // or if the question has nothing else
constexpr double phrase = 1.0;       // bonus, times the likeness of the rule's nearest phrase to the question
constexpr double pair = 0.1;     // bonus for two terms that are neighbours in the question and in a phrase
constexpr double length = 0.1;   // the power of a rule's number of words by which its score is divided
constexpr double tie = 0.7;      // a row with this share of the best one's score is as likely to be meant
constexpr double unknown = 1.5;  // the worth of a term that no rule has
constexpr double enough = 0.3;   // the share of a question's worth that its answer must have
}  // namespace weight

// The note that lists what the sources leave out.
constexpr std::string_view not_covered_key = "turn.not-covered";

// A chart, row, value or prose rule that can be an answer, and the weight of each stem in it.
struct Passage {
    const Node* node;
    bool is_row = false;
    Strings name{};
    std::unordered_map<std::string, double> weights{};
    std::vector<Strings> phrases{};  // the stems of each way in which players ask for it

    void add(std::string_view text, double weight) { add_stems(stems_of(text), weight); }
    void add_stems(Strings stems, double weight) {
        std::ranges::sort(stems);
        stems.erase(std::unique(stems.begin(), stems.end()), stems.end());
        for (const std::string& word : stems) {
            double& known = weights[word];
            known += weight * (1 - (known / weight::most));
        }
    }
    void add_phrases(std::string_view asked) {
        for (const std::string& phrase : split_any(asked, "\n,")) {
            add_stems(phrases.emplace_back(terms_of(phrase)), weight::asked);
        }
    }
    // The smallest weight of any of `stems`.
    [[nodiscard]] double weight_of(const Strings& stems) const {
        double least = stems.empty() ? 0 : 2;
        for (const std::string& word : stems) {
            const auto found = weights.find(word);
            least = std::min(least, found != weights.end() ? found->second : 0);
        }
        return least;
    }
};

std::string names_of(const Node& node) {
    return fmt::format("{} {}", node.name, node.label);
}

bool is_plain_cell(const Node& node) {
    return !node.value.is_none() && node.children.empty() && node.about.empty();
}

bool is_a_users_ruling(const Node& node) {
    return node.key == key_below(own_rulings_key, node.name);
}

class Index {
public:
    explicit Index(const Node& root) : root_(root) {
        for (const Node& section : root.children) {
            if (section.holds_rules() && section.key != aliases_key) add(section, Passage{&root});
        }
    }

    [[nodiscard]] const std::vector<Passage>& passages() const { return passages_; }
    [[nodiscard]] Strings stems() const {
        return each(rules_with_, [](const auto& entry) { return entry.first; });
    }
    // The inverse document frequency of BM25 for the rarest of `stems`; 0 if any stem is in no rule.
    [[nodiscard]] double rarity(const Strings& stems) const {
        double rarest = 0;
        for (const std::string& word : stems) {
            const auto found = rules_with_.find(word);
            if (found == rules_with_.end()) return 0;
            constexpr double half = 0.5;
            rarest = std::max(rarest,
                              std::log(1 + ((static_cast<double>(passages_.size()) - found->second + half) /
                                            (found->second + half))));
        }
        return rarest;
    }

private:
    // `above` has the words of the charts that contain `node`.
    void add(const Node& node, const Passage& above) {
        Passage passage = above;
        passage.node = &node;
        passage.name = stems_of(node.name);
        passage.is_row = node.value.is_none() && node.about.empty() && &parent_of(root_, node) != &root_ &&
                         std::ranges::all_of(node.children, is_plain_cell);
        Strings quoted;
        const std::string about = told(root_, node, [&](const Node& cell, bool) {
            quoted.push_back(cell.key);
            return cell.value.text();
        });
        Passage within = above;
        within.add(names_of(node), weight::chart_name);
        within.add(about, weight::chart_about);
        passage.add(names_of(node), weight::name);
        passage.add(about, weight::about);
        if (!node.children.empty()) within.add(node.asked.view(), weight::chart_asked);
        passage.phrases.clear();
        passage.add_phrases(node.asked.view());
        // A user's rule has no ways of asking, so its own sentences stand in.
        if (node.source == Source::user)
            std::ranges::move(each<Strings>(split_any(about, ".;,"), terms_of),
                              std::back_inserter(passage.phrases));
        Strings parts;
        Strings rows;
        std::vector<const Node*> inner;
        for (const Node& child : node.children) {
            // A cell of a row, or a cell quoted in its chart's `about`, is not an answer by itself.
            const bool is_part = passage.is_row || !node.value.is_none() ||
                                 (is_plain_cell(child) && contains(quoted, child.key)) ||
                                 is_a_users_ruling(node);
            if (is_part) {
                passage.add_phrases(child.asked.view());
                parts.push_back(
                    fmt::format("{} {}", names_of(child),
                                child.value.is_number() || !child.printed ? "" : child.value.text()));
            } else {
                inner.push_back(&child);
                if (!child.note) rows.push_back(names_of(child));
            }
        }
        passage.add(join(parts, " "), weight::cell);
        passage.add(join(rows, " "), weight::row_name);
        for (const auto& [word, weight] : passage.weights) ++rules_with_[word];
        passages_.push_back(std::move(passage));
        for (const Node* child : inner) add(*child, within);
    }

    const Node& root_;
    std::vector<Passage> passages_;
    std::map<std::string, int> rules_with_;
};

// One wording of a term of the question, and what it scores when it is in a rule's name.
struct Variant {
    Strings stems;
    double worth;
};
using Variants = std::vector<Variant>;

Variants variants_of(const Asked& thing, const Index& index) {
    Variants found;
    const auto offer = [&](const Strings& stems, double weight) {
        if (const double rarity = index.rarity(stems); rarity > 0)
            found.push_back({stems, weight * rarity * (thing.vague ? weight::vague : 1)});
    };
    offer(thing.own, 1);
    for (const Strings& meaning : thing.meanings) offer(meaning, weight::synonym);
    constexpr std::size_t shortest_start = 3;
    constexpr std::size_t shortest_typo = 6;
    for (const std::string& word : found.empty() ? index.stems() : Strings{}) {
        if ((thing.typed.size() >= shortest_start && word.starts_with(thing.typed)) ||
            (thing.typed.size() >= shortest_typo && word[0] == thing.typed[0] &&
             is_typo_of(thing.own.front(), word)))
            offer({word}, weight::guess);
    }
    return found;
}

double worth_of(const Variants& thing) {
    return thing.empty() ? weight::unknown : std::ranges::max(thing, {}, &Variant::worth).worth;
}

double match(const Passage& passage, const Variants& thing) {
    double best = 0;
    for (const Variant& variant : thing)
        best = std::max(best, variant.worth * passage.weight_of(variant.stems));
    return best;
}

// How much of the question is in the phrase, and of the phrase in the question: from 0 to 1, and more for
// words in the same order.
double likeness(const Strings& phrase, const std::vector<Variants>& things, const Index& index) {
    double whole = 0;
    double shared = 0;
    int pairs = 0;
    std::vector<bool> is_met(phrase.size());
    std::optional<std::ptrdiff_t> last;
    for (const Variants& thing : things) {
        whole += worth_of(thing);
        const Variant* best = nullptr;
        for (const Variant& variant : thing) {
            const auto is_in = [&](const std::string& word) { return contains(phrase, word); };
            if (std::ranges::all_of(variant.stems, is_in) && (best == nullptr || variant.worth > best->worth))
                best = &variant;
        }
        const auto before = std::exchange(last, std::nullopt);
        if (best == nullptr) continue;
        shared += best->worth;
        for (const std::string& word : best->stems) {
            last = std::ranges::find(phrase, word) - phrase.begin();
            is_met[static_cast<std::size_t>(*last)] = true;
            pairs += before && *last == *before + 1 ? 1 : 0;
        }
    }
    if (shared == 0) return 0;
    double own = shared;
    for (std::size_t i = 0; i < phrase.size(); ++i)
        own += is_met[i] ? 0 : index.rarity({phrase[i]}) * (is_vague({phrase[i]}) ? weight::vague : 1);
    return (shared / std::sqrt(whole * own)) + (weight::pair * pairs);
}

bool are_asked(const Strings& stems, const std::vector<Variants>& things) {
    return !stems.empty() && std::ranges::all_of(stems, [&](const std::string& word) {
        return std::ranges::any_of(things, [&](const Variants& thing) {
            return std::ranges::any_of(thing,
                                       [&](const Variant& variant) { return contains(variant.stems, word); });
        });
    });
}

double score(const Passage& passage, const std::vector<Variants>& things) {
    double total = 0;
    int met = 0;
    for (const Variants& thing : things) {
        const double points = match(passage, thing);
        total += points;
        met += points > 0 ? 1 : 0;
    }
    total *= (1 + (weight::breadth * met));
    if (!are_asked(passage.name, things)) return total;
    return total * (1 + (things.size() == passage.name.size() ? weight::only_name : weight::whole_name));
}

// Whether a term is found only in the list of what the sources leave out.
bool is_left_out(const Variants& thing, const Index& index) {
    return !thing.empty() && std::ranges::all_of(index.passages(), [&](const Passage& passage) {
        return (match(passage, thing) > 0) == (passage.node->key == not_covered_key);
    });
}

// The cell of `row` that fits the question best; null if there is a tie.
const Node* cell_asked_for(const Node& row, const std::vector<Variants>& things) {
    const Node* best = nullptr;
    double most = 0;
    for (const Node& cell : row.children) {
        Passage passage{&cell};
        passage.add(names_of(cell), weight::name);
        // "How close" does not ask for the column "close order".
        const bool is_named =
            are_asked(stems_of(cell.name), things) || are_asked(terms_of(cell.label.view()), things);
        const double points = cell.printed && is_named ? score(passage, things) : 0;
        if (points >= most) best = points > most ? &cell : nullptr;
        most = std::max(most, points);
    }
    return best;
}

// If the question does not choose between the best rows of a chart, the answer is the whole chart.
void prefer_chart_to_tied_rows(const Node& root, std::vector<Found>& found) {
    if (found.size() < 2 || found[0].score * weight::tie > found[1].score || found[0].node->note ||
        !found[0].node->about.empty())
        return;
    const Node* chart = &parent_of(root, *found[0].node);
    if (chart == &root || chart != &parent_of(root, *found[1].node)) return;
    std::erase_if(found, [&](const Found& one) { return one.node == chart; });
    found.insert(found.begin(), {chart, found[0].score, nullptr});
}

}  // namespace

Findings search_tables(const Node& root, const Strings& question) {
    const Index index(root);
    Findings findings;
    std::vector<Variants> things;
    for (const Asked& thing : things_asked(root, question)) {
        if (things.emplace_back(variants_of(thing, index)).empty()) findings.unknown.push_back(thing.typed);
    }
    double whole = 0;
    for (const Variants& thing : things) whole += worth_of(thing);
    double most = 0;
    for (const Passage& passage : index.passages()) {
        double points = score(passage, things);
        if (points <= 0) continue;
        double nearest = 0;
        for (const Strings& phrase : passage.phrases)
            nearest = std::max(nearest, likeness(phrase, things, index));
        points *= (1 + (weight::phrase * nearest)) /
                  std::pow(static_cast<double>(passage.weights.size()), weight::length);
        findings.found.push_back(
            {passage.node, points, passage.is_row ? cell_asked_for(*passage.node, things) : nullptr});
        if (points <= most) continue;
        most = points;
        double met = 0;
        for (const Variants& thing : things) met += match(passage, thing);
        findings.is_answered = met >= whole * weight::enough && passage.node->key != not_covered_key;
    }
    findings.is_answered = findings.is_answered && std::ranges::none_of(things, [&](const Variants& thing) {
                               return is_left_out(thing, index);
                           });
    // An odd word in a long question is only chatter.
    if (findings.is_answered && findings.unknown.size() * 3 < things.size()) findings.unknown.clear();
    std::ranges::stable_sort(findings.found, std::greater{}, &Found::score);
    prefer_chart_to_tied_rows(root, findings.found);
    return findings;
}

}  // namespace referee
