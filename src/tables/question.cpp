#include "tables/question.h"

#include <unordered_set>
#include "text/stem.h"

namespace referee {
namespace {

bool is_filler(const std::string& word) {
    static const Strings listed = split(
        "a about actually again am an and any anyone anything are as at be been being but by can cannot "
        "cant could did didnt do does doesnt doing dont each exactly for from get gets getting give gives "
        "go goes going got had happen happens has have he her here him his how i if ill im in into is isnt "
        "it its ive just let me mean means much my now of ok okay on or our please really right rule rules "
        "say says she should so some still take takes tell than that the their them then there these they "
        "theyre this those to too us use uses was we were what whats when where which while who whose why "
        "will with wont work works would yet you your",
        ' ');
    static const std::unordered_set<std::string> filler(listed.begin(), listed.end());
    return filler.contains(word);
}

std::vector<Asked> glossary_of(const Node& root) {
    std::vector<Asked> glossary;
    for (const std::string_view key : {synonyms_key, aliases_key}) {
        const Node* section = root.find(key);
        if (section == nullptr) continue;
        for (const Node& row : section->children)
            glossary.push_back(
                {row.name, stems_of(row.name), each<Strings>(row.value.items(), [](const Value& meaning) {
                     return stems_of(meaning.text());
                 })});
    }
    return glossary;
}

}  // namespace

void add_ways_of_asking(Node& root, std::string_view file) {
    for (const std::string& block : split(file, '[')) {
        const std::size_t close = block.find(']');
        Node* node = close != std::string::npos ? &root : nullptr;
        for (const std::string& name : split(block.substr(0, close), '.'))
            node = node != nullptr ? find_by(node->children, name, &Node::name) : nullptr;
        if (node != nullptr) node->asked = Symbol(block.substr(close + 1));
    }
}

Strings stems_of(std::string_view text) {
    return each(words_in(text), stem);
}

bool is_vague(const Strings& stems) {
    static const Strings vague = each(
        split("after all another before bloke both boy lad count down every guy help long make many men more "
              "most need new "
              "next no not number off one only other out over own put roll same side troop turn two unit up "
              "way",
              ' '),
        stem);
    return stems.size() == 1 && (contains(vague, stems.front()) ||
                                 stems.front().find_first_not_of("0123456789") == std::string::npos);
}

Strings terms_of(std::string_view text) {
    Strings words = words_in(text);
    std::erase_if(words, is_filler);
    return each(words, stem);
}

std::vector<Asked> things_asked(const Node& root, const Strings& question) {
    const Strings words = words_in(join(question, " "));
    const Strings stems = each(words, stem);
    const std::vector<Asked> glossary = glossary_of(root);
    std::vector<Asked> things;
    for (auto at = stems.begin(); at != stems.end();) {
        Asked thing{.own = {*at}};
        for (const Asked& entry : glossary) {
            // "AK47" matches the entry "AK-47".
            const bool run_together = join(entry.own, "") == *at;
            if (!run_together &&
                (entry.own.size() < thing.own.size() || std::ssize(entry.own) > stems.end() - at ||
                 !std::equal(entry.own.begin(), entry.own.end(), at)))
                continue;
            if (run_together && thing.own.size() > 1) continue;
            if (!run_together && entry.own.size() > thing.own.size()) thing = {.own = entry.own};
            thing.meanings.insert(thing.meanings.end(), entry.meanings.begin(), entry.meanings.end());
        }
        const auto first = words.begin() + (at - stems.begin());
        thing.typed = join(Strings(first, first + std::ssize(thing.own)), " ");
        thing.vague = is_vague(thing.own) || (thing.meanings.size() == 1 && is_vague(thing.meanings.front()));
        at += std::ssize(thing.own);
        if ((!thing.meanings.empty() || !is_filler(thing.typed)) &&
            find_by(things, thing.own, &Asked::own) == nullptr)
            things.push_back(std::move(thing));
    }
    // Drops a word whose synonym is also in the question: "How fast does it move" asks one thing, not two.
    std::erase_if(things, [&](const Asked& thing) {
        return thing.meanings.size() == 1 && thing.meanings[0].size() == 1 &&
               thing.meanings[0] != thing.own && contains(stems, thing.meanings[0][0]) &&
               find_by(glossary, thing.meanings[0], &Asked::own) == nullptr;
    });
    return things;
}

}  // namespace referee
