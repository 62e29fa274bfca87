#include "rulebook/clauses.h"

#include "commands/play.h"
#include "rulebook/line_checks.h"
#include "text/words.h"

namespace referee {
namespace {

// An error that names its ruling already, so that those that led to it add nothing.
class RulingError : public Error {
public:
    using Error::Error;
};

// Plays a `do` as part of the ruling that has it.
class RulingPlayer final : public Script::Player {
public:
    RulingPlayer(Context& c, Script::Reckoning reckoning, bool spoken_for)
        : c_(c),
          reckoning_(reckoning),
          spoken_for_(spoken_for),
          catalogue_(Catalogue::for_rulings(c.tabletop().game())) {}

    Attempt<Tree> play(const Script::Line& line) override {
        reckoning_.facts.take_steps(1);
        const auto parsed = parse_in_full(catalogue_, line.command, c_.tabletop());
        if (!parsed) return parsed.halt();
        parsed->command->check_usable_in(Scope::ruling);
        Request request = bind_command(*parsed, c_.tabletop());
        request.quick = c_.quick();
        if (auto refusal = c_.aloud.aside(spoken_for_, [&] { return execute(c_, request, nowhere()); }))
            return std::move(*refusal);
        return Tree{};
    }
    // The dice have been seen by now, so the ruling stands.
    bool skips(const Script::Line& line, const Refusal& refusal) override {
        if (c_.aloud) c_.aloud.remark("Skipped {}: {}.", quote_words(line.words), refusal.rule);
        return true;
    }
    Script::Reckoning reckoning() override { return reckoning_; }
    [[nodiscard]] const Catalogue& catalogue() const override { return catalogue_; }
    [[noreturn]] void fail(const Script::Line& line, const Error& error) const override {
        if (dynamic_cast<const TooDeep*>(&error) != nullptr) throw TooDeep(error.what());
        if (dynamic_cast<const RulingError*>(&error) != nullptr)
            throw RulingError(error.code(), error.what());
        throw RulingError(error.code(), fmt::format("{} could not play \"{}\": {}", c_.given.command->name,
                                                    join(line.words, " "), error.what()));
    }

private:
    Context& c_;
    Script::Reckoning reckoning_;
    bool spoken_for_;  // its clause has a say
    Catalogue catalogue_;
};

std::optional<Written> one_text(const Section& cell) {
    const std::vector<Written> texts = cell.optional().texts();
    if (texts.size() > 1) cell.problem("it must be one piece of text, not a list");
    return texts.empty() ? std::nullopt : std::optional(texts.front());
}

}  // namespace

void blaming(const Context& c, FunctionRef<void()> run) {
    try {
        run();
    } catch (const Slip& slip) {
        throw RulingError(slip.code(), fmt::format("{} could not be worked out, and nothing was changed; {}",
                                                   c.given.command->name, slip.what()));
    }
}

Clauses::Clauses(const Section& ruling, RulingNames& names, const Catalogue& catalogue,
                 const Vocabulary& vocabulary, std::vector<WorkingStep> settled)
    : layout_(names.layout), settled_(std::move(settled)) {
    names.dice_allowed = false;
    for (const Section& section : ruling["forbid"].rows()) read_forbid(section, names);
    for (const Section& section : ruling["then"].rows()) read_then(section, names, catalogue, vocabulary);
    for (auto* clauses : {&forbids_, &thens_}) {
        for (Clause& clause : *clauses) {
            // Naming them all in its say is no reason to play its lines again.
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

void Clauses::read_then(const Section& section, RulingNames& names, const Catalogue& catalogue,
                        const Vocabulary& vocabulary) {
    Clause& clause = thens_.emplace_back(read_words(section, names));
    Problems& problems = section.problems();
    const Section lines = section["do"].optional();
    if (!lines.exists() && !section["say"].exists())
        problems.add(section.place(), "a then needs a do, a say or both");
    if (!lines.exists()) return;
    const std::size_t before = problems.count();
    const Script& script = clause.script.emplace(lines.texts(), catalogue, problems);
    clause.formulas = script.check(names, problems);
    if (problems.count() > before) clause.formulas.clear();
    for (std::size_t i = 0; i < clause.formulas.size(); ++i)
        names.note_assumptions(clause.formulas[i], script.place_of_formula(i));
    for (const Script::Line& line : script.lines()) {
        problems.attempt(line.place, [&] {
            try {
                check_ruling_line(line, clause.formulas, catalogue, vocabulary, names);
            } catch (const Error& error) {
                bad_input("in \"{}\": {}", join(line.words, " "), Pattern::with_braces(error.what()));
            }
        });
    }
}

bool Clauses::Clause::mentions(std::size_t variable) const {
    const auto has_it = [&](const Formula& formula) { return formula.mentions(variable); };
    return (when && has_it(*when)) || std::ranges::any_of(formulas, has_it) ||
           (say && std::ranges::any_of(say->formulas(), has_it));
}

bool Clauses::plays_lines() const {
    return std::ranges::any_of(thens_, [](const Clause& clause) { return clause.script.has_value(); });
}

void Clauses::each_time(const Clause& clause, Scene& scene, const Cast& cast,
                        FunctionRef<bool()> take) const {
    const auto once = [&] { return (clause.when && !clause.when->holds(scene)) || take(); };
    if (!clause.for_each_actor) {
        if (layout_.actor) scene.focus(*layout_.actor, cast[0]);
        return static_cast<void>(once());
    }
    for (const Party& actor : cast[0]) {
        scene.focus(*layout_.actor, std::span(&actor, 1));
        if (!once()) return;
    }
}

std::optional<Refusal> Clauses::forbids(Context& c, const Cast& cast) const {
    std::optional<Refusal> refusal;
    if (forbids_.empty()) return refusal;
    Scene scene(c, layout_, cast, Scene::Moment::now);
    scene.range_refused = true;  // the working will do that
    blaming(c, [&] {
        for (auto clause = forbids_.begin(); clause != forbids_.end() && !refusal; ++clause) {
            for (const WorkingStep& step :
                 std::span(settled_).first(clause->needs_steps ? settled_.size() : 0)) {
                const Value value = step.formula.value(scene);
                scene.variable(step.variable).value = value;
            }
            each_time(*clause, scene, cast, [&] {
                std::string why = clause->say->filled(scene).text();
                if (why.ends_with('.')) why.pop_back();
                refusal = {std::move(why), true};
                return false;
            });
        }
    });
    return refusal;
}

void Clauses::follow(Context& c, const Cast& cast, const Keys& keys) const {
    if (thens_.empty()) return;
    Scene scene(c, layout_, cast, Scene::Moment::now);
    scene.take_keys(keys);
    blaming(c, [&] {
        for (const Clause& clause : thens_) {
            each_time(clause, scene, cast, [&] {
                if (clause.script) {
                    RulingPlayer player(c, {clause.formulas, scene}, clause.say.has_value());
                    clause.script->play(player);
                }
                if (clause.say && c.aloud) c.aloud.say("{}", clause.say->filled(scene));
                return true;
            });
        }
    });
}

}  // namespace referee
