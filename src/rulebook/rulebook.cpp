#include "rulebook/rulebook.h"

#include "rulebook/operands.h"
#include "rulebook/own_ruling.h"
#include "text/unicode.h"

namespace referee {
namespace {

constexpr std::string_view end_turn_name = "end-turn";

bool is_called(const Command& row, Symbol name) {
    return same_name(row.plain_name(), name.view());
}

// Any ruling may play any other, so all the command rows are made before any formula is read.
class RulebookReader {
public:
    RulebookReader(const Game& game, Vocabulary& vocabulary)
        : game_(game), vocabulary_(vocabulary), book_{game.ruleset().commands} {}

    Rulebook read(const Section& rulings) {
        std::vector<Section> additions;
        for (const Section& section : rulings.rows())
            section["working"].exists() ? add_row(section) : additions.push_back(section);
        if (!own_.empty() || !additions.empty()) {
            const Catalogue catalogue = Catalogue::for_rulings(book_.commands);
            for (const Own& own : own_) read_own(own, catalogue);
            for (const Section& section : additions) read_additions(section, catalogue);
        }
        for (const std::shared_ptr<RowTest>& test : vocabulary_.take_awaited())
            read_row_test(*test, rulings.problems());
        return std::move(book_);
    }

private:
    struct Own {
        Section section;
        std::size_t row;
        const Command* replaced;
        std::shared_ptr<const Modifiers> modifiers;
        Modifiers written;  // those of `modifiers` that are under the ruling itself
    };

    static void check_name(std::string_view name) {
        const bool shared = contains(session_words(), name) ||
                            !Catalogue::for_rulings(std::vector<Command>{}).forms_of(name).empty();
        if (shared ||
            contains(Strings{"repeat", "end", "if", "else", "for", "let", "stop", "quit", "exit", "referee"},
                     name))
            bad_input(
                "{} is one of the program's own commands, so a ruling cannot replace it; choose another name",
                name);
        if (name.starts_with('-') || name.find_first_of("#'\"{}\\") != std::string_view::npos ||
            printable(name) != name)
            bad_input("'{}' cannot be typed as a command; use letters and hyphens", name);
    }

    void add_row(const Section& section) {
        const Symbol name = section.name();
        const std::vector<Command>& built_in = game_.ruleset().commands;
        const Command* replaced =
            find_by(built_in, true, [&](const Command& row) { return same_name(row.name, name.view()); });
        section.attempt(section.place(), [&] { check_name(name.view()); });
        std::string_view about = trim(section.about().view());
        if (about.ends_with('.')) about.remove_suffix(1);
        Command row{.name = replaced != nullptr ? replaced->name : name.view(),
                    .summary = about.empty() ? "a ruling of your own" : about,
                    .topic = replaced != nullptr ? replaced->topic : Topic::own,
                    .parameters = read_operands(section["operands"]),
                    .chart = Symbol(key_below(own_rulings_key, name.view())).view(),
                    .phases = replaced != nullptr ? replaced->phases : std::vector<Phase>{},
                    .users_own = true};
        row.attack = attack_of(row, replaced);
        row.simultaneous = replaced != nullptr ? replaced->simultaneous : row.attack != Attack::none;
        row.is_secret = replaced != nullptr && replaced->is_secret;
        row.allowance = replaced != nullptr && row.actors() != nullptr ? replaced->allowance : nullptr;
        row.example = Symbol(example_with(row.name, row.parameters)).view();
        std::vector<Role> roles;
        Strings names;
        bool pairs_off = true;
        for (const Parameter& operand : row.parameters) {
            if (operand.takes != Takes::units) continue;
            pairs_off = pairs_off && !operand.together;
            roles.push_back(operand.role);
            names.emplace_back(operand.name);
        }
        if (pairs_off && roles.size() > 1) row.parameters.push_back(pair_off);
        if (roles.empty() && section["modifiers"].exists())
            section["modifiers"].problem(
                "a modifier is said of a unit, and this ruling has none among its operands");
        auto modifiers = std::make_shared<Modifiers>(section["modifiers"], row.chart,
                                                     roles.empty() ? std::vector{Role::unit} : roles,
                                                     Modifiers::Changes::own, vocabulary_, names);
        // A row that no step uses is an error only if it was written for this ruling.
        const Modifiers written = *modifiers;
        if (const Modifiers* old =
                replaced != nullptr && !roles.empty() ? game_.rules().modifiers_of(replaced->chart) : nullptr)
            modifiers->adopt_users_rows(*old, row.chart, roles, vocabulary_);
        const std::size_t place = replaced != nullptr ? static_cast<std::size_t>(replaced - built_in.data())
                                                      : book_.commands.size();
        (replaced != nullptr ? book_.commands[place] : book_.commands.emplace_back()) = std::move(row);
        own_.push_back({section, place, replaced, std::move(modifiers), written});
    }

    void attach(Command& row, std::shared_ptr<const Clauses> clauses) {
        clauses->add_outlines(book_.lines);
        row.leads_on = clauses->plays_lines();
        row.additions = std::move(clauses);
    }

    void read_own(const Own& own, const Catalogue& catalogue) {
        Command& row = book_.commands[own.row];
        RulingNames names(game_, book_.assumptions);
        names.declare_own_operands(row);
        names.has_modifiers = true;
        names.layout.modifiers = own.modifiers;
        const std::size_t problems = own.section.problems().count();
        Working working(own.section["working"], names);
        attach(row, std::make_shared<const Clauses>(own.section, names, catalogue, working.settled()));
        row.odds = Symbol(working.odds_keys()).view();
        row.gives = working.keys();
        std::vector<Role> unused;
        for (const Layout::Units& operand : names.layout.units) {
            if (contains(names.modifiers_used, std::nullopt) ||
                contains(names.modifiers_used, operand.variable))
                continue;
            unused.push_back(operand.role);
            if (problems == own.section.problems().count() && own.written.changes(side_of(operand.role)))
                own.section["modifiers"].problem(
                    R"(no step uses all of these; add them to one, as in "roll = 2d6 + modifiers")");
        }
        row.run = Rule(OwnRuling(std::move(working), row, own.replaced, std::move(unused)));
    }

    std::shared_ptr<const Clauses> read_clauses(const Section& section, const Command& row,
                                                const Catalogue& catalogue) {
        RulingNames names(game_, book_.assumptions);
        names.declare_built_in_operands(row);
        for (const ResultKey& key : row.gives) {
            if (names.variable(Symbol(fold(key.name))) == nullptr) names.declare_key(key.name, key.type);
        }
        return std::make_shared<const Clauses>(section, names, catalogue);
    }

    void read_additions(const Section& section, const Catalogue& catalogue) {
        const Symbol name = section.name();
        Strings known{std::string(end_turn_name)};
        bool found = name.view() == end_turn_name;
        if (found) {
            Command end_turn{.parameters = {operand::unit}};
            attach(end_turn, read_clauses(section, end_turn, catalogue));
            book_.to_end_of_turn = end_turn.additions;
        }
        for (Command& row : book_.commands) {
            if (row.effect != Effect::ruling && row.effect != Effect::edit) continue;
            known.push_back(fold(row.plain_name()));
            if (row.users_own || !is_called(row, name)) continue;
            attach(row, read_clauses(section, row, catalogue));
            found = true;
        }
        const Section operands = section["operands"];
        const Section modifiers = section["modifiers"];
        if (found && !operands.exists() && !modifiers.exists()) return;
        section.pass_over();
        if (!found) {
            const bool meant_as_new = operands.exists() || nearest(name.view(), known).empty();
            return section.problems().add(
                section.place(),
                meant_as_new
                    ? fmt::format(R"(the ruling {} needs its steps, as in: working = ["roll = 2d6"])", name)
                    : fmt::format("there is no ruling {} to add to{}", name, suggest(name.view(), known)));
        }
        section.problems().add((operands.exists() ? operands : modifiers).place(),
                               fmt::format("with no working, this adds to the built-in {0}, which keeps its "
                                           "own operands and modifiers; see: referee rules {0}",
                                           name));
    }

    void read_row_test(RowTest& test, Problems& problems) {
        RulingNames names(game_, book_.assumptions);
        const auto has_it = [&](const Command& row) { return row.chart == test.ruling && !row.odds.empty(); };
        const Command* row = find_by(book_.commands, true, has_it);
        if (row != nullptr && row->users_own) {
            names.declare_own_operands(*row);
        } else if (test.roles.size() > 1) {
            names.declare_built_in_operands({.parameters = {operand::attacker, operand::defender}});
            if (row != nullptr && row->taking(Takes::range) != nullptr)
                names.declare_own_operands({.parameters = {operand::range}});
        }
        // In a modifier's `when`, `unit` is the unit that the modifier is being tested for.
        const std::size_t own = names.declare("unit", {Type::Is::unit});
        auto formula = names.read(test.formula, Formula::Wanted::test, problems);
        if (!formula) return;
        test.holds = [formula = std::move(*formula), layout = names.layout, own](const Party& party,
                                                                                 const Cast& cast) {
            Scene scene(*party.context, layout, cast, Scene::Moment::as_seen);
            scene.focus(own, std::span(&party, 1));
            bool holds = false;
            blaming(*party.context, [&] { holds = formula.holds(scene); });
            return holds;
        };
    }

    const Game& game_;
    Vocabulary& vocabulary_;
    Rulebook book_;
    std::vector<Own> own_;
};

}  // namespace

const Strings& session_words() {
    static const Strings words = split(
        "amend check completion drop help log new odds recover redo report roll rules run sheet shell "
        "simulate status undo why",
        ' ');
    return words;
}

Rulebook read_rulebook(const Game& game, Vocabulary& vocabulary, const Section& rulings) {
    return RulebookReader(game, vocabulary).read(rulings);
}

}  // namespace referee
