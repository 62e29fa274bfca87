#include "commands/sentence.h"

#include "commands/bind.h"
#include "text/stem.h"

namespace referee {
namespace {

using Words = std::span<const std::string>;

// The most words in a unit's name, and in a vocabulary term or a distance.
constexpr std::size_t longest_name = 12;
constexpr std::size_t longest_term = 3;

bool is_separator(const std::string& word) {
    return contains(std::array<std::string_view, 8>{"at", "on", "v", "v.", "vs", "vs.", "versus", "against"},
                    fold(word));
}

bool is_padding(const std::string& word) {
    return is_separator(word) ||
           contains(std::array<std::string_view, 13>{"a", "an", "the", "in", "of", "with", "from", "behind",
                                                     "range", "inches", "men", "figures", "troops"},
                    fold(word));
}

std::string together(Words words, std::string_view between) {
    return join(Strings(words.begin(), words.end()), between);
}

bool is_length(const Parameter* operand) {
    return operand->takes == Takes::range || operand->takes == Takes::distance;
}

// Whether the operands are two groups of units, and perhaps a distance.
bool sets_two_against(const std::vector<const Parameter*>& wanted) {
    return (wanted.size() == 2 || (wanted.size() == 3 && is_length(wanted[2]))) &&
           wanted[0]->takes == Takes::units && wanted[1]->takes == Takes::units;
}

bool has_separator(const Strings& operands) {
    return operands.size() > 2 && std::any_of(operands.begin() + 1, operands.end() - 1, is_separator);
}

class SentenceReader {
public:
    SentenceReader(const Command& command, const Vocabulary& vocabulary, const Battle* roster)
        : command_(command), wanted_(operands_of(command)), vocabulary_(vocabulary), roster_(roster) {}

    std::optional<Sentence> read(const Strings& operands) {
        if (operands.size() == wanted_.size() && is_sound_as_three(operands)) return std::nullopt;
        if (!sets_two_against(wanted_) || !has_separator(operands)) return with_one_distance(operands);
        const std::size_t separator = separator_in(operands);
        if (separator + 1 >= operands.size()) return with_one_distance(operands);
        Strings second(operands.begin() + static_cast<std::ptrdiff_t>(separator) + 1, operands.end());
        const std::string range = wanted_.size() > 2 ? take_range(second) : "";
        sentence_.operands = {group(Words(operands).first(separator), *wanted_[0]),
                              group(second, *wanted_[1])};
        if (!range.empty()) sentence_.operands.push_back(range);
        return std::move(sentence_);
    }

private:
    // The index of the separator between the two units. In "militia on a truck at regulars", the "at".
    [[nodiscard]] std::size_t separator_in(Words words) const {
        std::size_t found = words.size();
        for (std::size_t i = std::max<std::size_t>(name_length(words), 1); i < words.size(); ++i) {
            if (!is_separator(words[i])) continue;
            const bool leads_to_range =
                i + 1 == words.size() || is_digit(words[i + 1][0]) ||
                !matches(words[i + 1], bands()).empty() ||
                std::ranges::any_of(words.subspan(i + 1, std::min<std::size_t>(2, words.size() - i - 1)),
                                    [](const std::string& word) { return fold(word) == "range"; });
            if (found == words.size() ||
                (roster_ == nullptr && fold(words[found]) == "on" && !leads_to_range))
                found = i;
        }
        return found;
    }

    // Whether three operands are valid as typed, even if the middle one looks like a separator.
    [[nodiscard]] bool is_sound_as_three(const Strings& operands) const {
        if (!read_distance(operands[2]) && matches(operands[2], bands()).empty()) return false;
        return Problems().attempt({}, [&] {
            Items items;
            roster_ != nullptr ? static_cast<void>(select_units(*roster_, operands[1]))
                               : vocabulary_.add_item(items, operands[1], {command_.chart, wanted_[1]->role});
        });
    }

    [[nodiscard]] Strings bands() const { return each(vocabulary_.bands(), &Symbol::str); }

    // "15 cm", "6 1/2" or "point blank range" as one word; empty if the words are no range.
    [[nodiscard]] std::string as_range(Words words) const {
        if (words.size() > 1 && (fold(words.back()) == "range" || fold(words.back()) == "away"))
            words = words.first(words.size() - 1);
        std::string text = together(words, " ");
        if (read_distance(text)) return text;
        return wanted_.back()->takes == Takes::range && contains(bands(), fold(text)) ? fold(text) : "";
    }

    std::optional<Sentence> with_one_distance(const Strings& operands) {
        const std::size_t before = wanted_.size() - 1;
        const std::string range = operands.size() > wanted_.size() && is_length(wanted_.back())
                                      ? as_range(Words(operands).subspan(before))
                                      : "";
        if (range.empty()) return std::nullopt;
        sentence_.operands.assign(operands.begin(), operands.begin() + static_cast<std::ptrdiff_t>(before));
        sentence_.operands.push_back(range);
        return std::move(sentence_);
    }

    // Removes and returns the range, which is last or follows a word such as "at": "at 6 in hard cover".
    std::string take_range(Strings& words) const {
        const bool required = !wanted_.back()->optional;
        const std::size_t name = name_length(words);
        const std::size_t earliest =
            std::max<std::size_t>(required && name == words.size() ? name - 1 : name, 1);
        for (std::size_t end = words.size(); end > earliest; --end) {
            for (std::size_t first = std::max(earliest, end - std::min(end, longest_term + 1)); first < end;
                 ++first) {
                const bool announced = is_separator(words[first - 1]) || fold(words[first - 1]) == "range";
                std::string range = end == words.size() || announced
                                        ? as_range(Words(words).subspan(first, end - first))
                                        : "";
                if (range.empty()) continue;
                words.erase(words.begin() + static_cast<std::ptrdiff_t>(first),
                            words.begin() + static_cast<std::ptrdiff_t>(end));
                return range;
            }
        }
        // Leave a likely range to binding, which accepts a prefix of a band's name and reports typos.
        const bool may_be_range = required && words.size() > earliest && !is_padding(words.back()) &&
                                  vocabulary_.own_words_for(words.back()).empty() &&
                                  (is_digit(words.back()[0]) || !matches(words.back(), bands()).empty());
        if (!may_be_range) return {};
        std::string range = std::move(words.back());
        words.pop_back();
        return range;
    }

    // The name that the words spell, as in "Tirailleurs on patrol" or "swords 1"; empty if there is none.
    [[nodiscard]] std::string as_name(Words words) const {
        for (const std::string_view between : {" ", ""}) {
            const std::string name = together(words, between);
            if (roster_ != nullptr && !name.empty() && name.find("..") == std::string::npos &&
                is_whole_name(*roster_, name))
                return name;
        }
        return {};
    }

    [[nodiscard]] std::size_t name_length(Words words) const {
        std::size_t length = std::min(words.size(), longest_name);
        while (length > 0 && as_name(words.first(length)).empty()) --length;
        return length;
    }

    std::string group(Words words, const Parameter& operand) {
        Strings members;
        while (!words.empty()) {
            Strings items;
            if (roster_ != nullptr) items.push_back(take_name(words));
            const auto end = std::ranges::find_if(
                words, [](const std::string& word) { return word == "+" || fold(word) == "and"; });
            add_items(Words(words.begin(), end), items);
            if (items.empty())
                bad_input("{} needs a word for its {}; see: referee {} --help", command_.name, operand.name,
                          command_.name);
            members.push_back(join(items, ","));
            words = Words(end == words.end() ? end : end + 1, words.end());
        }
        return join(members, "+");
    }

    std::string take_name(Words& words) const {
        while (words.size() > 1 && name_length(words) == 0 && is_padding(words.front()))
            words = words.subspan(1);
        const std::size_t length = name_length(words);
        const Words name = words.first(std::max<std::size_t>(length, 1));
        words = words.subspan(name.size());
        if (length == 0) return join(split_any(name.front(), ","), ",");
        // Return the id, since a display name may have commas.
        const Selector units = select_units(*roster_, as_name(name));
        return units.scope == Selector::Scope::group ? units.group.str() : units.spelled;
    }

    // The numeric field or counted circumstance that a word names, as in "3 wounded" or "2 supports".
    [[nodiscard]] std::string counted_by(const std::string& word) const {
        for (const std::string& key : vocabulary_.circumstances()) {
            if (stem(key) == stem(fold(word)) && vocabulary_.is_counted(Circumstance(key))) return key;
        }
        for (const FieldSpec& spec : vocabulary_.unit_kind().fields()) {
            if (spec.type == FieldType::number && !spec.bookkeeping() && stem(spec.name) == stem(fold(word)))
                return std::string(spec.name);
        }
        return {};
    }

    void add_items(Words typed, Strings& items) {
        Strings all;
        for (const std::string& word : typed)
            std::ranges::move(split_any(word, ", "), std::back_inserter(all));
        Strings fields;
        bool behind = false;
        for (Words words = all; !words.empty();) {
            std::size_t length = std::min(words.size(), longest_term);
            const auto meant = [&] {
                const std::string term = together(words.first(length), "-");
                return term.find_first_of("+=") == std::string::npos ? vocabulary_.own_words_for(term)
                                                                     : Strings{};
            };
            while (length > 1 && meant().empty()) --length;
            const std::string& word = words.front();
            const auto slot = vocabulary_.unit_kind().find(fold(word));
            if (const Strings known = meant(); !known.empty()) {
                if (std::exchange(behind, false)) check_is_cover(together(words.first(length), " "), known);
                items.insert(items.end(), known.begin(), known.end());
            } else if (words.size() > 1 && looks_integer(word) && is_digit(word[0]) &&
                       !counted_by(words[1]).empty()) {
                if (items.empty() && stem(fold(words[1])) != stem("figures"))
                    bad_input(
                        "'{0} {1}' does not say how many figures there are; put that first, as in '12 with "
                        "{0} {1}'",
                        word, words[1]);
                items.push_back(fmt::format("{}={}", counted_by(words[1]), word));
                length = 2;
            } else if (slot && vocabulary_.unit_kind().fields()[*slot].type == FieldType::choice) {
                fields.push_back(fold(word));
            } else if (!is_padding(word)) {
                items.push_back(word);
            }
            behind = behind || fold(word) == "behind";
            words = words.subspan(length);
        }
        for (const std::string& field : fields) warn_unless_given(field, items);
    }

    // Fails unless the words after "behind" name cover: a target "behind a truck" is not a truck.
    void check_is_cover(const std::string& typed, const Strings& known) const {
        const auto cover = vocabulary_.unit_kind().find("cover");
        if (cover &&
            !contains(each<Slot>(vocabulary_.meaning(Symbol(known.front())), &Assignment::slot), *cover))
            bad_input("'behind {}' does not say what cover that gives; say {}", typed,
                      in_words(each(vocabulary_.choices(*cover), &Symbol::str), "or"));
    }

    // Warns if a field is named without a value: "in cover", as against "soft cover".
    void warn_unless_given(const std::string& field, const Strings& items) {
        const Slot slot = vocabulary_.unit_kind().find(field).value_or(0);
        const Strings values = each(vocabulary_.choices(slot), &Symbol::str);
        const auto gives = [&](const std::string& item) {
            return !matches(item, values).empty() ||
                   contains(each<Slot>(vocabulary_.meaning(Symbol(item)), &Assignment::slot), slot);
        };
        if (std::ranges::none_of(items, gives))
            sentence_.warnings.push_back(
                fmt::format("'{}' alone changes nothing; say {}", field, in_words(values, "or")));
    }

    const Command& command_;
    std::vector<const Parameter*> wanted_;
    const Vocabulary& vocabulary_;
    const Battle* roster_;
    Sentence sentence_;
};

}  // namespace

bool may_be_sentence(const Command& command, const Strings& operands) {
    if (operands.size() < 2) return false;
    const std::vector<const Parameter*> wanted = operands_of(command);
    if (wanted.empty() || std::ranges::any_of(wanted, &Parameter::many)) return false;
    return (operands.size() > wanted.size() && is_length(wanted.back())) ||
           (sets_two_against(wanted) && has_separator(operands));
}

std::optional<Sentence> read_sentence(const Command& command, const Strings& operands,
                                      const Vocabulary& vocabulary, const Battle* roster) {
    if (!may_be_sentence(command, operands)) return std::nullopt;
    return SentenceReader(command, vocabulary, roster).read(operands);
}

}  // namespace referee
