#include "commands/hand_edit.h"

#include "rulekit/passengers.h"

namespace referee {

std::vector<UnitEdit> edits_in(const Entry& entry, const Tabletop& before) {
    std::vector<UnitEdit> edits;
    for (const Change& change : entry.ruling.changes) {
        const Unit* unit =
            change.kind->is(before.battle().unit_kind()) ? before.battle().unit(UnitId(change.id)) : nullptr;
        if (unit == nullptr || change.op != Change::Op::set || change.spec().users_own()) continue;
        UnitEdit* known = find_by(edits, id_of(*unit), &UnitEdit::id);
        (known != nullptr ? *known : edits.emplace_back(UnitEdit{id_of(*unit)}))
            .fields.push_back({change.slot, change.to});
    }
    // If the edit also added or removed the unit, its changes are replayed as recorded.
    std::erase_if(edits, [&](const UnitEdit& edit) {
        return std::ranges::any_of(entry.ruling.changes, [&](const Change& change) {
            return change.op != Change::Op::set && change.id == edit.id;
        });
    });
    for (UnitEdit& edit : edits) {
        const Unit& unit = *before.battle().unit(edit.id);
        std::vector<Assignment> plain = edit.fields;
        std::erase_if(plain, [&](const Assignment& field) {
            return unit.spec(field.slot).saved == Saved::unless_implied;
        });
        Problems().attempt({}, [&] {
            const Unit implied = before.game()->altered(unit, plain);
            std::erase_if(edit.fields, [&](const Assignment& field) {
                return !contains(plain, field) && implied.at(field.slot) == field.value;
            });
        });
    }
    return edits;
}

Entry edit_again(Tabletop& tabletop, const Entry& old, const std::vector<UnitEdit>& edits, Strings& notes) {
    Battle& battle = tabletop.battle();
    const Battle::Mark mark = battle.mark();
    Entry entry = old;
    entry.turn = battle.turn();
    for (const Change& change : old.ruling.changes) {
        const Record* record = battle.find(*change.kind, change.id);
        if (change.op == Change::Op::add && record == nullptr) battle.play(change);
        if (change.op == Change::Op::remove && record != nullptr) battle.remove(*record);
        if (change.op != Change::Op::set || record == nullptr) continue;
        const UnitEdit* edit = change.kind->is(battle.unit_kind()) && !change.spec().users_own()
                                   ? find_by(edits, UnitId(change.id), &UnitEdit::id)
                                   : nullptr;
        const Slot slot = battle.slot_for(change);
        const bool typed = edit == nullptr || find_by(edit->fields, slot, &Assignment::slot) != nullptr;
        if (typed && record->at(slot) != change.from && record->at(slot) != change.to)
            notes.push_back(fmt::format(
                "Entry {} is a hand edit, and still sets {}{}{} to {}. Without it, that would be {}.",
                old.number, change.id, change.id.empty() ? "" : "'s ", change.spec().name, change.to.text(),
                record->at(slot).text()));
        if (edit == nullptr) battle.set(*record, slot, change.to);
    }
    tabletop.restored();
    const Game& game = *tabletop.game();
    for (const Unit& unit : battle.units()) {
        const UnitEdit* edit = find_by(edits, id_of(unit), &UnitEdit::id);
        battle.assign(unit, game.altered(unit, edit != nullptr ? std::span(edit->fields)
                                                               : std::span<const Assignment>{}));
    }
    for (const Unit& unit : battle.units()) {
        check_links(battle, unit);
        game.rules().check(battle, unit);
    }
    seat_passengers(game.rules(), battle);
    entry.ruling.changes = condensed(battle.changes_since(mark));
    return entry;
}

}  // namespace referee
