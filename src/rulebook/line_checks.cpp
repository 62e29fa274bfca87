#include "rulebook/line_checks.h"

#include "commands/event.h"
#include "rulebook/rulebook.h"

namespace referee {
namespace {

void check_fits_a_ruling(const CommandLine& line, const Catalogue& catalogue) {
    // Require the full name, since adding a command can make a prefix ambiguous.
    const std::string word = fold(line.words.front());
    if (contains(session_words(), word))
        bad_input("{} cannot be used in a ruling or an event{}", word,
                  word == "roll" ? "; throw dice with let" : "");
    if (catalogue.forms_of(word).empty())
        bad_input("unknown command '{}'{}", line.words.front(),
                  suggest(word, each(catalogue.commands(), &Command::first_word)));
    for (const Option& given : line.options.given) {
        if (given.parameter != &option::force)
            bad_input("{} does not go on a line of a ruling or an event", given.parameter->name);
    }
}

void check_for_bare_variables(const Action& outline, const Names& names) {
    for (const Argument& argument : outline.arguments) {
        for (const Mention& mention : argument.mentions) {
            const Names::Variable* meant = names.variable(Symbol(fold(mention.units.spelled)));
            if (meant != nullptr && (meant->type.is == Type::Is::unit || meant->type.is == Type::Is::units))
                bad_input("put {0} in braces, as {{{0}}}, to have the unit's own name put there",
                          mention.units.spelled);
        }
    }
}

// The nested line that follows a command such as owe.
Script::Line carried_by(Script::Line line, const Catalogue& catalogue) {
    Strings words = line.command.typed;
    const auto place = std::ranges::find(words, line.command.words.front()) - words.begin();
    words.erase(words.begin() + place);
    if (line.pattern != nullptr) {
        Pattern rest = *line.pattern;
        rest.words.erase(rest.words.begin() + place);
        line.pattern = std::make_shared<const Pattern>(std::move(rest));
    }
    line.command = catalogue.read(std::move(words), CommandLine::Values::unread);
    return line;
}

// Checks a line by binding it: now with no battle, and later against a battle, as an Assumption.
void check_line(const Script::Line& line, Scope scope, const std::vector<Formula>& formulas,
                const Catalogue& catalogue, RulingNames& names) {
    const CommandLine& typed = line.command;
    if (scope == Scope::ruling) check_fits_a_ruling(typed, catalogue);
    // With these options the line may use another game's words, so it cannot be checked here.
    if (typed.has(option::rules) || typed.has(option::house) || typed.has(option::help)) return;
    ParsedCommand parsed = catalogue.parse(typed);
    parsed.owner.reset();
    const Command& row = *parsed.command;
    row.check_usable_in(scope);
    if (row.taking(Takes::command) != nullptr) {
        static_cast<void>(deal_operands(row, parsed.operands, true));
        if (!row.is<Rule>()) return;
        if (fold(parsed.operands.front()) == row.name) bad_input("{0} cannot {0} itself", row.name);
        return check_line(carried_by(line, catalogue), scope, formulas, catalogue, names);
    }
    if (!names.changes_tables) {
        check_for_bare_variables(
            BoundLine(parsed, line.pattern.get(), formulas, {names.game(), nullptr}).outline(), names);
        if (!names.adds_units)
            names.assume(line.place,
                         [parsed, pattern = line.pattern](const Game& game, const Battle& battle) {
                             static_cast<void>(BoundLine(parsed, pattern.get(), {}, {game, &battle}));
                         });
    }
    names.adds_units = names.adds_units || row.adds_units;
    names.changes_tables =
        names.changes_tables || (row.taking(Takes::table_key) != nullptr && row.changes_battle());
}

}  // namespace

Script::Checked check_script(const Script& script, Scope scope, const Catalogue& catalogue,
                             RulingNames& names, Problems& problems) {
    Script::Checked checked = script.check(
        names, catalogue, problems, [&](const Script::Line& line, const std::vector<Formula>& formulas) {
            try {
                check_line(line, scope, formulas, catalogue, names);
            } catch (const Error& error) {
                problems.add(line.place, fmt::format("in \"{}\": {}", join(line.words, " "), error.what()));
            }
        });
    for (std::size_t i = 0; i < checked.formulas.size() && !names.adds_units; ++i)
        names.note_assumptions(checked.formulas[i], script.place_of_formula(i));
    return checked;
}

void check_scenario_lines(const Tabletop& tabletop, const Tree& scenario, Symbol file, Problems& problems) {
    const Game& game = *tabletop.game();
    std::vector<Assumption> assumptions;
    bool adds_units = false;
    const auto check_lines = [&](const Tree* lines, void (*declare)(Names&)) {
        if (lines == nullptr) return;
        const Catalogue catalogue = Catalogue::for_rulings(tabletop.game());
        const auto texts = each<Written>(
            lines->is_array() ? std::span(lines->items) : std::span(lines, 1),
            [&](const Tree& line) { return Written{line.text(), {file, line.line, line.column}}; });
        RulingNames names(game, assumptions);
        declare(names);
        check_script(Script(texts, catalogue, {}, problems), Scope::ruling, catalogue, names, problems);
        adds_units = adds_units || names.adds_units;
    };
    for (const Tree& event : scenario["event"].items) check_lines(event.find("do"), declare_event_variables);
    for (const Tree& place : scenario["place"].items)
        check_lines(place.find("taken"), declare_place_variables);
    // One event may name a unit that another adds.
    Problems doubts;
    for (const Assumption& assumption : assumptions)
        assumption.try_on(game, tabletop.battle(), adds_units ? doubts : problems);
}

std::vector<Action> scripted_actions(const Tabletop& tabletop) {
    std::vector<Action> actions = tabletop.game()->rulebook().lines;
    for (const Record& event : tabletop.battle().all(event_kind)) {
        for (const std::optional<BoundLine>& line : lines_of(tabletop, event).checked.bound) {
            if (line) actions.push_back(line->outline());
        }
    }
    return actions;
}

}  // namespace referee
