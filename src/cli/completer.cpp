#include "cli/completer.h"

#include "commands/legal.h"
#include "session/help.h"
#include "session/scenarios.h"
#include "text/unicode.h"
#include "text/words.h"

namespace referee {
namespace {

Strings files_beginning(const Disk& disk, const std::string& typed) {
    const std::string folder = beside(typed, "");
    Strings names;
    for (const std::string& name : disk.list(folder.empty() ? "." : folder)) {
        if (!name.starts_with('.') || typed.size() > folder.size()) names.push_back(folder + name);
    }
    return names;
}

// The option that a word names, if it takes a value.
const Parameter* taking_value(std::span<const Parameter* const> options, std::string_view word) {
    const auto found = std::ranges::find_if(options, [&](const Parameter* option) {
        return option->takes != Takes::nothing && !word.empty() &&
               (option->name == word || option->letter == word);
    });
    return found != options.end() ? *found : nullptr;
}

class Completer {
public:
    Completer(const Session& session, const CommandLine& line, std::string typed)
        : transaction_{session, Generator(0)},
          job_(transaction_, line),
          typed_(std::move(typed)),
          game_(job_.game_if_sound()),
          catalogue_(session.catalogue().under(game_)) {
        if (game_ != nullptr && job_.quick_rules() == nullptr) battle_ = &job_.tabletop().battle();
    }

    // The prefix of the word that completion leaves unchanged, such as "red1," before a modifier.
    [[nodiscard]] const std::string& kept() const { return kept_; }

    [[nodiscard]] bool joins() const { return joins_; }
    // The candidates that fit this place best, each with a note. The others are offered only if none of these
    // will do.
    [[nodiscard]] const std::map<std::string, std::string>& fitting() const { return fitting_; }

    Strings for_option(const Parameter& option) { return for_parameter(option, Command{}); }

    Strings for_command(CommandLine line) {
        line.words = catalogue_.plain_words(line);
        if (line.words.empty() && !typed_.starts_with('-'))
            return each(catalogue_.commands(), &Command::first_word);
        const Command* command = line.words.empty() ? nullptr : catalogue_.row_for(line);
        Strings words = typed_.starts_with('-') ? option_names(command) : subcommands(line.words);
        if (command == nullptr) return words;
        const auto own_words = command->plain_name() == command->first_word() ? 1 : 2;
        Strings operands(line.words.begin() + own_words, line.words.end());
        operands.push_back(typed_);
        const auto dealt = deal_operands(*command, operands, false);
        if (const auto wrapped = std::ranges::find(dealt, Takes::command, &Parameter::takes);
            wrapped != dealt.end()) {
            // Passes on the options too, since one may select a form of the wrapped command.
            Strings inner = sort_words(line.typed, catalogue_.options()).options.spelled();
            inner.emplace_back("--");
            inner.insert(inner.end(), operands.begin() + (wrapped - dealt.begin()), operands.end() - 1);
            return for_command(catalogue_.read(std::move(inner)));
        }
        if (dealt.size() < operands.size() || typed_.starts_with('-')) return words;
        first_operand_ = operands.front();
        std::ranges::move(for_parameter(*dealt.back(), *command), std::back_inserter(words));
        // After a list of operands, the next word may extend the list or be the operand that follows.
        const Parameter* after = dealt.back() + 1;
        if (dealt.size() > 1 && dealt.back()->many &&
            after != command->parameters.data() + command->parameters.size()) {
            words.insert(words.end(), after->choices.begin(), after->choices.end());
        }
        return words;
    }

private:
    [[nodiscard]] Strings option_names(const Command* command) const {
        Strings names = each(option::all, &Parameter::name);
        for (const Command* row : catalogue_.commands()) {
            if (row != command && (command == nullptr || row->plain_name() != command->plain_name()))
                continue;
            for (const Parameter& parameter : row->parameters) {
                if (parameter.is_option()) names.emplace_back(parameter.name);
            }
        }
        return names;
    }

    [[nodiscard]] Strings subcommands(const Strings& words) const {
        Strings names;
        if (words.size() != 1) return names;
        for (const Command* row : catalogue_.forms_of(catalogue_.spell(words.front()))) {
            if (row->plain_name() != row->first_word())
                names.emplace_back(row->name.substr(row->first_word().size() + 1));
        }
        return names;
    }

    Strings for_parameter(const Parameter& parameter, const Command& command) {
        Strings words = parameter.choices;
        if (parameter.takes == Takes::file || parameter.takes == Takes::scenario)
            words = files_beginning(job_.environment().disk, typed_);
        if (parameter.takes == Takes::scenario)
            std::ranges::move(scenario_names(catalogue_.rulesets()), std::back_inserter(words));
        if (parameter.takes == Takes::ruleset) {
            words = each(catalogue_.rulesets(), &Ruleset::name);
            // Offers house files instead, once the typed text is not the start of any ruleset's name.
            return typed_.empty() || !matches(typed_, words).empty()
                       ? words
                       : files_beginning(job_.environment().disk, typed_);
        }
        if (parameter.takes == Takes::table_key) return table_keys();
        if (game_ == nullptr) return words;
        if (parameter.table_choices != nullptr) return parameter.table_choices(game_->rules());
        if (parameter.takes == Takes::range) return parameter.bands(game_->vocabulary());
        if (parameter.takes == Takes::items) return unit_items(lasting_words());
        if (parameter.takes == Takes::units || parameter.takes == Takes::unit_names)
            return unit_operand(command, parameter);
        if (battle_ == nullptr) return words;
        if (parameter.takes == Takes::side) return each(battle_->sides(), &Symbol::str);
        std::ranges::move(record_ids(parameter, *battle_), std::back_inserter(words));
        return words;
    }

    [[nodiscard]] Strings lasting_words() const {
        Strings words = game_->vocabulary().words_for({});
        for (const std::string& word : game_->vocabulary().circumstances())
            words.insert(words.end(), {word, "no-" + word});
        return words;
    }

    // One level of keys at a time.
    Strings table_keys() {
        Strings keys;
        for (const Ruleset* ruleset : catalogue_.rulesets()) {
            if (game_ != nullptr && ruleset != &game_->ruleset()) continue;
            (game_ != nullptr ? game_ : job_.quick_game(*ruleset))->tables().walk([&](const Node& node) {
                if (std::ranges::count(node.key, '.') == std::ranges::count(typed_, '.'))
                    keys.push_back(node.key);
            });
        }
        return keys;
    }

    [[nodiscard]] Strings unit_names() const {
        Strings names = each(battle_->sides(), &Symbol::str);
        for (const Unit& unit : battle_->roster()) names.push_back(unit.id().str());
        std::ranges::move(group_names(*battle_), std::back_inserter(names));
        return names;
    }

    void fit_actors(const Command& command) {
        for (const Unit& unit : battle_->roster()) {
            if (fold(unit.id().view()).starts_with(fold(typed_.substr(kept_.size()))) &&
                !prospect_of(job_.tabletop(), unit, command).why_not)
                fitting_[unit.id().str()];
        }
    }

    void fit_enemies() {
        SideId own;
        Problems().attempt({}, [&] {
            select_units(*battle_, first_operand_.substr(0, first_operand_.find_first_of(",+")))
                .each_unit(*battle_, [&](const Unit& unit) { own = unit[any_unit.side]; });
        });
        for (const Unit& unit : battle_->roster()) {
            const Condition condition = game_->rules().condition(unit);
            if (!own.empty() && unit[any_unit.side] != own && is_on_table(unit) && !unit[any_unit.hidden] &&
                condition.presence != Presence::out)
                fitting_[unit.id().str()] = fmt::format("({})", condition.figures);
        }
    }

    // The roster says what a unit is, which leaves where it is, and its circumstances.
    void fit_situation(const Strings& words) {
        const Vocabulary& vocabulary = game_->vocabulary();
        const Strings circumstances = vocabulary.circumstances();
        for (const std::string& word : words) {
            const std::vector<Assignment> meaning = vocabulary.meaning(Symbol(word));
            const bool is_situation =
                !meaning.empty() && std::ranges::all_of(meaning, [&](const Assignment& field) {
                    const FieldSpec& spec = game_->unit_kind().fields()[field.slot];
                    return spec.situation && contains(vocabulary.choices(field.slot), Symbol(word));
                });
            if (is_situation || (meaning.empty() && contains(circumstances, word.substr(0, word.find('=')))))
                fitting_[word];
        }
    }

    Strings unit_operand(const Command& command, const Parameter& operand) {
        joins_ = !command.chart.empty();
        kept_ = typed_.substr(0, typed_.find_last_of(",+") + 1);
        const bool is_target =
            command.attack != Attack::none && !operand.is_option() && &operand != command.actors();
        if (battle_ == nullptr || kept_.ends_with(',')) {
            const Strings words = operand_words(*game_, command, operand);
            if (battle_ != nullptr && is_target && !contains(typed_.substr(kept_.size()), '='))
                fit_situation(words);
            return unit_items(words);
        }
        if (is_target) fit_enemies();
        if (&operand == command.actors() && contains(commands_for_units(*game_), &command))
            fit_actors(command);
        return unit_names();
    }

    Strings unit_items(Strings words) {
        const std::size_t equals = typed_.find('=', kept_.size());
        if (equals == std::string::npos) return words;
        const Kind& kind = game_->unit_kind();
        const auto slot = kind.find(fold(typed_.substr(kept_.size(), equals - kept_.size())));
        kept_ = typed_.substr(0, equals + 1);
        if (!slot) return {};
        const FieldType type = kind.fields()[*slot].type;
        if (type == FieldType::flag) return {"true", "false"};
        if (battle_ != nullptr && type == FieldType::side) return each(battle_->sides(), &Symbol::str);
        if (battle_ != nullptr && type == FieldType::unit)
            return each(battle_->roster(), [](const Unit& unit) { return unit.id().str(); });
        return each(game_->vocabulary().choices(*slot), &Symbol::str);
    }

    Transaction transaction_;
    Job job_;
    std::string typed_;
    std::string kept_;
    std::string first_operand_;
    std::map<std::string, std::string> fitting_;
    bool joins_ = false;
    std::shared_ptr<const Game> game_;
    Catalogue catalogue_;
    const Battle* battle_ = nullptr;
};

}  // namespace

Completion complete(const Session& session, std::string_view line, Begins begins, const CommandLine& outer) {
    // The extra letter stands for the word at the cursor, even when that is still empty.
    Strings words = split_words(std::string(line) + "x");
    if (words.empty() || !words.back().ends_with('x')) return {};
    Completion completion{words.back().substr(0, words.back().size() - 1), {}};
    words.pop_back();
    if (!words.empty() && (begins == Begins::with_program || words.front() == "referee"))
        words.erase(words.begin());
    try {
        const auto options = session.catalogue().options();
        // An option's value follows it after = or as the next word.
        const std::size_t equals = completion.typed.find('=');
        const Parameter* option =
            equals == std::string::npos ? nullptr : taking_value(options, completion.typed.substr(0, equals));
        const std::string name = option != nullptr ? completion.typed.substr(0, equals + 1) : "";
        if (option == nullptr && !words.empty()) {
            option = taking_value(options, words.back());
            if (option != nullptr) words.pop_back();
        }
        CommandLine so_far = session.catalogue().read(std::move(words));
        so_far.inherit(outer, {&option::state, &option::rules, &option::house});
        Completer completer(session, so_far, completion.typed.substr(name.size()));
        const Strings candidates =
            option != nullptr ? completer.for_option(*option) : completer.for_command(so_far);
        completion.joins = completer.joins();
        const std::string kept = name + completer.kept();
        const std::string begun = fold(completion.typed.substr(kept.size()));
        std::map<std::string, std::string> offered = completer.fitting();
        const auto will_not_do = [&](const auto& each) {
            return !fold(each.first).starts_with(begun) || printable(each.first) != each.first;
        };
        std::erase_if(offered, will_not_do);
        for (const std::string& word : offered.empty() ? candidates : Strings{}) offered[word];
        std::erase_if(offered, will_not_do);
        for (const auto& [word, note] : offered) {
            completion.words.push_back(kept + word);
            completion.notes.push_back(note);
        }
    } catch (const Error&) {
        return completion;
    }
    return completion;
}

}  // namespace referee
