#include "rulebook/line_checks.h"

#include "commands/bind.h"
#include "commands/event.h"
#include "commands/sentence.h"
#include "rulebook/rulebook.h"
#include "rulekit/roster_edits.h"

namespace referee {
namespace {

class LineChecker {
public:
    LineChecker(Place place, Scope scope, const std::vector<Formula>& formulas, const Catalogue& catalogue,
                const Vocabulary& vocabulary, RulingNames& names)
        : place_(place),
          scope_(scope),
          formulas_(formulas),
          catalogue_(catalogue),
          vocabulary_(vocabulary),
          names_(names) {}

    void command(const CommandLine& line) {
        if (scope_ == Scope::ruling) check_fits_a_ruling(line);
        // These bring in other words, or another game.
        if (line.has(option::rules) || line.has(option::house) || line.has(option::help)) return;
        const ParsedCommand parsed = catalogue_.parse(line);
        const Command& row = *parsed.command;
        row.check_usable_in(scope_);
        if (may_be_sentence(row, parsed.operands)) return sentence(row, parsed.operands);
        const std::vector<const Parameter*> dealt = deal_operands(row, parsed.operands, true);
        if (row.taking(Takes::command) != nullptr && row.is<Rule>()) {
            Strings carried = parsed.operands;
            std::ranges::move(parsed.options.spelled(), std::back_inserter(carried));
            if (fold(carried.front()) == row.name) bad_input("{0} cannot {0} itself", row.name);
            return command(catalogue_.read(std::move(carried)));
        }
        for (std::size_t i = 0; i < dealt.size() && !names_.changes_tables; ++i)
            operand(row, *dealt[i], parsed.operands[i]);
        names_.adds_units =
            names_.adds_units || (row.taking(Takes::text) != nullptr && row.taking(Takes::items) != nullptr);
        names_.changes_tables =
            names_.changes_tables || (row.taking(Takes::table_key) != nullptr && row.changes_battle());
    }

private:
    void check_fits_a_ruling(const CommandLine& line) const {
        // In full, since a prefix that is unique today may not be in a later release.
        const std::string word = fold(line.words.front());
        if (contains(session_words(), word))
            bad_input("{} cannot be used in a ruling or an event{}", word,
                      word == "roll" ? "; throw dice with let" : "");
        if (catalogue_.forms_of(word).empty())
            bad_input("unknown command '{}'{}", line.words.front(),
                      suggest(word, each(catalogue_.commands(), &Command::first_word)));
        for (const Option& given : line.options.given) {
            if (given.parameter != &option::force)
                bad_input("{} does not go on a line of a ruling or an event", given.parameter->name);
        }
    }

    // How it is read depends on the roster.
    void sentence(const Command& row, const Strings& words) {
        if (names_.adds_units || names_.changes_tables || std::ranges::any_of(words, Pattern::varies)) return;
        names_.assume(place_, [row, words](const Game& game, const Battle& battle) {
            const Strings operands =
                read_sentence(row, words, game.vocabulary(), &battle).value_or(Sentence{words}).operands;
            const std::vector<const Parameter*> dealt = deal_operands(row, operands, true);
            for (std::size_t i = 0; i < dealt.size(); ++i) {
                if (dealt[i]->takes != Takes::units) continue;
                for (const Strings& member : split_group(operands[i])) {
                    select_units(battle, member.front());
                    Items items;
                    for (const std::string& said : std::span(member).subspan(1))
                        game.vocabulary().add_item(items, said, {row.chart, dealt[i]->role});
                }
            }
        });
    }

    // The formula that is the whole of some text, if any.
    [[nodiscard]] const Formula* formula_of(std::string_view text) const {
        const auto number = Pattern::formula_in(text);
        return number && *number < formulas_.size() ? &formulas_[*number] : nullptr;
    }

    void operand(const Command& command, const Parameter& parameter, const std::string& word) {
        const Takes takes = parameter.takes;
        if (takes == Takes::units) return units(command, parameter, word);
        if (takes == Takes::items) return item(word, {});
        const bool wants_number = takes == Takes::count || takes == Takes::number || takes == Takes::distance;
        if (const Formula* formula = formula_of(word); formula != nullptr && wants_number &&
                                                       formula->type().is != Type::Is::number &&
                                                       formula->type().is != Type::Is::anything)
            bad_input("{} needs a number for its {}, and {{{}}} is not one: {}", command.name, parameter.name,
                      formula->syntax().text, command.synopsis());
        if (Pattern::varies(word)) return;
        if (takes == Takes::count) parse_count(word, parameter.name, parameter.bounds);
        if (takes == Takes::number) to_amount(Value::of(word), parameter.name, any_amount);
        if (takes == Takes::distance) parse_distance(word);
        if (takes == Takes::choice && !parameter.choices.empty())
            pick(word, parameter.choices, parameter.name);
        if (takes != Takes::record) return;
        names_.assume(place_, [parameter, word](const Game&, const Battle& battle) {
            Strings ids = parameter.choices;
            std::ranges::move(record_ids(parameter, battle), std::back_inserter(ids));
            pick(word, ids, parameter.name);
        });
    }

    void units(const Command& command, const Parameter& parameter, const std::string& word) {
        for (const Strings& member : split_group(word)) {
            const std::string& name = member.front();
            if (const Formula* formula = formula_of(name);
                formula != nullptr &&
                (formula->type().is == Type::Is::number || formula->type().is == Type::Is::test))
                bad_input("{} needs a unit for its {}, and {{{}}} is not one: {}", command.name,
                          parameter.name, formula->syntax().text, command.synopsis());
            if (const Names::Variable* meant = names_.variable(Symbol(fold(name)));
                meant != nullptr && (meant->type.is == Type::Is::unit || meant->type.is == Type::Is::units))
                bad_input("put {0} in braces, as {{{0}}}, to have the unit's own name put there", name);
            if (!Pattern::varies(name) && !names_.adds_units)
                names_.assume(place_,
                              [name](const Game&, const Battle& battle) { select_units(battle, name); });
            for (const std::string& said : std::span(member).subspan(1))
                item(said, {command.chart, parameter.role});
        }
    }

    void item(const std::string& word, Usage usage) const {
        const std::size_t equals = word.find('=');
        if (fold(word).starts_with("count=")) return;
        if (!Pattern::varies(word)) return try_item(word, usage);
        if (equals == std::string::npos || Pattern::varies(word.substr(0, equals))) return;
        // Each word that its formula can give must fit the field. A number is known only in play.
        const Formula* formula = formula_of(word.substr(equals + 1));
        for (const Symbol value : formula != nullptr && formula->type().written_out ? formula->type().words
                                                                                    : std::vector<Symbol>{})
            try_item(word.substr(0, equals + 1) + value.str(), usage);
        Strings keys = vocabulary_.unit_kind().public_names();
        std::ranges::copy(vocabulary_.circumstances(), std::back_inserter(keys));
        pick(word.substr(0, word.find_last_not_of("+-=", equals) + 1), keys, "field");
    }

    void try_item(const std::string& word, Usage usage) const {
        Strings words{word};
        Items items;
        if (!usage.ruling.empty()) return vocabulary_.add_item(items, word, usage);
        take_increments(vocabulary_.unit_kind(), words);
        read_items(vocabulary_, words);
    }

    Place place_;
    Scope scope_;
    const std::vector<Formula>& formulas_;
    const Catalogue& catalogue_;
    const Vocabulary& vocabulary_;
    RulingNames& names_;
};

}  // namespace

Script::Checked check_script(const Script& script, Scope scope, const Catalogue& catalogue,
                             const Vocabulary& vocabulary, RulingNames& names, Problems& problems) {
    Script::Checked checked = script.check(
        names, catalogue, problems, [&](const Script::Line& line, const std::vector<Formula>& formulas) {
            try {
                LineChecker(line.place, scope, formulas, catalogue, vocabulary, names).command(line.command);
            } catch (const Error& error) {
                problems.add(line.place, fmt::format("in \"{}\": {}", join(line.words, " "),
                                                     Pattern::with_braces(error.what())));
            }
        });
    for (std::size_t i = 0; i < checked.formulas.size() && !names.adds_units; ++i)
        names.note_assumptions(checked.formulas[i], script.place_of_formula(i));
    return checked;
}

void check_event_lines(const Tabletop& tabletop, const Tree& events, Symbol file, Problems& problems) {
    const Game& game = *tabletop.game();
    std::vector<Assumption> assumptions;
    bool adds_units = false;
    for (const Tree& event : events.items) {
        const Tree* lines = event.find("do");
        if (lines == nullptr) continue;
        const Catalogue catalogue = Catalogue::for_rulings(tabletop.game());
        const auto texts = each<Written>(
            lines->is_array() ? std::span(lines->items) : std::span(lines, 1),
            [&](const Tree& line) { return Written{line.text(), {file, line.line, line.column}}; });
        RulingNames names(game, assumptions);
        declare_event_variables(names);
        check_script(Script(texts, catalogue, {}, problems), Scope::ruling, catalogue, game.vocabulary(),
                     names, problems);
        adds_units = adds_units || names.adds_units;
    }
    // One event may name a unit that another adds.
    Problems doubts;
    for (const Assumption& assumption : assumptions)
        assumption.try_on(game, tabletop.battle(), adds_units ? doubts : problems);
}

}  // namespace referee
