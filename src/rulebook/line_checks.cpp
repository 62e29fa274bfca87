#include "rulebook/line_checks.h"

#include "commands/bind.h"
#include "rulebook/rulebook.h"
#include "rulekit/roster_edits.h"

namespace referee {
namespace {

class LineChecker {
public:
    LineChecker(Place place, const Script::Formulas& formulas, const Catalogue& catalogue,
                const Vocabulary& vocabulary, RulingNames& names)
        : place_(place), formulas_(formulas), catalogue_(catalogue), vocabulary_(vocabulary), names_(names) {}

    void command(const CommandLine& line) {
        // In full, since a prefix that is unique today may not be in a later release.
        const std::string word = fold(line.words.front());
        if (contains(session_words(), word) && (catalogue_.forms_of(word).empty() || word == "rules"))
            bad_input("{} cannot be used in a ruling{}", word,
                      word == "roll" ? "; throw dice in its working" : "");
        if (catalogue_.forms_of(word).empty())
            bad_input("unknown command '{}'{}", line.words.front(),
                      suggest(word, each(catalogue_.commands(), &Command::first_word)));
        for (const Option& given : line.options.given) {
            if (given.parameter != &option::force)
                bad_input("{} does not go on a line of a ruling", given.parameter->name);
        }
        const ParsedCommand parsed = catalogue_.parse(line);
        parsed.command->check_usable_in(Scope::ruling);
        const std::vector<const Parameter*> dealt = deal_operands(*parsed.command, parsed.operands, true);
        if (parsed.command->taking(Takes::command) != nullptr) {
            Strings carried = parsed.operands;
            std::ranges::move(parsed.options.spelled(), std::back_inserter(carried));
            if (fold(carried.front()) == word) bad_input("{0} cannot {0} itself", word);
            return command(catalogue_.read(std::move(carried)));
        }
        for (std::size_t i = 0; i < dealt.size(); ++i)
            operand(*parsed.command, *dealt[i], parsed.operands[i]);
    }

private:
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
                                                       formula->sort().is != Sort::Is::number &&
                                                       formula->sort().is != Sort::Is::anything)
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
            for (const Kind* kind : parameter.kinds) {
                for (const Record& record : battle.all(*kind)) ids.push_back(record.id().str());
            }
            pick(word, ids, parameter.name);
        });
    }

    void units(const Command& command, const Parameter& parameter, const std::string& word) {
        for (const Strings& member : split_group(word)) {
            const std::string& name = member.front();
            if (const Formula* formula = formula_of(name);
                formula != nullptr &&
                (formula->sort().is == Sort::Is::number || formula->sort().is == Sort::Is::test))
                bad_input("{} needs a unit for its {}, and {{{}}} is not one: {}", command.name,
                          parameter.name, formula->syntax().text, command.synopsis());
            if (const Names::Variable* meant = names_.variable(Symbol(fold(name)));
                meant != nullptr && (meant->sort.is == Sort::Is::unit || meant->sort.is == Sort::Is::units))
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
        for (const Symbol value : formula != nullptr && formula->sort().written_out ? formula->sort().words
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
        take_steps(vocabulary_.unit_kind(), words);
        read_items(vocabulary_, words);
    }

    Place place_;
    const Script::Formulas& formulas_;
    const Catalogue& catalogue_;
    const Vocabulary& vocabulary_;
    RulingNames& names_;
};

}  // namespace

void check_ruling_line(const Script::Line& line, const Script::Formulas& formulas, const Catalogue& catalogue,
                       const Vocabulary& vocabulary, RulingNames& names) {
    LineChecker(line.place, formulas, catalogue, vocabulary, names).command(line.command);
    const Command* row = catalogue.row_for(line.command);
    names.adds_units =
        names.adds_units || (row->taking(Takes::text) != nullptr && row->taking(Takes::items) != nullptr);
}

}  // namespace referee
