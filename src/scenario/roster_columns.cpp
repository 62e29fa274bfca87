#include "scenario/roster_columns.h"

#include <map>

#include "text/names.h"
#include "text/unicode.h"

namespace referee {
namespace {

// How many of a column's cells hold each word.
using Tally = std::map<std::string, int>;

Tally words_of(const Sheet& sheet, std::size_t column) {
    Tally tally;
    for (const Sheet::Row& row : sheet.rows) {
        if (const std::string word = word_in(row[column]); !word.empty()) ++tally[word];
    }
    return tally;
}

struct Fit {
    int cells = 0;
    int others = 0;  // the cells that are no word of the field
};

Fit fit_of(const Tally& words, const Vocabulary& vocabulary, Slot slot) {
    Fit fit;
    for (const auto& [word, count] : words) {
        Items items;
        const bool fits = Problems().attempt(
            {}, [&, &text = word] { vocabulary.add_field(items, slot, Value::of(text), Match::exact); });
        (fits ? fit.cells : fit.others) += count;
    }
    return fit;
}

// The fields with no column yet, of which most of these cells are words. A few that are not may be typos.
Strings fields_holding(const Tally& words, const Game& game, const Strings& taken) {
    // More kinds of word than any field has.
    constexpr std::size_t too_varied = 100;
    Strings found;
    for (Slot slot = 0; slot < game.unit_kind().fields().size() && words.size() < too_varied; ++slot) {
        const FieldSpec& spec = game.unit_kind().fields()[slot];
        if (spec.type != FieldType::choice || spec.bookkeeping() || contains(taken, spec.folded)) continue;
        if (const Fit fit = fit_of(words, game.vocabulary(), slot); fit.cells > fit.others)
            found.push_back(spec.folded);
    }
    return found;
}

// Fails if a field's heading is over something else, as `state` may be over Indiana and Ohio.
void check_is_that_field(const Tally& words, const Game& game, std::string_view key) {
    constexpr int few = 3;
    const auto slot = game.unit_kind().find(key);
    if (!slot || game.unit_kind().fields()[*slot].type != FieldType::choice) return;
    const Fit fit = fit_of(words, game.vocabulary(), *slot);
    if (fit.cells > 0 || fit.others <= few) return;
    Strings some = each(words, [](const auto& word) { return word.first; });
    some.resize(std::min<std::size_t>(some.size(), few));
    bad_input(
        "none of the {} cells of this column, such as {}, is a {} in this game: {}. Use those words, or "
        "give the column another heading to leave it out",
        fit.others, in_words(some, "and"), key,
        in_words(each(game.vocabulary().choices(*slot), &Symbol::str), "or"));
}

// The key of a column whose heading is no field's name; empty to leave it out.
std::string key_by_content(const Sheet& sheet, std::size_t column, const Game& game, const Strings& taken,
                           Problems& problems) {
    const Sheet::Cell& heading = sheet.headings[column];
    const Strings fields = fields_holding(words_of(sheet, column), game, taken);
    if (fields.size() > 1)
        bad_input("the column '{}' could be {}; give it one of those headings", heading.text,
                  in_words(fields, "or"));
    if (fields.size() == 1) {
        problems.warn(heading.place,
                      fmt::format("the column '{}' is read as {}", heading.text, fields.front()));
        return fields.front();
    }
    for (const std::string& name : roster_headings(game.unit_kind())) {
        if (is_typo_of(heading_key(heading.text), name) && !contains(taken, fold(name)))
            bad_input("unknown column '{}'; did you mean {}? If not, give it a heading less like that",
                      heading.text, name);
    }
    problems.warn(heading.place, heading.text.empty()
                                     ? "this column has no heading, so it is left out"
                                     : fmt::format("the column '{}' is no field of a unit, so it is left out",
                                                   heading.text));
    return {};
}

}  // namespace

Strings roster_headings(const Kind& unit_kind) {
    Strings known = unit_kind.public_names();
    known.insert(known.end(), {"id", "count", "removed", "withdrawn"});
    return known;
}

Strings read_columns(const Sheet& sheet, const Game& game, Problems& problems) {
    const Strings known = each(roster_headings(game.unit_kind()), fold);
    Strings keys;
    for (std::size_t column = 0; column < sheet.headings.size(); ++column) {
        const std::string key = heading_key(sheet.headings[column].text);
        problems.attempt(sheet.headings[column].place, [&] {
            if (!contains(known, key)) return;
            if (contains(keys, key)) bad_input("there are two columns for {}; keep one", key);
            check_is_that_field(words_of(sheet, column), game, key);
        });
        keys.push_back(contains(known, key) ? key : "");
    }
    for (std::size_t column = 0; column < keys.size(); ++column) {
        if (!keys[column].empty()) continue;
        problems.attempt(sheet.headings[column].place,
                         [&] { keys[column] = key_by_content(sheet, column, game, keys, problems); });
    }
    const Place row{sheet.file, sheet.headings.front().place.line};
    if (!contains(keys, "side")) problems.add(row, "a roster needs a column headed side");
    if (!contains(keys, "id") && !contains(keys, "name"))
        problems.add(row, "a roster needs a column headed name, or id");
    return keys;
}

std::string word_in(const Sheet::Cell& cell) {
    return plain_dashes(cell.text) == "-" ? "" : join(split_any(cell.text, " \n"), "-");
}

}  // namespace referee
