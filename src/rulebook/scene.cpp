#include "rulebook/scene.h"

namespace referee {
namespace {

Value value_of(const Argument& argument) {
    if (argument.parameter->takes != Takes::range && argument.parameter->takes != Takes::distance)
        return argument.value;
    return argument.range.band.empty() ? Value(argument.range.inches.value) : Value(argument.range.band);
}

// Merges terms so that a modifier counts once for a group, however many of its units earn it.
void add_once(std::vector<Term>& terms, const std::vector<Term>& more) {
    for (const Term& term : more) {
        Term* known = find_by(terms, term.name, &Term::name);
        if (known == nullptr)
            terms.push_back(term);
        else if (std::abs(term.value) > std::abs(known->value))
            *known = term;
    }
}

}  // namespace

std::vector<const Parameter*> unit_operands(const Command& command) {
    std::vector<const Parameter*> found;
    for (const Parameter& parameter : command.parameters) {
        if (parameter.takes == Takes::units && !parameter.is_option()) found.push_back(&parameter);
    }
    return found;
}

void RulingNames::declare_plain_operands(const Command& command) {
    for (const Parameter& parameter : command.parameters) {
        const Takes takes = parameter.takes;
        const bool is_number = takes == Takes::range || takes == Takes::distance || takes == Takes::count ||
                               takes == Takes::number;
        const bool is_word = takes == Takes::choice || takes == Takes::record || takes == Takes::side;
        if (parameter.is_option() || (!is_number && !is_word) ||
            variable(Symbol(fold(parameter.name))) != nullptr)
            continue;
        const Type number{.has_band = takes == Takes::range && !game().vocabulary().bands().empty()};
        has_band_ = has_band_ || number.has_band;
        layout.operands.push_back({declare(parameter.name, is_number ? number : any_word), parameter.name});
    }
}

void RulingNames::declare_own_operands(const Command& command) {
    for (const Parameter* operand : unit_operands(command))
        layout.units.push_back(
            {declare(operand->name, {operand->together ? Type::Is::units : Type::Is::unit}),
             layout.units.size(), operand->role});
    declare_plain_operands(command);
}

void RulingNames::declare_built_in_operands(const Command& command) {
    const std::vector<const Parameter*> operands = unit_operands(command);
    for (std::size_t i = 0; i < operands.size(); ++i) {
        std::string name(operands[i]->name);
        if (name.ends_with('s')) name.pop_back();
        const std::size_t one = declare(name, {Type::Is::unit});
        const std::size_t all = declare(name + "s", {Type::Is::units});
        layout.units.insert(layout.units.end(),
                            {{one, i, operands[i]->role, i > 0}, {all, i, operands[i]->role}});
        if (i == 0) layout.actor = one;
        if (i == 0) alias("unit", one);
        for (const std::string& other :
             operands.size() == 1 ? Strings{} : split(i == 0 ? "firer attacker" : "target defender", ' ')) {
            alias(other, one);
            alias(other + "s", all);
        }
    }
    declare_plain_operands(command);
}

std::size_t RulingNames::declare_key(std::string_view name, const Type& type) {
    // The key's value when the ruling does not give it, as when nothing was thrown.
    const Value lacking = type.is == Type::Is::word   ? Value::of("none")
                          : type.is == Type::Is::test ? Value(false)
                                                      : Value(0);
    return layout.keys.emplace_back(Layout::Given{declare(name, type), name, lacking}).variable;
}

std::optional<Type> RulingNames::key(const Key& key) const {
    if (!has_band_ || key.path.size() > 1 || key.path[0].view() != band_key) return BattleNames::key(key);
    return Type{.is = Type::Is::word, .words = game().vocabulary().bands()};
}

void RulingNames::offer_words(std::string_view chart, Vocabulary& vocabulary) const {
    for (const auto& [variable, word] : words_used_) {
        const bool of_an_operand = find_by(layout.units, variable, &Layout::Units::variable) != nullptr;
        for (const Layout::Units& operand : layout.units) {
            if (chart.empty() || (of_an_operand && operand.variable != variable)) continue;
            const DerivedField* field = derived_field(game(), word);
            field != nullptr ? vocabulary.share(field->chart, {chart, operand.role})
                             : vocabulary.allow(Circumstance(word), {chart, operand.role});
        }
    }
}

std::optional<Formula> RulingNames::read(const Written& written, Formula::Wanted wanted, Problems& problems) {
    std::optional<Formula> formula;
    if (problems.attempt(written.start, [&] { formula.emplace(parse_formula(written.text), *this, wanted); }))
        note_assumptions(*formula, written.start);
    return formula;
}

void RulingNames::note_assumptions(const Formula& formula, Place start) {
    formula.root().walk([&](const Expression& part) {
        if (part.op == Expression::Op::modifiers)
            modifiers_used.push_back(part.parts.empty() ? std::nullopt
                                                        : std::optional(part.parts[0].variable));
        if (part.op == Expression::Op::band && part.parts[1].op == Expression::Op::variable)
            bands_used.emplace_back(part.parts[1].variable, part.parts[0].chart);
        if (part.op == Expression::Op::field && !part.slot && part.key.path[1].view() != "id")
            words_used_.emplace_back(part.variable, part.key.path[1]);
    });
    formula.root().walk([&](const Expression& part) {
        if (part.op == Expression::Op::compare && part.parts[0].slot == any_unit.side.slot &&
            part.parts[1].value.is_text()) {
            assume(start, [formula, &side = part.parts[1]](const Game&, const Battle& battle) {
                const Strings sides = each(battle.sides(), &Symbol::str);
                if (matches(side.value.text(), sides, Match::exact).empty())
                    formula.syntax().fail_at(side.start, fmt::format("unknown side '{}'{}", side.value.text(),
                                                                     suggest(side.value.text(), sides)));
            });
        }
        if (part.op != Expression::Op::units && (part.op != Expression::Op::key || part.key.path.size() == 1))
            return;
        assume(start, [formula, &part](const Game& game, const Battle& battle) {
            try {
                const BattleNames names(game, &battle);
                part.op == Expression::Op::units ? names.check_units(part.key)
                                                 : static_cast<void>(names.key(part.key));
            } catch (const Error& error) {
                formula.syntax().fail_at(part.start, error.what());
            }
        });
    });
}

Scene::Scene(Context& c, const Layout& layout, const Cast& cast, Moment moment)
    : BattleEnvironment(c.game(), c.battle()), c_(c), layout_(layout), cast_(cast), moment_(moment) {
    steps = &c.steps();
    parties_.reserve(layout.units.size());
    for (const Layout::Units& units : layout.units) {
        const std::span<const Party> parties = cast.at(units.operand);
        focus(units.variable, units.only_first && !parties.empty() ? parties.first(1) : parties);
    }
    for (const Layout::Given& operand : layout.operands) {
        const Argument* given = find_by(c.given.arguments, operand.name,
                                        [](const Argument& each) { return each.parameter->name; });
        if (given != nullptr) {
            variable(operand.variable).value = value_of(*given);
        } else if (const Range recalled = operand.name == operand::range.name ? range() : Range{};
                   !recalled.band.empty()) {
            variable(operand.variable).value = recalled.inches.value;
        }
    }
}

Range Scene::range() const {
    const Argument* given =
        find_by(c_.given.arguments, Takes::range, [](const Argument& each) { return each.parameter->takes; });
    if (given != nullptr && !given->range.band.empty()) return given->range;
    return cast_[0].empty()
               ? Range{}
               : c_.game().rules().banded(c_, cast_[0].front().seen,
                                          given != nullptr ? std::optional(given->range) : std::nullopt);
}

Value Scene::key(const Key& key) const {
    return key.path.size() == 1 && key.path[0].view() == band_key ? Value(range().band)
                                                                  : BattleEnvironment::key(key);
}

Member Scene::member(const Party& party) {
    parties_.push_back(&party);
    return {party.id(), static_cast<int>(parties_.size()) - 1};
}

void Scene::focus(std::size_t number, std::span<const Party> parties) {
    std::vector<Member> members = each<Member>(parties, [&](const Party& party) { return member(party); });
    variable(number).units = std::move(members);
}

void Scene::take_keys(const Keys& keys) {
    for (const Layout::Given& key : layout_.keys) {
        const auto* given = find_by(keys, key.name, &Keys::value_type::first);
        variable(key.variable).value = given != nullptr ? given->second : key.otherwise;
    }
}

Value Scene::field(const Member& unit, std::size_t slot) const {
    if (unit.as_seen < 0) return BattleEnvironment::field(unit, slot);
    const Party& party = *parties_[static_cast<std::size_t>(unit.as_seen)];
    const bool said = party.items != nullptr && !c_.quick() && party.items->find(slot) != nullptr;
    const Value now = moment_ == Moment::now && !said ? BattleEnvironment::field(unit, slot) : Value{};
    return now.is_none() ? formula_value(party.seen, slot) : now;
}

int Scene::circumstance(const Member& unit, Symbol word) const {
    if (const DerivedField* field = derived_field(c_.game(), word)) {
        const Party* party = unit.as_seen < 0 ? nullptr : parties_[static_cast<std::size_t>(unit.as_seen)];
        if (party != nullptr && party->context != nullptr && moment_ == Moment::as_seen)
            return derive(*field, *party);
        const Unit* now = c_.battle().unit(unit.id);
        if (now == nullptr) return 0;
        return derive(*field, party != nullptr && party->items != nullptr
                                  ? c_.units.party(*now, *party->items)
                                  : c_.units.party(*now));
    }
    const Items* said = unit.as_seen < 0 ? nullptr : parties_[static_cast<std::size_t>(unit.as_seen)]->items;
    if (said != nullptr && contains(said->denied, Circumstance(word))) return 0;
    const Said* typed = said != nullptr ? find_by(said->said, Circumstance(word), &Said::word) : nullptr;
    return typed != nullptr ? typed->count : BattleEnvironment::circumstance(unit, word);
}

void Scene::add_up_modifiers() const {
    Sum all{layout_.units.size() > 1 ? attacker_side : unit_side};
    int own_in_all = 0;
    for (const Layout::Units& whose : layout_.units) {
        Sum& share = shares_.emplace_back(Sum{side_of(whose.role)});
        // A modifier on one operand can change another operand's sum, through its `side` cell.
        for (const Layout::Units& on : layout_.units) {
            if (on.role == Role::unit && &on != &whose) continue;
            Sum earned{share.side};
            for (const Party& party : cast_.at(on.operand)) {
                Sum its{share.side};
                layout_.modifiers->add_to(its, party, on.role, cast_);
                add_once(earned.terms, its.terms);
                add_once(share.dropped, its.dropped);
            }
            share.terms.insert(share.terms.end(), earned.terms.begin(), earned.terms.end());
        }
        all.terms.insert(all.terms.end(), share.terms.begin(), share.terms.end());
        all.dropped.insert(all.dropped.end(), share.dropped.begin(), share.dropped.end());
        // The units of a run share their items, so count a typed +N once and not once for each unit.
        int own = 0;
        const Items* typed = nullptr;
        for (const Party& party : cast_.at(whose.operand))
            own += std::exchange(typed, party.items) != party.items ? party.own : 0;
        share.add(own_modifier(own));
        own_in_all += own;
    }
    all.add(own_modifier(own_in_all));
    shares_.push_back(std::move(all));
}

const Sum& Scene::modifiers(std::optional<std::size_t> operand) const {
    if (shares_.empty()) add_up_modifiers();
    if (!operand) return shares_.back();
    const Layout::Units* units = find_by(layout_.units, *operand, &Layout::Units::variable);
    if (units == nullptr) bad_input("modifiers(...) takes one of the ruling's operands");
    return shares_[static_cast<std::size_t>(units - layout_.units.data())];
}

void Scene::out_of_range(const std::string& message, UnitId whose) {
    if (whose.empty() && cast_[0].size() == 1) whose = cast_[0].front().id();
    if (range_refused || contains(out_of_range_, whose)) return;
    out_of_range_.push_back(whose);
    whose.empty() || c_.quick() ? c_.forbid("{}", message) : c_.forbid("for {}, {}", whose, message);
}

}  // namespace referee
