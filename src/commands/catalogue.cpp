#include "commands/catalogue.h"

#include "text/encoding.h"
#include "text/unicode.h"

namespace referee {
namespace {

std::string_view second_word(const Command* command) {
    return trim(command->name.substr(command->first_word().size()));
}

Strings first_words(const std::vector<const Command*>& commands) {
    Strings words;
    for (const Command* command : commands) {
        if (!contains(words, command->first_word())) words.emplace_back(command->first_word());
    }
    return words;
}

void add_rows(std::vector<const Command*>& rows, const std::vector<Command>& commands) {
    for (const Command& command : commands) rows.push_back(&command);
}

bool is_among(const Command& command, const std::vector<Command>& commands) {
    return find_by(commands, &command, [](const Command& row) { return &row; }) != nullptr;
}

void add_options(std::vector<const Parameter*>& options, const Command& command) {
    for (const Parameter& parameter : command.parameters) {
        if (parameter.is_option() && find_by(options, parameter.name, &Parameter::name) == nullptr)
            options.push_back(&parameter);
    }
}

}  // namespace

// One for each file of shared commands.
CommandRows add_commands, set_commands, remove_commands, todo_commands, do_commands, skip_commands,
    pass_commands, next_commands, end_turn_commands, event_commands, track_commands, note_commands,
    players_commands, rules_set_commands, owe_commands, say_commands;

Catalogue::Catalogue(Rulesets rulesets, std::vector<Command> more) : rulesets_(rulesets) {
    std::ranges::move(
        gather({add_commands, set_commands, remove_commands, todo_commands, do_commands, skip_commands,
                owe_commands, pass_commands, next_commands, end_turn_commands, event_commands, track_commands,
                note_commands, say_commands, players_commands, rules_set_commands}),
        std::back_inserter(more));
    shared_ = std::make_shared<const std::vector<Command>>(std::move(more));
    for (const Ruleset* ruleset : rulesets_) add_rows(rows_, ruleset->commands);
    add_rows(rows_, *shared_);
}

Catalogue Catalogue::under(std::shared_ptr<const Game> game) const {
    Catalogue narrowed = *this;
    if (game == nullptr) return narrowed;
    narrowed.game_ = std::move(game);
    narrowed.rows_.clear();
    add_rows(narrowed.rows_, narrowed.game_->commands());
    add_rows(narrowed.rows_, *shared_);
    return narrowed;
}

const Catalogue& Catalogue::shared_only() {
    static const Catalogue shared({});
    return shared;
}

Action Catalogue::shared_action(std::string_view name) {
    return {find_by(*shared_only().shared_, name, &Command::name)};
}

Catalogue Catalogue::for_rulings(std::shared_ptr<const Game> game) {
    return shared_only().under(std::move(game));
}

Catalogue Catalogue::for_rulings(const std::vector<Command>& rows) {
    Catalogue catalogue = shared_only();
    add_rows(catalogue.rows_, rows);
    return catalogue;
}

std::vector<const Command*> Catalogue::forms_of(std::string_view word) const {
    std::vector<const Command*> forms;
    std::ranges::copy_if(rows_, std::back_inserter(forms), [&](const Command* row) {
        return row->name.starts_with(word) && row->first_word() == word;
    });
    return forms;
}

const Command* Catalogue::named(std::string_view name) const {
    const auto* found = find_by(rows_, name, &Command::plain_name);
    return found != nullptr ? *found : nullptr;
}

const Ruleset* Catalogue::owner_of(const Command& command) const {
    for (const Ruleset* ruleset : rulesets_) {
        if (is_among(command, ruleset->commands)) return ruleset;
    }
    return game_ != nullptr && is_among(command, game_->commands()) ? &game_->ruleset() : nullptr;
}

std::vector<const Ruleset*> Catalogue::rulesets_with(std::string_view word) const {
    std::vector<const Ruleset*> found;
    for (const Ruleset* ruleset : rulesets_) {
        if (find_by(ruleset->commands, word, &Command::first_word) != nullptr) found.push_back(ruleset);
    }
    return found;
}

std::vector<const Parameter*> Catalogue::options() const {
    std::vector<const Parameter*> all = option::all;
    for (const Command* row : rows_) add_options(all, *row);
    for (const Ruleset* ruleset : rulesets_) {
        for (const Command& row : ruleset->commands) add_options(all, row);
    }
    return all;
}

std::string Catalogue::spell(std::string_view typed) const {
    // Another game's command is known by its whole name, so that the error can say what to use instead.
    if (std::string word = fold(typed); !forms_of(word).empty() || !rulesets_with(word).empty()) return word;
    const Strings names = first_words(rows_);
    if (matches(typed, names).empty()) {
        const std::string hint = suggest(typed, names);
        bad_input("unknown command '{}'{}", typed, hint.empty() ? "; 'referee --help' lists them" : hint);
    }
    return names[pick(typed, names, "command")];
}

// Phones turn -- into a long dash, and word processors do the same to -. Restores the hyphens if the word is
// close to an option's name or, in a command that takes prose, matches one exactly.
void Catalogue::mend_dashes(Strings& typed) const {
    const Command* first = typed.empty() ? nullptr : named(fold(typed.front()));
    const bool prose = first != nullptr && first->taking(Takes::prose) != nullptr;
    for (auto word = typed.begin(); word != typed.end() && *word != "--"; ++word) {
        const std::string head = word->substr(0, word->find('='));
        const std::string plain = plain_dashes(head);
        const std::size_t start = plain.find_first_not_of('-');
        if (plain == head || start == 0 || start > 2 || is_digit(plain[start]) || contains(plain, ' '))
            continue;
        const std::string name = (plain.size() == start + 1 ? "-" : "--") + plain.substr(start);
        const std::vector<const Parameter*> known = options();
        const bool exact = find_by(known, name, &Parameter::name) != nullptr ||
                           find_by(known, name, &Parameter::letter) != nullptr;
        if (exact || (!prose && !nearest(name, each(known, &Parameter::name)).empty()))
            word->replace(0, head.size(), name);
    }
}

CommandLine Catalogue::read(Strings typed, CommandLine::Values values) const {
    mend_dashes(typed);
    CommandLine line(std::move(typed), values);
    if (line.words.empty()) line.words = plain_words(line);
    return line;
}

Strings Catalogue::plain_words(const CommandLine& line) const {
    if (line.own_options.empty()) return line.words;
    const std::vector<const Parameter*> known = options();
    SortedWords sorted = sort_words(line.typed, known);
    if (sorted.unknown.empty()) return std::move(sorted.plain);
    const std::string hint = suggest(sorted.unknown.front(), each(known, &Parameter::name));
    bad_input(
        "unknown option '{}'{}", sorted.unknown.front(),
        hint.empty() ? "; 'referee --help' lists them, and text that begins with - goes after --" : hint);
}

const Command* Catalogue::row_for(const CommandLine& line) const {
    const std::string name = spell(line.words.at(0));
    const std::vector<const Command*> forms = forms_of(name);
    if (forms.empty()) not_in_game(name);
    std::vector<const Command*> subcommands;
    for (const Command* form : forms) {
        if (contains(line.own_options, second_word(form))) return form;
        if (form->plain_name() != name) subcommands.push_back(form);
    }
    const Strings words = subcommands.empty() || line.words.size() > 1 ? line.words : plain_words(line);
    const std::string next = words.size() > 1 ? fold(words[1]) : "";
    if (const auto* exact = find_by(subcommands, next, second_word)) return *exact;
    if (const auto* bare = find_by(forms, name, &Command::name)) return *bare;
    return next.empty() ? nullptr
                        : subcommands[pick(next, each(subcommands, second_word), name + " command")];
}

ParsedCommand Catalogue::parse(const CommandLine& line) const {
    const Command* command = row_for(line);
    if (command == nullptr) {
        const std::string name = spell(line.words.front());
        bad_input("{} needs one of {} after it", name, in_words(each(forms_of(name), second_word), "or"));
    }
    SortedWords sorted{line.words, line.places};
    if (!line.own_options.empty()) {
        const bool carries_another = command->taking(Takes::command) != nullptr || command->is<Shorthand>();
        std::vector<const Parameter*> declared =
            each<const Parameter*>(line.options.given, &Option::parameter);
        // The command's own options first, since another command may have one of the same name.
        add_options(declared, *command);
        for (const Parameter* other : carries_another ? options() : std::vector<const Parameter*>{}) {
            if (find_by(declared, other->name, &Parameter::name) == nullptr) declared.push_back(other);
        }
        sorted = sort_words(line.typed, declared);
        std::erase_if(sorted.options.given,
                      [&](const Option& given) { return contains(option::all, given.parameter); });
    }
    if (!sorted.unknown.empty()) {
        static_cast<void>(plain_words(line));
        bad_input("{} does not go with {}; see: referee {} --help", sorted.unknown.front(),
                  command->plain_name(), command->first_word());
    }
    const std::ptrdiff_t own_words = command->plain_name() == command->first_word() ? 1 : 2;
    sorted.plain.erase(sorted.plain.begin(), sorted.plain.begin() + own_words);
    sorted.places.erase(sorted.places.begin(), sorted.places.begin() + own_words);
    if (std::ranges::none_of(command->parameters,
                             [](const Parameter& each) { return !each.is_option() && each.may_name_file(); }))
        sorted.plain = each(sorted.plain, decode_typed);
    return {.command = command,
            .owner = game_,
            .operands = std::move(sorted.plain),
            .options = std::move(sorted.options),
            .force = line.has(option::force),
            .places = std::move(sorted.places)};
}

void Catalogue::not_in_game(std::string_view word) const {
    const Topic topic = find_by(rulesets_with(word).at(0)->commands, word, &Command::first_word)->topic;
    std::vector<const Command*> own;
    add_rows(own, game_->commands());
    const bool alike = find_by(own, topic, &Command::topic) != nullptr;
    std::erase_if(own, [&](const Command* row) { return alike && row->topic != topic; });
    bad_input("{} has no {}; {} {}", game_->ruleset().title, word,
              alike ? "use" : "settle that on the table, or use", in_words(first_words(own), "or"));
}

}  // namespace referee
