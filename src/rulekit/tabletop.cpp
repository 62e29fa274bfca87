#include "rulekit/tabletop.h"

namespace referee {

Tabletop Tabletop::with_house_values(const Overrides& overrides) const {
    const auto next = Game::load(ruleset(), overrides);
    Battle wanted(battle_);
    wanted.clear(house_kind);
    const Battle blank = next->empty_battle();
    for (const Record& value : blank.all(house_kind)) wanted.add(value);
    if (!contains(next->rules().phases(), Symbol(wanted.phase())))
        wanted.set(wanted.header(), header_kind.phase, blank.phase());
    for (const Unit& unit : wanted.units()) {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            if (unit.spec(slot).type != FieldType::choice ||
                contains(next->vocabulary().choices(slot), unit.at(slot).symbol()))
                continue;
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
            const bool unknown = spec.type == FieldType::choice &&
                                 !contains(game_->vocabulary().choices(slot), value.symbol());
            const bool impossible = spec.type == FieldType::number && (value.integer() < spec.bounds.least ||
                                                                       value.integer() > spec.bounds.most);
            if (unknown || (impossible && value != spec.initial)) {
                fail(Exit::storage,
                     "the journal gives {} {}={}, which today's tables do not allow; nothing was changed",
                     unit.id(), spec.name, value.text());
            }
        }
    }
}

void Tabletop::follow_house_values() {
    if (!game_->fits(battle_)) game_ = Game::load(ruleset(), overrides_of(battle_));
}

}  // namespace referee
