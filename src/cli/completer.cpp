#include "cli/completer.h"

#include <filesystem>

#include "cli/verbs.h"
#include "text/unicode.h"
#include "text/words.h"

namespace referee {
namespace {

Strings files_beginning(const std::string& typed) {
    const std::string folder = typed.substr(0, typed.rfind('/') + 1);
    const std::string real = folder.starts_with("~/") ? environment("HOME") + folder.substr(1) : folder;
    Strings names;
    std::error_code error;
    for (std::filesystem::directory_iterator next(real.empty() ? "." : real, error), end;
         !error && next != end; next.increment(error)) {
        const std::string name = next->path().filename().string();
        std::error_code unknown;
        if (!name.starts_with('.') || typed.size() > folder.size())
            names.push_back(folder + name + (next->is_directory(unknown) ? "/" : ""));
    }
    return names;
}

class Completer {
public:
    Completer(Console& console, Invocation invocation, std::string typed)
        : sitting_(console, 0),
          invocation_(std::move(invocation)),
          typed_(std::move(typed)),
          game_(sitting_.game_if_sound(invocation_)) {
        if (game_ != nullptr && sitting_.quick_rules(invocation_) == nullptr)
            battle_ = &sitting_.battle(invocation_, SavedBattle::Access::read).tabletop().battle();
    }

    // The start of the word that the candidates leave as it is, such as "red1," before a modifier.
    [[nodiscard]] const std::string& kept() const { return kept_; }

    [[nodiscard]] bool joins() const { return joins_; }

    Strings for_option(const Parameter& option) {
        if (option.name == "--rules") return each(catalogue().rulesets(), &Ruleset::name);
        return for_parameter(option, Command{});
    }

    Strings for_command() {
        const Ruleset* ruleset = game_ != nullptr ? &game_->ruleset() : nullptr;
        if (invocation_.words.empty() && !typed_.starts_with('-'))
            return each(catalogue().commands(ruleset), [](const Command* row) { return first_word(*row); });
        const Command* command =
            invocation_.words.empty() ? nullptr : catalogue().row_for(invocation_, ruleset);
        Strings words = typed_.starts_with('-') ? option_names(command, ruleset) : subcommands(ruleset);
        if (command == nullptr) return words;
        const auto own_words = plain_name(*command) == first_word(*command) ? 1 : 2;
        Strings operands(invocation_.words.begin() + own_words, invocation_.words.end());
        operands.push_back(typed_);
        const auto dealt = deal_operands(*command, operands, false);
        if (const auto wrapped = std::ranges::find(dealt, Takes::command, &Parameter::takes);
            wrapped != dealt.end()) {
            invocation_ =
                inner_command(invocation_, static_cast<std::size_t>(own_words + (wrapped - dealt.begin())));
            return for_command();
        }
        if (dealt.size() < operands.size() || typed_.starts_with('-')) return words;
        std::ranges::move(for_parameter(*dealt.back(), *command), std::back_inserter(words));
        // After a list of operands, the next word may be one more of them or the operand that follows.
        const Parameter* after = dealt.back() + 1;
        if (dealt.size() > 1 && dealt.back()->many &&
            after != command->parameters.data() + command->parameters.size()) {
            words.insert(words.end(), after->choices.begin(), after->choices.end());
        }
        return words;
    }

private:
    [[nodiscard]] Strings option_names(const Command* command, const Ruleset* ruleset) const {
        Strings names = each(global_options(), &Parameter::name);
        for (const Command* row : catalogue().commands(ruleset)) {
            if (row != command && (command == nullptr || plain_name(*row) != plain_name(*command))) continue;
            for (const Parameter& parameter : row->parameters) {
                if (parameter.is_option()) names.emplace_back(parameter.name);
            }
        }
        return names;
    }

    [[nodiscard]] Strings subcommands(const Ruleset* ruleset) const {
        Strings names;
        if (invocation_.words.size() != 1) return names;
        const std::string first = catalogue().spell(invocation_.words.front(), ruleset);
        for (const Command* row : catalogue().commands(ruleset)) {
            if (first_word(*row) == first && plain_name(*row) != first)
                names.emplace_back(row->name.substr(first.size() + 1));
        }
        return names;
    }

    Strings for_parameter(const Parameter& parameter, const Command& command) {
        Strings words = parameter.choices;
        if (parameter.takes == Takes::file) words = files_beginning(typed_);
        if (parameter.name == "scenario") std::ranges::move(scenario_names(), std::back_inserter(words));
        if (parameter.takes == Takes::table_key) return table_keys();
        if (game_ == nullptr) return words;
        if (parameter.table_choices != nullptr) return parameter.table_choices(game_->rules());
        if (parameter.takes == Takes::range) return each(game_->vocabulary().bands(), &Symbol::str);
        if (parameter.takes == Takes::items) return unit_items(game_->vocabulary().words_for({}));
        if (parameter.takes == Takes::units) return unit_operand(command, parameter);
        if (battle_ == nullptr) return words;
        if (parameter.takes == Takes::side) return each(battle_->sides(), &Symbol::str);
        for (const Kind* kind : parameter.kinds) {
            for (const Record& record : battle_->all(*kind)) words.push_back(record.id().str());
        }
        return words;
    }

    // One level of keys at a time.
    Strings table_keys() {
        Strings keys;
        for (const Ruleset* ruleset : catalogue().rulesets()) {
            if (game_ != nullptr && ruleset != &game_->ruleset()) continue;
            (game_ != nullptr ? game_ : sitting_.quick_game(*ruleset, {}))
                ->tables()
                .walk([&](const Node& node) {
                    if (std::ranges::count(node.key, '.') == std::ranges::count(typed_, '.'))
                        keys.push_back(node.key);
                });
        }
        return keys;
    }

    [[nodiscard]] Strings unit_names() const {
        Strings names = each(battle_->sides(), &Symbol::str);
        for (const Unit& unit : battle_->units()) names.push_back(unit.id().str());
        return names;
    }

    Strings unit_operand(const Command& command, const Parameter& operand) {
        joins_ = !command.chart.empty();
        kept_ = typed_.substr(0, typed_.find_last_of(",+") + 1);
        return battle_ != nullptr && !kept_.ends_with(',')
                   ? unit_names()
                   : unit_items(operand_words(*game_, command, operand));
    }

    Strings unit_items(Strings words) {
        const std::size_t equals = typed_.find('=', kept_.size());
        if (equals == std::string::npos) return words;
        const Kind& kind = *game_->ruleset().kinds.front();
        const auto slot = kind.find(fold(typed_.substr(kept_.size(), equals - kept_.size())));
        kept_ = typed_.substr(0, equals + 1);
        if (!slot) return {};
        const FieldType type = kind.fields()[*slot].type;
        if (type == FieldType::flag) return {"true", "false"};
        if (battle_ != nullptr && type == FieldType::side) return each(battle_->sides(), &Symbol::str);
        if (battle_ != nullptr && type == FieldType::unit)
            return each(battle_->units(), [](const Unit& unit) { return unit.id().str(); });
        return each(game_->vocabulary().choices(*slot), &Symbol::str);
    }

    Sitting sitting_;
    Invocation invocation_;
    std::string typed_;
    std::string kept_;
    bool joins_ = false;
    std::shared_ptr<const Game> game_;
    const Battle* battle_ = nullptr;
};

}  // namespace

Completion complete(Console& console, std::string_view line, const Invocation& outer) {
    // The extra letter stands for the word at the cursor, even when that is still empty.
    Strings words = split_words(std::string(line) + "x");
    if (words.empty() || !words.back().ends_with('x')) return {};
    Completion completion{words.back().substr(0, words.back().size() - 1), {}};
    words.pop_back();
    try {
        const std::string last = words.empty() ? "" : std::string(long_name(words.back()));
        const auto option = std::ranges::find(catalogue().options(), last, &Parameter::name);
        const bool wants_value = option != catalogue().options().end() && (*option)->takes != Takes::nothing;
        if (wants_value) words.pop_back();
        Invocation invocation = catalogue().parse(words);
        invocation.inherit(outer, {"--state", "--rules", "--house"});
        Completer completer(console, std::move(invocation), completion.typed);
        const Strings candidates = wants_value ? completer.for_option(**option) : completer.for_command();
        completion.joins = completer.joins();
        const std::string begun = fold(completion.typed.substr(completer.kept().size()));
        for (const std::string& word : candidates) {
            if (fold(word).starts_with(begun) && printable(word) == word)
                completion.words.push_back(completer.kept() + word);
        }
    } catch (const Error&) {
        return completion;
    }
    std::ranges::sort(completion.words);
    completion.words.erase(std::unique(completion.words.begin(), completion.words.end()),
                           completion.words.end());
    return completion;
}

}  // namespace referee
