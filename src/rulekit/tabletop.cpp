#include "rulekit/tabletop.h"

namespace referee {
namespace {

// Whether the game's tables allow the unit's value for this field.
bool fits(const Game& game, const Unit& unit, Slot slot) {
    const FieldSpec& spec = unit.spec(slot);
    const Value value = unit.at(slot);
    if (spec.users_own() && value.is_none()) return true;
    if (spec.type == FieldType::choice) return contains(game.vocabulary().choices(slot), value.symbol());
    if (spec.type != FieldType::amount) return !spec.users_own() || value.is_flag();
    return value.is_number() && value.number() >= static_cast<double>(spec.bounds.least) &&
           value.number() <= static_cast<double>(spec.bounds.most);
}

}  // namespace

Tabletop Tabletop::with_house_values(const Overrides& overrides) const {
    const auto next = Game::load(ruleset(), overrides);
    Battle wanted(battle_);
    wanted.clear(house_kind);
    wanted.use_fields(next->unit_kind());
    const Battle blank = next->empty_battle();
    for (const Record& value : blank.all(house_kind)) wanted.add(value);
    next->add_counters(wanted);
    if (!contains(next->rules().phases(), Symbol(wanted.phase())))
        wanted.set(wanted.header(), header_kind.phase, blank.phase());
    for (const Unit& unit : wanted.units()) {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            if (fits(*next, unit, slot)) continue;
            bad_input("{} has {}={}, which the battle's tables would lack; add it with 'rules set' first",
                      unit.id(), unit.spec(slot).name, unit.at(slot).text());
        }
        wanted.assign(unit, next->altered(unit, {}));
    }
    for (const Unit& unit : wanted.units()) next->rules().check(wanted, unit);
    return {std::move(wanted), next};
}

void Tabletop::become(const Tabletop& other) {
    battle_.become(other.battle_);
    game_ = other.game_;
}

void Tabletop::rewind(Battle::Mark mark) {
    battle_.rewind(mark);
    follow_house_values();
}

void Tabletop::restored() {
    follow_house_values();
    for (const Unit& unit : battle_.units()) {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            const FieldSpec& spec = unit.spec(slot);
            const Value value = unit.at(slot);
            const bool impossible = spec.type == FieldType::number && (value.integer() < spec.bounds.least ||
                                                                       value.integer() > spec.bounds.most);
            if (!fits(*game_, unit, slot) || (impossible && value != spec.initial)) {
                fail(Exit::storage,
                     "the journal gives {} {}={}, which today's tables do not allow; nothing was changed",
                     unit.id(), spec.name, value.text());
            }
        }
    }
}

void Tabletop::follow_house_values() {
    if (!game_->fits(battle_)) game_ = Game::load(ruleset(), overrides_of(battle_));
    battle_.lay_out(game_->unit_kind());
}

}  // namespace referee
