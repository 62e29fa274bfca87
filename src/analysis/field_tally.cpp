#include "analysis/field_tally.h"

#include <ranges>

#include "scenario/status.h"

namespace referee {

void FieldTally::count(const Battle& battle) {
    const auto alters_roster = [&](const Change& change) {
        if (change.op != Change::Op::set) return !change.kind->plural().empty() || change.kind == &house_kind;
        return change.kind->is(battle.unit_kind()) &&
               (change.kind != &start_.unit_kind() || change.slot == any_unit.removed.slot);
    };
    if (std::ranges::any_of(battle.changes_since(0), alters_roster))
        return report_records(battle, other_runs_);
    ++runs_;
    // Latest first, so that the first change seen for a field has its final value.
    decltype(changed_)::value_type* record = nullptr;
    for (const Change& change : std::views::reverse(battle.changes_since(0))) {
        if (change.spec().bookkeeping() || change.kind->plural().empty()) continue;
        if (const Place place{change.kind, change.id}; record == nullptr || record->first != place)
            record = &*changed_.try_emplace(place).first;
        std::vector<Field>& fields = record->second;
        if (fields.empty()) fields.resize(change.kind->fields().size());
        Field& field = fields[change.slot];
        if (std::exchange(field.last_run, runs_) == runs_) continue;
        ++field.runs;
        ++group_for(field.values, change.to);
    }
}

void FieldTally::add_to(Spread& spread) const {
    spread.merge(other_runs_);
    if (runs_ == 0) return;
    for (const Kind* kind : start_.kinds()) {
        if (kind->plural().empty()) continue;
        spread.enter(kind->plural());
        each_reported(start_, *kind, [&](const Record& record) {
            spread.enter(record.id().view());
            add_record(record, spread);
            spread.leave();
        });
        spread.leave();
    }
}

void FieldTally::add_record(Record record, Spread& spread) const {
    const auto changed = changed_.find({&record.kind(), record.id()});
    for (Slot slot = 0; slot < record.size(); ++slot) {
        if (record.spec(slot).bookkeeping()) continue;
        Field field = changed != changed_.end() ? changed->second[slot] : Field{};
        if (field.runs < runs_) field.values.emplace_back(record.at(slot), runs_ - field.runs);
        for (const auto& [value, runs] : field.values) {
            record.put(slot, value);
            spread.add(record.spec(slot).name, shown_value(record, slot), static_cast<double>(runs));
        }
    }
}

}  // namespace referee
