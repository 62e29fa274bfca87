#include "scenario/secrecy.h"

namespace referee {
namespace {

// The side that knows a record's secrets; none for the umpire's own, such as a timer.
SideId owner_of(const Record& record) {
    if (&record.kind() == &side_kind) return SideId(record.id());
    for (Slot slot = 0; slot < record.size(); ++slot) {
        if (record.spec(slot).type == FieldType::side) return SideId(record.at(slot).symbol());
    }
    return {};
}

bool is_hidden(const Record& record) {
    for (Slot slot = 0; slot < record.size(); ++slot) {
        const FieldSpec& spec = record.spec(slot);
        const bool set = record.at(slot) != spec.initial;
        if (spec.secrecy == (set ? Secrecy::record_while_set : Secrecy::record_until_set)) return true;
    }
    return false;
}

bool has_reached(const Game& game, const Battle& battle, Phase phase) {
    const auto place_of = [&](Symbol each) { return std::ranges::find(game.rules().phases(), each); };
    return !phase.empty() && place_of(battle.phase()) >= place_of(phase);
}

}  // namespace

Battle seen_by(const Game& game, const Battle& battle, SideId viewer) {
    Battle seen(battle);
    for (Slot slot = 0; slot < header_kind.fields().size(); ++slot) {
        if (const FieldSpec& spec = header_kind.fields()[slot]; spec.secrecy == Secrecy::value)
            seen.set(seen.header(), slot, spec.initial);
    }
    for (const Kind* kind : battle.kinds()) {
        for (const Record& record : battle.all(*kind)) {
            if (owner_of(record) == viewer) continue;
            const Record& copy = *seen.find(*kind, record.id());
            for (Slot slot = 0; slot < record.size(); ++slot) {
                const FieldSpec& spec = record.spec(slot);
                if (spec.secrecy == Secrecy::value && !has_reached(game, battle, spec.revealed_in))
                    seen.set(copy, slot, spec.initial);
            }
            if (is_hidden(record)) seen.remove(copy);
        }
    }
    // Clear links to the units that were hidden.
    for (const Unit& unit : seen.units()) {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            if (unit.spec(slot).type == FieldType::unit &&
                seen.unit(UnitId(unit.at(slot).symbol())) == nullptr)
                seen.set(unit, slot, Symbol{});
        }
    }
    return seen;
}

}  // namespace referee
