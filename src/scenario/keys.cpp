#include "scenario/keys.h"

#include "battle/groups.h"
#include "formula/arithmetic.h"
#include "rulekit/context.h"
#include "rulekit/lasting.h"
#include "scenario/points.h"
#include "scenario/status.h"
#include "scenario/victory.h"

namespace referee {
namespace {

constexpr std::string_view sides_key = "sides";
constexpr std::string_view groups_key = "groups";
constexpr std::string_view points_key = "points";

// A sink that keeps the value of one key.
class OneKey final : public Sink {
public:
    explicit OneKey(std::string_view wanted) : wanted_(wanted) {}
    void put(std::string_view key, Value value) override {
        const auto folded = [](char c) { return c == '_' ? '-' : c; };
        if (std::ranges::equal(key, wanted_, {}, folded)) found = value;
    }
    bool enter(std::string_view /*key*/) override { return false; }
    void leave() override {}

    Value found;

private:
    std::string_view wanted_;
};

Strings side_keys() {
    Tree keys;
    TreeSink sink(keys);
    SideTotals{}.report(sink);
    return each(keys.items, &Tree::key);
}

const Record* record_named(const Battle& battle, const Kind& kind, Symbol folded) {
    if (const Record* exact = battle.find(kind, folded)) return exact;
    return find_by(battle.all(kind), true,
                   [&](const Record& record) { return same_name(record.id().view(), folded.view()); });
}

SideId side_with_key(const Battle& battle, Symbol folded) {
    if (battle.find(side_kind, folded) != nullptr) return SideId(folded);
    for (const SideId side : battle.sides()) {
        if (same_name(side.view(), folded.view())) return side;
    }
    return {};
}

const Kind& kind_with_key(const Battle& battle, std::string_view plural) {
    if (plural == battle.unit_kind().plural()) return battle.unit_kind();
    const std::vector<const Kind*> kinds = battle.kinds();
    return **find_by(kinds, plural, &Kind::plural);
}

}  // namespace

Type type_of(const FieldSpec& spec, const std::vector<Symbol>& choices) {
    if (spec.type == FieldType::flag) return a_test;
    if (spec.type == FieldType::number || spec.type == FieldType::amount)
        return {.count = !spec.users_own() || spec.usual.is_integer()};
    return {.is = Type::Is::word, .words = choices};
}

const DerivedField* derived_field(const Game& game, Symbol name) {
    const std::span<const DerivedField> all = game.rules().derived_fields();
    const DerivedField* field = find_by(all, name, &DerivedField::name);
    const auto slot = field != nullptr ? game.unit_kind().find(name.view()) : std::nullopt;
    return slot && game.unit_kind().fields()[*slot].users_own() ? nullptr : field;
}

Value formula_value(const Record& record, Slot slot) {
    return as_one_value(shown_value(record, slot));
}

std::vector<const Kind*> BattleNames::kinds() const {
    return Battle(game_.ruleset().kinds).kinds();
}

std::optional<Type> BattleNames::single_key(std::string_view name) const {
    if (name == "turn") return a_count;
    if (name == "title") return any_word;
    if (name == "phase") return Type{.is = Type::Is::word, .words = game_.rules().phase_names()};
    if (name != "winner" && name != "won-on" && name != "victory") return std::nullopt;
    if (!knows_winner) bad_input("victory and points cannot test {}, which they decide", name);
    if (name != "winner") return name == "victory" ? any_word : a_count;
    Type type = any_word;
    type.words = each<Symbol>(battle_ != nullptr ? battle_->sides() : sides_known, std::identity{});
    if (!type.words.empty()) type.words.insert(type.words.end(), {no_winner, drawn});
    return type;
}

std::optional<Type> BattleNames::key(const Key& key) const {
    const std::string_view first = key.path.front().view();
    if (auto type = single_key(first)) {
        if (key.path.size() > 1) bad_input("{} has nothing inside it", first);
        return type;
    }
    // Any other name without a dot is not a key, so that it can be a word.
    if (key.path.size() == 1) return std::nullopt;
    if (first == sides_key || first == groups_key) return total(key);
    const std::vector<const Kind*> all = kinds();
    const auto* found = first.empty() ? nullptr : find_by(all, first, &Kind::plural);
    if (found == nullptr) return std::nullopt;
    const Kind& kind = (*found)->is(game_.unit_kind()) ? game_.unit_kind() : **found;
    if (battle_ != nullptr)
        pick(key.path[1].view(),
             each(battle_->all(kind), [](const Record& record) { return record.id().str(); }), kind.name(),
             Match::exact);
    if (key.path.size() != 3)
        bad_input("{} is not one value; name a key inside it, such as {}", key.text,
                  &kind == &counter_kind ? "value" : "a field");
    if (&kind == &game_.unit_kind() && !key.as_shown && derived_field(game_, key.path[2]) != nullptr)
        return a_count;
    return field_of(kind, key.path[2]).type;
}

Type BattleNames::total(const Key& key) const {
    const bool of_a_side = key.path[0].view() == sides_key;
    const std::string_view noun = of_a_side ? "side" : "group";
    if (battle_ != nullptr) {
        pick(key.path[1].view(),
             of_a_side ? each(battle_->sides(), &Symbol::str)
                       : each(groups_in(*battle_), [](const UnitGroup& group) { return group.id.str(); }),
             noun, Match::exact);
    }
    if (key.path.size() != 3) bad_input("{} is not one value; name a key inside it, such as lost", key.text);
    Strings keys = side_keys();
    if (of_a_side) keys.emplace_back(points_key);
    pick(key.path[2].view(), keys, fmt::format("key of a {}", noun), Match::exact);
    if (key.path[2].view() != points_key) return a_count;
    if (!knows_points) bad_input("a side's points cannot be made of points; write the other formula out");
    return {};
}

Names::Field BattleNames::field_of(const Kind& kind, Symbol name) const {
    const auto slot = kind.find(name.view());
    if (!slot || kind.fields()[*slot].bookkeeping())
        bad_input("a {} has no field '{}'{}", kind.name(), name, suggest(name.view(), kind.public_names()));
    const FieldSpec& spec = kind.fields()[*slot];
    return {slot,
            type_of(spec, &kind == &game_.unit_kind() ? game_.vocabulary().choices(*slot) : spec.choices)};
}

Names::Field BattleNames::field(Symbol name) const {
    const Strings circumstances = game_.vocabulary().circumstances();
    const auto slot = game_.unit_kind().find(name.view());
    if (derived_field(game_, name) != nullptr) return {std::nullopt, a_count};
    if (slot && !contains(game_.vocabulary().attachments(), *slot)) return field_of(game_.unit_kind(), name);
    if (contains(circumstances, name.view()))
        return {std::nullopt,
                {game_.vocabulary().is_counted(Circumstance(name)) ? Type::Is::anything : Type::Is::test}};
    Strings names = game_.unit_kind().public_names();
    names.insert(names.end(), circumstances.begin(), circumstances.end());
    const std::vector<Assignment> meaning = game_.vocabulary().meaning(name);
    bad_input("a unit has no field '{}'{}", name,
              meaning.size() != 1
                  ? suggest(name.view(), names)
                  : fmt::format("; test its {0}, as in: .{0} = {1}",
                                game_.unit_kind().fields()[meaning[0].slot].name, meaning[0].value.text()));
}

std::string_view BattleNames::field_with(Symbol word) const {
    const std::vector<Assignment> meaning = game_.vocabulary().meaning(Symbol(fold(word.view())));
    return meaning.size() == 1 && word.view() != "none" ? game_.unit_kind().fields()[meaning[0].slot].name
                                                        : "";
}

void BattleNames::check_units(const Key& name) const {
    if (battle_ != nullptr) select_units(*battle_, name.text);
    // With no battle, assume that the name is a side's, unless it looks like a typo for a variable.
    if (const Strings near = nearest(name.text, Names::known());
        battle_ == nullptr && name.text.size() > 3 && !near.empty())
        bad_input("nothing here is called '{}'; did you mean {}?", name.text, in_words(near, "or"));
}

Strings BattleNames::known() const {
    Strings names = Names::known();
    names.insert(names.end(),
                 {"turn", "phase", std::string(sides_key), std::string(groups_key), "units", "counters"});
    if (knows_winner) names.emplace_back("winner");
    return names;
}

Value BattleEnvironment::single_key(std::string_view name) const {
    if (name == "turn") return battle_->turn();
    if (name == "phase") return battle_->phase();
    if (name == "title") return battle_->header()[header_kind.title];
    OneKey key(name);
    victory_in(*game_, *battle_).report(key);
    return key.found;
}

Value BattleEnvironment::inner_key(const Key& key) const {
    const std::vector<Symbol>& path = key.path;
    OneKey total(path[2].view());
    if (path[0].view() == groups_key) {
        if (const auto group = group_with_id(*battle_, path[1]))
            totals_of(*game_, *battle_, *group).report(total);
        return total.found;
    }
    if (path[0].view() == sides_key) {
        const SideId side = side_with_key(*battle_, path[1]);
        if (side.empty()) return {};
        if (path[2].view() == points_key) return points_of(*game_, *battle_, side);
        totals_of(*game_, *battle_, side).report(total);
        return total.found;
    }
    const Kind& kind = kind_with_key(*battle_, path[0].view());
    const Record* record = record_named(*battle_, kind, path[1]);
    const auto slot = kind.find(path[2].view());
    if (record != nullptr && &kind == &battle_->unit_kind() && (*record)[any_unit.removed] &&
        (*record)[any_unit.withdrawn])
        return {};
    if (const DerivedField* field = derived_field(*game_, path[2]);
        field != nullptr && record != nullptr && &kind == &battle_->unit_kind() && !key.as_shown)
        return derive(*field, Party(*record));
    return record != nullptr && slot ? formula_value(*record, *slot) : Value{};
}

Value BattleEnvironment::key(const Key& key) const {
    const Value value = key.path.size() == 1 ? single_key(key.path[0].view()) : inner_key(key);
    if (value.is_none() && missing_ == Missing::is_zero) return 0;
    // Called for its error, which suggests the nearest name.
    if (value.is_none() && missing_ == Missing::is_an_error)
        static_cast<void>(BattleNames(*game_, battle_).key(key));
    return value;
}

Value BattleEnvironment::field(const Member& unit, std::size_t slot) const {
    const Unit* record = battle_->unit(unit.id);
    return record != nullptr ? formula_value(*record, slot) : Value{};
}

int BattleEnvironment::derive(const DerivedField& field, Party party) const {
    thread_local int depth = 0;
    const std::shared_ptr<void> leaving(nullptr, [](void*) { --depth; });
    if (++depth > limits::nesting)
        bad_input(
            "a house file makes a unit's {0} depend on itself; in a change to that step, write just {0}",
            field.name);
    if (party.context == nullptr) {
        // A house file's formulas may have a say in it, and they need a ruling to stand in.
        static const Command asking{.name = "a formula"};
        const Action action{&asking};
        Tabletop copy(*battle_, {std::shared_ptr<const Game>(), game_});
        Context c(copy, action, Inquiry{});
        return derive(field, c.units.party(*copy.battle().unit(party.id())));
    }
    for (const Said& said : still_lasting(party.seen, *party.items, game_->vocabulary()))
        party.suppose(said.word, said.count);
    party.own = 0;
    return field.of(party);
}

int BattleEnvironment::circumstance(const Member& unit, Symbol word) const {
    const Unit* record = battle_->unit(unit.id);
    if (const DerivedField* field = derived_field(*game_, word); field != nullptr && record != nullptr)
        return derive(*field, Party(*record));
    const std::vector<Said> lasting =
        record != nullptr ? lasting_of(*record, game_->vocabulary()) : std::vector<Said>{};
    const Said* said = find_by(lasting, Circumstance(word), &Said::word);
    if (said != nullptr) return said->count;
    return record != nullptr && contains(attached_to(*game_, *battle_, *record), Circumstance(word)) ? 1 : 0;
}

std::vector<Member> BattleEnvironment::units(const Key& name) const {
    std::vector<Member> members;
    try {
        select_units(*battle_, name.text).each_unit(*battle_, [&](const Unit& unit) {
            members.push_back({id_of(unit)});
        });
    } catch (const Error&) {
        if (missing_ == Missing::is_an_error) throw;
    }
    return members;
}

}  // namespace referee
