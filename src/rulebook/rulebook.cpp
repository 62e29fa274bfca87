#include "rulebook/rulebook.h"

#include "rulebook/changes.h"
#include "rulebook/counters.h"
#include "rulebook/kinship.h"
#include "rulebook/operands.h"
#include "rulebook/own_ruling.h"
#include "text/unicode.h"

namespace referee {
namespace {

// The two times, apart from a ruling, that a house file may add clauses to.
constexpr std::string_view end_turn_name = "end-turn";
constexpr std::string_view rest_name = "rest";

bool is_called(const Command& row, Symbol name) {
    return same_name(row.plain_name(), name.view());
}

// A move of the user's own, as part of a charge.
auto move_within(Working working) {
    return [working = std::move(working)](Party mover, Chance& chance) {
        mover.own = 0;  // a signed number in a charge is for its tests
        Value inches;
        blaming(*mover.context, [&] { inches = working.value_within(inches_key, mover, chance); });
        return std::max(inches.number(), 0.0);
    };
}

// Any ruling may play any other, so all the command rows are made before any formula is read.
class RulebookReader {
public:
    RulebookReader(const Game& game, Vocabulary& vocabulary)
        : game_(game), vocabulary_(vocabulary), book_{game.ruleset().commands} {}

    Rulebook read(const Section& tables) {
        read_counters(tables[own_counters_key], book_);
        const Section rulings = tables[own_rulings_key];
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

                    .parameters = read_operands(section["operands"]),
                    .chart = Symbol(key_below(own_rulings_key, name.view())).view(),

                    .users_own = true};
        inherit(row, replaced, section["counts-as"], game_, vocabulary_);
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
        take_own_bands(row, names);
        const auto clauses =
            std::make_shared<const Clauses>(own.section, names, catalogue, working.settled());
        attach(row, clauses);
        working.note_readers(*clauses);
        names.offer_words(row.chart, vocabulary_);
        row.odds = Symbol(working.odds_keys()).view();
        row.gives = working.keys();
        if (row.counts_as == "move" && !row.moves())
            own.section["counts-as"].problem(R"(a move needs a step called inches, as in "inches = 2d6")");
        if (row.moves() && row.parameters.size() == 1) row.throws_inches = move_within(working);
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
            // The band is known before any dice, so a forbid may use it too.
            const bool is_known = key.name == band_key ? names.key(Key(band_key)).has_value()
                                                       : names.variable(Symbol(fold(key.name))) != nullptr;
            if (!is_known) names.declare_key(key.name, key.type);
        }
        auto clauses = std::make_shared<const Clauses>(section, names, catalogue);
        names.offer_words(row.chart, vocabulary_);
        return clauses;
    }

    void read_additions(const Section& section, const Catalogue& catalogue) {
        const Symbol name = section.name();
        Strings known{std::string(end_turn_name), std::string(rest_name)};
        bool found = contains(known, name.view()) && !section["operands"].exists();
        if (found) {
            Command occasion{.parameters = {operand::unit}};
            attach(occasion, read_clauses(section, occasion, catalogue));
            (name.view() == rest_name ? book_.to_rest : book_.to_end_of_turn) = occasion.additions;
            if (name.view() == rest_name && section["forbid"].exists())
                section["forbid"].problem("a rest cannot be forbidden; give its then a when");
        }
        for (Command& row : book_.commands) {
            if (row.effect != Effect::ruling && row.effect != Effect::edit) continue;
            known.push_back(fold(row.plain_name()));
            if (row.users_own || !is_called(row, name)) continue;
            if (section["forbid"].exists() || section["then"].exists())
                attach(row, read_clauses(section, row, catalogue));
            // The forms of one ruling share their steps.
            if (!std::exchange(found, true)) read_changes(section["change"], row, game_, vocabulary_, book_);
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

Rulebook read_rulebook(const Game& game, Vocabulary& vocabulary, const Section& tables) {
    return RulebookReader(game, vocabulary).read(tables);
}

}  // namespace referee
