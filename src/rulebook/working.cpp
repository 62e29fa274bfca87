#include "rulebook/working.h"

#include "dice/dealer.h"
#include "formula/arithmetic.h"

namespace referee {
namespace {

struct Worked {
    Keys keys;

    void report(Sink& sink) const {
        for (const auto& [name, value] : keys) {
            if (!value.is_none()) sink.put(name, value);
        }
    }
};

bool has_loose_modifiers(const Expression& part) {
    const bool itemised = part.single_throw() != nullptr && part.op == Expression::Op::sum;
    return part.op == Expression::Op::modifiers ||
           std::ranges::any_of(part.parts, [&](const Expression& each) {
               return (!itemised || each.op != Expression::Op::modifiers) && has_loose_modifiers(each);
           });
}

// Whether the row that shows a step's dice is enough, with no further working.
bool is_just_dice(const Expression& root) {
    const bool compared = root.op == Expression::Op::compare && root.parts[0].single_throw() != nullptr &&
                          aim_for(root.relation, 0).has_number();
    return compared || root.op == Expression::Op::dice ||
           (root.op == Expression::Op::count && root.parts[0].parts[0].single_throw() != nullptr) ||
           root.single_throw() != nullptr;
}

}  // namespace

Working::Working(const Section& section, RulingNames& names) {
    names.dice_allowed = true;
    const std::vector<Written> lines = section.texts();
    if (lines.empty()) section.problem(R"(it needs at least one step, as in ["roll = 2d6"])");
    for (const Written& line : lines) read_step(line, names, section.problems());
    layout_ = names.layout;
    uses_modifiers_ = !names.modifiers_used.empty();
    while (settled_ < steps_.size() && !steps_[settled_].formula.has_dice()) ++settled_;
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        dice_.push_back(dice_of(step));
        shows_modifiers_ = shows_modifiers_ || has_loose_modifiers(steps_[step].formula.root());
    }
}

void Working::read_step(const Written& line, RulingNames& names, Problems& problems) {
    // Odds, --need and amend put keys of these names beside the steps.
    static const Strings taken{"units", "exact",   "samples", "margin-of-error", "throws", "table",
                               "notes", "altered", "turn"};
    const Symbol name(trim(std::string_view(line.text).substr(0, line.text.find('='))));
    std::optional<Formula> formula;
    problems.attempt(line.start, [&] {
        Definition definition = parse_definition(line.text);
        if (names.variable(Symbol(fold(name.view()))) != nullptr || contains(taken, fold(name.view())))
            bad_input("the name {} is taken; give this step another", name);
        formula.emplace(std::move(definition.formula), names, Formula::Wanted::value);
    });
    // Declare the name even if the step has an error, so that later steps that use it are not blamed.
    Type type = formula ? formula->type() : Type{Type::Is::anything};
    type.pool = !formula || formula->root().op == Expression::Op::dice;
    type.has_band = false;
    const std::size_t variable = names.declare_key(name.view(), type);
    if (!formula) return;
    names.note_assumptions(*formula, line.start);
    steps_.push_back({name, variable, std::move(*formula)});
}

Working::Dice Working::dice_of(std::size_t step) const {
    const WorkingStep& own = steps_[step];
    Dice dice;
    if (!own.formula.has_dice()) return dice;
    // Later dice that concern the second operand alone, such as a saving throw, are that side's to throw.
    if (step > settled_ && layout_.units.size() > 1 && own.formula.mentions(layout_.units[1].variable) &&
        !own.formula.mentions(layout_.units[0].variable))
        dice.thrower = 1;
    const auto later = std::span(steps_).subspan(step + 1);
    const auto uses = [&](const WorkingStep& other) { return other.formula.mentions(own.variable); };
    if (own.formula.root().single_throw() == nullptr || std::ranges::count_if(later, uses) != 1) return dice;
    const WorkingStep& judge = *find_by(later, true, uses);
    const Expression& test = judge.formula.root();
    if (test.op != Expression::Op::compare || test.has_dice || test.parts[0].op != Expression::Op::variable ||
        test.parts[0].variable != own.variable)
        return dice;
    bool known = true;
    test.parts[1].walk([&](const Expression& part) {
        known = known && (part.op != Expression::Op::variable || part.variable < own.variable);
    });
    if (known) dice.judged_by = static_cast<std::size_t>(&judge - steps_.data());
    return dice;
}

void Working::note_readers(const Clauses& clauses) {
    using Op = Expression::Op;
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        const std::size_t variable = steps_[step].variable;
        const auto is_read = [&](Op how) {
            return std::ranges::any_of(
                steps_, [&](const WorkingStep& other) { return other.formula.mentions(variable, how); });
        };
        Dice& dice = dice_[step];
        dice.is_pool = is_read(Op::pool) || clauses.uses(variable, Op::pool);
        dice.only_looked_into = dice.is_pool && !is_read(Op::variable) && !clauses.uses(variable, Op::pool) &&
                                !clauses.uses(variable, Op::variable);
        bool is_plain = !dice.is_pool;
        steps_[step].formula.root().walk([&](const Expression& part) {
            is_plain = is_plain && part.dice.is_plain() &&
                       (!part.has_dice || (part.op != Op::highest && part.op != Op::lowest));
        });
        Strings readings;
        for (const WorkingStep& other :
             is_plain ? std::span<WorkingStep>{} : std::span(steps_).subspan(step)) {
            const Expression& root = other.formula.root();
            if (other.variable == variable ? root.single_throw() == nullptr
                                           : other.formula.mentions(variable))
                readings.push_back(fmt::format("{} = {}", other.name, other.formula.syntax().text_of(root)));
        }
        dice.hint = Symbol(join(readings, "; "));
    }
}

Aim Working::aim_of(std::size_t step, Scene& scene) const {
    if (!dice_[step].judged_by) return {};
    const Formula& test = steps_[*dice_[step].judged_by].formula;
    const Value need = test.value_of(test.root().parts[1], scene);
    return need.is_number() ? aim_for(test.root().relation, need.number()) : Aim{};
}

std::vector<WorkingStep> Working::settled() const {
    std::vector<WorkingStep> sure;
    std::vector<std::size_t> by_chance;
    for (const WorkingStep& step : steps_) {
        const auto uses = [&](std::size_t variable) { return step.formula.mentions(variable); };
        step.formula.has_dice() || std::ranges::any_of(by_chance, uses) ? by_chance.push_back(step.variable)
                                                                        : sure.push_back(step);
    }
    return sure;
}

std::vector<ResultKey> Working::keys() const {
    return each<ResultKey>(
        steps_, [](const WorkingStep& step) { return ResultKey(step.name.view(), step.formula.type()); });
}

std::string Working::odds_keys() const {
    Strings keys;
    for (std::size_t step = settled_ < steps_.size() ? settled_ : 0; step < steps_.size(); ++step) {
        if (!dice_[step].only_looked_into) keys.insert(keys.begin(), steps_[step].name.str());
    }
    return join(keys, " ");
}

Throwing Working::throwing_for(std::size_t step, Scene& scene, const Cast& cast, Chance* chance) const {
    const std::span<const Party> throwers = cast.at(dice_[step].thrower);
    return {.chance = chance,
            .purpose = steps_[step].name.view(),
            .by = throwers.empty() ? Thrower{} : throwers.front().thrower(),
            .aim = aim_of(step, scene),
            .hint = dice_[step].hint.view(),
            .itemised = Source::user,
            .side = throwers.empty() ? unit_side : side_of(layout_.units[dice_[step].thrower].role)};
}

Value Working::take_pool(std::size_t step, Context& c, Scene& scene, const Throwing& throwing) const {
    const WorkingStep& own = steps_[step];
    Pool thrown = own.formula.pool(scene, throwing);
    Pool& pool = scene.pool(own.variable) = std::move(thrown);
    if (dice_[step].only_looked_into && (c.forecasting() || !c.result)) return {};
    pool.settle();
    const int total = pool.total();
    if (c.aloud && !c.forecasting()) {
        if (c.aloud.show_throws() == 0) c.aloud.show(own.name.view(), "no dice", {});
        if (!dice_[step].only_looked_into) c.aloud.conclude(fmt::format("= {}", total));
    }
    return scene.variable(own.variable).value = total;
}

// A pool's total is a key like any other. It gets odds of its own, since it would multiply the other keys'
// outcomes.
void Working::forecast_totals(Context& c, Scene& scene, const Cast& cast, Symbol subject) const {
    const std::int64_t steps_before = c.steps();
    for (std::size_t pool = settled_; pool < steps_.size() && c.forecaster() != nullptr; ++pool) {
        if (!dice_[pool].only_looked_into) continue;
        c.forecaster()->forecast_again(subject, [&](Chance& chance, Sink& sink) {
            c.steps() = steps_before;
            for (std::size_t step = settled_; step < pool; ++step) take_step(step, c, scene, cast, &chance);
            const Value total = steps_[pool].formula.value(scene, throwing_for(pool, scene, cast, &chance));
            sink.put(steps_[pool].name.view(), total);
        });
    }
}

Value Working::take_step(std::size_t step, Context& c, Scene& scene, const Cast& cast, Chance* chance) const {
    const WorkingStep& own = steps_[step];
    const Throwing throwing =
        own.formula.has_dice() ? throwing_for(step, scene, cast, chance) : Throwing{.chance = chance};
    if (dice_[step].is_pool) return take_pool(step, c, scene, throwing);
    // Odds run the steps that have dice many times, and in silence.
    const bool shown = c.aloud && (chance == nullptr || !c.forecasting());
    Trace trace;
    const Value value = own.formula.value(scene, throwing, shown ? &trace : nullptr);
    if (value.is_none()) own.formula.syntax().fail_at(0, "it has no value now");
    scene.variable(own.variable).value = value;
    if (!shown) return tidied(value);
    const Expression& root = own.formula.root();
    const std::size_t throws = c.aloud.show_throws();
    const std::string came_to = (value.is_flag() ? "" : "= ") + spoken_value(value);
    if (throws != 1 || !is_just_dice(root) || !trace.note.empty()) {
        const Strings lines = own.formula.working(trace);
        for (const std::string& line : lines)
            c.aloud.show(&line == lines.data() && throws == 0 ? own.name.view() : "", line,
                         &line == &lines.back() ? came_to : "");
    } else if (root.single_throw() == nullptr) {
        c.aloud.conclude(root.op == Expression::Op::count
                             ? spoken_value(value) + (value == Value(1) ? " passes" : " pass")
                             : came_to);
    }
    return tidied(value);
}

Value Working::value_within(std::string_view name, const Party& actor, Chance& chance) const {
    Context& c = *actor.context;
    const Cast cast{std::span(&actor, 1)};
    Scene scene(c, layout_, cast, Scene::Moment::as_seen);
    Value found;
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        const Value value = take_step(step, c, scene, cast, &chance);
        if (same_name(steps_[step].name.view(), name)) found = value;
    }
    return found;
}

void Working::try_out(Context& c, const Cast& cast) const {
    Scene scene(c, layout_, cast, Scene::Moment::as_seen);
    Generator generator(0);
    SeededSupply supply(generator);
    Dealer dealer(supply);
    std::size_t step = 0;
    try {
        for (; step < steps_.size(); ++step) take_step(step, c, scene, cast, &dealer);
    } catch (const Error&) {
        // An error may be due to the dummy dice, or be what an objection guards against. If it is real, play
        // will report it.
        if (step < settled_ && c.objections().empty()) throw;
    }
}

std::string Working::work_out(Context& c, const Cast& cast) const {
    Scene scene(c, layout_, cast, Scene::Moment::as_seen);
    // These can only be the user's rows for a built-in ruling that this one has replaced.
    for (const Term& term : !uses_modifiers_ && c.aloud ? scene.modifiers({}).terms : std::vector<Term>{})
        c.aloud.warn("your modifier {} counts in no step of {}; add \"+ modifiers\" to one", term.name,
                     c.given.command->name);
    if (shows_modifiers_ && c.aloud && !scene.modifiers({}).terms.empty())
        c.aloud.show("modifiers", scene.modifiers({}), cast[0].empty() ? UnitId{} : cast[0].front().id());
    for (std::size_t step = 0; step < settled_ && !c.stopped(); ++step)
        c.result.put(steps_[step].name.view(), take_step(step, c, scene, cast, nullptr));
    const Symbol subject = cast[0].empty() ? Symbol(c.given.command->name) : Symbol(cast[0].front().id());
    forecast_totals(c, scene, cast, subject);
    const std::int64_t steps_before = c.steps();
    const auto worked = c.resolve(subject, [&](Chance& chance) {
        c.steps() = steps_before;
        Worked all;
        all.keys.reserve(steps_.size() - settled_);
        for (std::size_t step = settled_; step < steps_.size(); ++step)
            all.keys.emplace_back(steps_[step].name.view(), take_step(step, c, scene, cast, &chance));
        return all;
    });
    return worked && c.aloud ? fmt::format("{}: {}", steps_.back().name,
                                           spoken_value(scene.variable(steps_.back().variable).value))
                             : "";
}

}  // namespace referee
