#include "commands/sentence.h"

#include "commands/bind.h"
#include "commands/descriptors.h"

namespace referee {
namespace {

// The most words in a unit's name, and in a vocabulary term or a distance.
constexpr std::size_t longest_name = 12;
constexpr std::size_t longest_term = 3;

using Lead = Descriptor::Lead;

// One unit of a group: its name if there is a roster, and what is said of it.
struct Member {
    std::string name;
    Descriptors said;
};
using Members = std::vector<Member>;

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

// Whether a ruling for a list of units has been given words about one, such as "patrol on a road".
bool describes_one(const Command& command, const std::vector<const Parameter*>& wanted,
                   const Strings& operands) {
    return command.effect == Effect::ruling && wanted.size() == 1 && wanted[0]->takes == Takes::units &&
           std::any_of(operands.begin(), operands.end() - 1,
                       [](const std::string& word) { return is_padding(word) && fold(word) != "and"; });
}

class SentenceReader {
public:
    SentenceReader(const Command& command, const Game& game, const Battle* roster)
        : command_(command),
          wanted_(operands_of(command)),
          game_(game),
          vocabulary_(game.vocabulary()),
          roster_(roster) {}

    [[nodiscard]] std::optional<Strings> read(const Strings& operands) const {
        if (wanted_.size() == 1 && wanted_[0]->takes == Takes::units) return about_one(operands);
        if (operands.size() == wanted_.size() && is_sound_as_three(operands)) return std::nullopt;
        if (!sets_two_against(wanted_) || !has_separator(operands)) return with_one_distance(operands);
        const std::size_t separator = separator_in(operands);
        if (separator + 1 >= operands.size()) return with_one_distance(operands);
        Strings second(operands.begin() + static_cast<std::ptrdiff_t>(separator) + 1, operands.end());
        const std::string range = wanted_.size() > 2 ? take_range(second) : "";
        Members attackers = group(Words(operands).first(separator));
        Members targets = group(second);
        hand_over(attackers, targets);
        for (Member& target : targets) keep_what_it_is(target);
        Strings sentence{spelled(attackers, *wanted_[0]), spelled(targets, *wanted_[1])};
        if (!range.empty()) sentence.push_back(range);
        return sentence;
    }

private:
    [[nodiscard]] std::optional<Strings> about_one(const Strings& operands) const {
        // Units may have such names as a and v.
        const auto is_a_name = [&](const std::string& word) {
            return !is_padding(word) || !as_name(Words(&word, 1)).empty();
        };
        if (std::ranges::all_of(operands, is_a_name)) return std::nullopt;
        const Members members = group(operands);
        if (members.size() > 1)
            bad_input(
                "{0} takes a sentence about one unit; for several, join each unit's words with commas, as "
                "in: {1}",
                command_.name, command_.example);
        return Strings{spelled(members, *wanted_[0])};
    }

    // Whether the words are like "at a range of 12" or "at 12 inches in hard cover", and not "at 12 swords".
    [[nodiscard]] bool begins_a_range(Words words) const {
        const Words rest(std::find_if_not(words.begin(), words.end(), is_padding), words.end());
        for (std::size_t length = 1; length <= std::min(rest.size(), longest_term); ++length) {
            const bool may_be_figures = length < rest.size() && looks_integer(rest[0]) &&
                                        (length == 1 || fold(rest[length - 1]) == "in");
            if (!may_be_figures && !as_range(rest.first(length)).empty()) return true;
        }
        return false;
    }

    // Whether the words are like "on a hill" or "on horseback", and a later word parts the two units.
    [[nodiscard]] bool begins_a_place(Words words) const {
        if (fold(words[0]) != "on" || std::none_of(words.begin() + 1, words.end(), is_separator))
            return false;
        const auto next = std::find_if_not(words.begin() + 1, words.end(), is_padding);
        if (next == words.end() || name_length(Words(next, words.end())) > 0) return false;
        Descriptors said;
        Problems().attempt({}, [&] {
            said = read_descriptors(game_, Words(next, std::find_if(next, words.end(), is_separator)));
        });
        const auto later = std::find_if(next, words.end(), is_separator);
        return !said.empty() && later != words.end() && fold(*later) != "on" &&
               !begins_a_range(Words(later, words.end())) &&
               (said[0].is_circumstance || (!said[0].fields.empty() && is_situation(game_, said[0])));
    }

    // The index of the separator between the two units. In "militia on a truck at regulars", the "at".
    [[nodiscard]] std::size_t separator_in(Words words) const {
        std::size_t found = words.size();
        for (std::size_t i = std::max<std::size_t>(name_length(words), 1); i < words.size(); ++i) {
            if (!is_separator(words[i]) || begins_a_place(words.subspan(i))) continue;
            const bool leads_to_range =
                i + 1 == words.size() || is_digit(words[i + 1][0]) ||
                !matches(words[i + 1], bands()).empty() ||
                std::ranges::any_of(words.subspan(i + 1, std::min<std::size_t>(2, words.size() - i - 1)),
                                    [](const std::string& word) { return fold(word) == "range"; });
            if (found == words.size() || (roster_ == nullptr && fold(words[found]) == "on" &&
                                          fold(words[i]) != "on" && !leads_to_range))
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

    [[nodiscard]] Strings bands() const { return wanted_.back()->bands(vocabulary_); }

    // "15 cm", "6 1/2" or "point blank range" as one word; empty if the words are no range.
    [[nodiscard]] std::string as_range(Words words) const {
        if (words.size() > 1 && (fold(words.back()) == "range" || fold(words.back()) == "away"))
            words = words.first(words.size() - 1);
        std::string text = together(words, " ");
        if (read_distance(text)) return text;
        return wanted_.back()->takes == Takes::range && contains(bands(), fold(text)) ? fold(text) : "";
    }

    [[nodiscard]] std::optional<Strings> with_one_distance(const Strings& operands) const {
        const std::size_t before = wanted_.size() - 1;
        const std::string range = operands.size() > wanted_.size() && is_length(wanted_.back())
                                      ? as_range(Words(operands).subspan(before))
                                      : "";
        if (range.empty()) return std::nullopt;
        Strings sentence(operands.begin(), operands.begin() + static_cast<std::ptrdiff_t>(before));
        sentence.push_back(range);
        return sentence;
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
                const bool announced = is_separator(words[first - 1]) || fold(words[first - 1]) == "range" ||
                                       (fold(words[first - 1]) == "from" && is_digit(words[first][0]));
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

    // In "with an officer and 2 supports", the and does not begin another unit.
    [[nodiscard]] Words::iterator end_of_member(Words words) const {
        const auto is_and = [](const std::string& word) { return word == "+" || fold(word) == "and"; };
        auto end = std::ranges::find_if(words, is_and);
        const bool has_with =
            std::any_of(words.begin(), end, [](const std::string& word) { return fold(word) == "with"; });
        while (has_with && end != words.end() && *end != "+" &&
               name_length(Words(end + 1, words.end())) == 0) {
            const auto next = std::find_if(end + 1, words.end(), is_and);
            Strings phrase{"with"};
            phrase.insert(phrase.end(), end + 1, next);
            Descriptors said;
            Problems().attempt({}, [&] { said = read_descriptors(game_, phrase); });
            if (said.empty() || (!said[0].is_circumstance && !contains(said[0].items[0], '='))) break;
            end = next;
        }
        return end;
    }

    [[nodiscard]] Members group(Words words) const {
        Members members;
        while (!words.empty()) {
            const std::string name = roster_ != nullptr ? take_name(words) : "";
            const auto end = end_of_member(words);
            members.push_back({name, read_descriptors(game_, Words(words.begin(), end))});
            words = Words(end == words.end() ? end : end + 1, words.end());
        }
        return members;
    }

    // What follows with or from belongs to the firer, wherever it stands; but "from the flank" is the
    // target's flank. In close combat both units may be with something, so only from is moved.
    void hand_over(Members& attackers, Members& targets) const {
        const auto take = [](Members& from, Members& to, auto belongs) {
            Descriptors moved;
            for (Member& member : from) {
                std::ranges::copy_if(member.said, std::back_inserter(moved), belongs);
                std::erase_if(member.said, belongs);
            }
            for (Descriptor& said : moved) said.is_moved = true;
            for (Member& member : to) member.said.insert(member.said.end(), moved.begin(), moved.end());
        };
        const auto is_the_targets = [&](const Descriptor& said) {
            return said.lead == Lead::from && said.is_circumstance &&
                   vocabulary_.is_for_a_target(Circumstance(said.items[0]));
        };
        take(targets, attackers, [&](const Descriptor& said) {
            if (said.lead != Lead::with) return said.lead == Lead::from && !is_the_targets(said);
            return command_.attack != Attack::melee;
        });
        take(attackers, targets, is_the_targets);
    }

    // In a battle, a sentence may say where the target is, and may repeat what it is.
    void keep_what_it_is(Member& target) const {
        if (roster_ == nullptr) return;
        std::erase_if(target.said, [&](const Descriptor& said) {
            if (is_situation(game_, said)) return false;
            select_units(*roster_, split(target.name, ',').front())
                .each_unit(*roster_, [&](const Unit& unit) {
                    if (std::ranges::any_of(said.fields, [&](const Assignment& field) {
                            return unit.at(field.slot).text() != field.value.text();
                        }))
                        bad_input(
                            "'{}' would change what {} is. If it is the {}'s, put it before the target; or "
                            "to mean that, type {},{}",
                            said.typed, unit.id(), wanted_[0]->name, target.name, join(said.items, ","));
                });
            return true;
        });
    }

    [[nodiscard]] std::string spelled(const Members& members, const Parameter& operand) const {
        return join(each(members,
                         [&](const Member& member) {
                             const Unit* unit =
                                 roster_ != nullptr ? roster_->unit(UnitId(member.name)) : nullptr;
                             Strings items = items_of(game_, member.said, unit);
                             if (roster_ != nullptr) items.insert(items.begin(), member.name);
                             if (items.empty())
                                 bad_input("{} needs a word for its {}; see: referee {} --help",
                                           command_.name, operand.name, command_.name);
                             return join(items, ",");
                         }),
                    "+");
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
        return units.scope == Selector::Scope::group ? units.group.id.str() : units.spelled;
    }

    const Command& command_;
    std::vector<const Parameter*> wanted_;
    const Game& game_;
    const Vocabulary& vocabulary_;
    const Battle* roster_;
};

}  // namespace

bool may_be_sentence(const Command& command, const Strings& operands) {
    if (operands.size() < 2) return false;
    const std::vector<const Parameter*> wanted = operands_of(command);
    if (describes_one(command, wanted, operands)) return true;
    if (wanted.empty() || std::ranges::any_of(wanted, &Parameter::many)) return false;
    return (operands.size() > wanted.size() && is_length(wanted.back())) ||
           (sets_two_against(wanted) && has_separator(operands));
}

std::optional<Strings> read_sentence(const Command& command, const Strings& operands, const Game& game,
                                     const Battle* roster) {
    if (!may_be_sentence(command, operands)) return std::nullopt;
    return SentenceReader(command, game, roster).read(operands);
}

}  // namespace referee
