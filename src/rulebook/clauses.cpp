#include "rulebook/clauses.h"

#include "rulebook/line_checks.h"

namespace referee {
namespace {

std::optional<Written> one_text(const Section& cell) {
    const std::vector<Written> texts = cell.optional().texts();
    if (texts.size() > 1) cell.problem("it must be one piece of text, not a list");
    return texts.empty() ? std::nullopt : std::optional(texts.front());
}

}  // namespace

Clauses::Clauses(const Section& ruling, RulingNames& names, const Catalogue& catalogue,
                 std::vector<WorkingStep> settled)
    : layout_(names.layout), settled_(std::move(settled)) {
    names.dice_allowed = false;
    for (const Section& section : ruling["forbid"].rows()) read_forbid(section, names);
    for (const Section& section : ruling["then"].rows()) read_then(section, names, catalogue);
    for (auto* clauses : {&forbids_, &thens_}) {
        for (Clause& clause : *clauses) {
            // Repeat a clause for each attacker only if its when or do uses attacker; its say alone does not
            // count.
            Clause deeds = clause;
            if (deeds.script) deeds.say.reset();
            clause.for_each_actor = layout_.actor && deeds.mentions(*layout_.actor);
        }
    }
}

Clauses::Clause Clauses::read_words(const Section& section, RulingNames& names) {
    Clause clause;
    if (const std::vector<Written> tests = section["when"].optional().texts(); !tests.empty()) {
        // A list of tests must all hold, as in a victory condition.
        const Strings parts = each(tests, [](const Written& test) { return "(" + test.text + ")"; });
        clause.when = names.read(
            tests.size() == 1 ? tests.front() : Written{join(parts, " and "), section["when"].place()},
            Formula::Wanted::test, section.problems());
    }
    if (const auto say = one_text(section["say"]);
        say && section.attempt(say->start, [&] { clause.say.emplace(say->text, names); })) {
        clause.ground = Symbol(say->text);
        for (const Formula& formula : clause.say->formulas()) names.note_assumptions(formula, say->start);
    }
    return clause;
}

void Clauses::read_forbid(const Section& section, RulingNames& names) {
    Clause& clause = forbids_.emplace_back(read_words(section, names));
    if (!section["when"].exists() || !section["say"].exists())
        section.problems().add(
            section.place(),
            "a forbid needs a when, which is its test, and a say, which tells the referee why");
    for (const Layout::Given& key : layout_.keys) {
        if (!clause.mentions(key.variable)) continue;
        clause.needs_steps = true;
        if (find_by(settled_, key.variable, &WorkingStep::variable) == nullptr)
            section.problems().add(section["when"].place(),
                                   fmt::format("a forbid is tested before any dice are thrown or any result "
                                               "is known, so it cannot use {}; put this in a then",
                                               key.name));
    }
}

void Clauses::read_then(const Section& section, RulingNames& names, const Catalogue& catalogue) {
    Clause& clause = thens_.emplace_back(read_words(section, names));
    Problems& problems = section.problems();
    const Section lines = section["do"].optional();
    if (!lines.exists() && !section["say"].exists())
        problems.add(section.place(), "a then needs a do, a say or both");
    if (!lines.exists()) return;
    clause.checked = check_script(clause.script.emplace(lines.texts(), catalogue, CommandLine{}, problems),
                                  Scope::ruling, catalogue, names, problems);
    if (problems.empty()) clause.script->bind(clause.checked, catalogue, names.game());
}

bool Clauses::uses(std::size_t variable, Expression::Op how) const {
    return std::ranges::any_of(thens_, [&](const Clause& clause) {
        return clause.has([&](const Formula& formula) { return formula.mentions(variable, how); });
    });
}

bool Clauses::Clause::has(FunctionRef<bool(const Formula&)> has_it) const {
    return (when && has_it(*when)) || std::ranges::any_of(checked.formulas, has_it) ||
           (say && std::ranges::any_of(say->formulas(), has_it));
}

bool Clauses::plays_lines() const {
    return std::ranges::any_of(thens_, [](const Clause& clause) { return clause.script.has_value(); });
}

void Clauses::add_outlines(std::vector<Action>& lines) const {
    for (const Clause& clause : thens_) {
        for (const std::optional<BoundLine>& line : clause.checked.bound) {
            if (line) lines.push_back(line->outline());
        }
    }
}

void Clauses::each_time(const Clause& clause, Scene& scene, const Cast& cast,
                        FunctionRef<void()> take) const {
    const auto once = [&] {
        if (!clause.when || clause.when->holds(scene)) take();
    };
    if (!clause.for_each_actor) {
        if (layout_.actor) scene.focus(*layout_.actor, cast[0]);
        return once();
    }
    for (const Party& actor : cast[0]) {
        scene.focus(*layout_.actor, std::span(&actor, 1));
        once();
    }
}

Objections Clauses::forbids(Context& c, const Cast& present) const {
    Objections objections;
    if (forbids_.empty()) return objections;
    const bool simultaneous = c.given.command->simultaneous;
    std::array<std::vector<Party>, std::tuple_size_v<Cast>> earlier;
    Cast cast = present;
    for (std::size_t i = 0; simultaneous && i < cast.size(); ++i) {
        for (const Party& party : present.at(i))
            c.game().rules().as_it_acts(earlier.at(i).emplace_back(party).seen);
        cast.at(i) = earlier.at(i);
    }
    Scene scene(c, layout_, cast, simultaneous ? Scene::Moment::as_seen : Scene::Moment::now);
    scene.range_refused = true;  // a range that is too long is for the working to refuse
    const auto try_clause = [&](const Clause& clause) {
        for (const WorkingStep& step : std::span(settled_).first(clause.needs_steps ? settled_.size() : 0)) {
            const Value value = step.formula.value(scene);
            scene.variable(step.variable).value = value;
        }
        each_time(clause, scene, cast, [&] {
            std::string why = c.wants_words(clause.ground.view()) ? clause.say->filled(scene).text() : "";
            if (why.ends_with('.')) why.pop_back();
            objections.push_back({Gravity::forbidden, clause.ground.view(), std::move(why)});
        });
    };
    blaming(c, [&] {
        for (const Clause& clause : forbids_) {
            // Once a forbid holds, ignore errors in later ones, whose formulas may not apply to such a unit.
            objections.empty() ? try_clause(clause)
                               : void(Problems().attempt({}, [&] { try_clause(clause); }));
        }
    });
    return objections;
}

void Clauses::follow(Context& c, const Cast& cast, const Keys& keys) const {
    if (thens_.empty()) return;
    Scene scene(c, layout_, cast, Scene::Moment::now);
    scene.take_keys(keys);
    blaming(c, [&] {
        for (const Clause& clause : thens_) {
            each_time(clause, scene, cast, [&] {
                if (clause.script) {
                    NestedPlayer(c, {clause.checked, scene},
                                 clause.say ? Narrator::Echo::spoken_for : Narrator::Echo::brief)
                        .play_all(*clause.script);
                }
                if (clause.say && c.aloud) c.aloud.say("{}", clause.say->filled(scene));
            });
        }
    });
}

}  // namespace referee
