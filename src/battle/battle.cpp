#include "battle/battle.h"

#include <map>
#include <ranges>

#include "base/error.h"

namespace referee {

Change Change::inverse() const {
    Change back = *this;
    std::swap(back.from, back.to);
    if (op != Op::set) back.op = op == Op::add ? Op::remove : Op::add;
    return back;
}

Changes condensed(std::span<const Change> changes) {
    Changes net;
    std::map<std::tuple<const Kind*, const char*, const char*>, std::size_t> latest;
    for (const Change& change : changes) {
        if (change.op == Change::Op::set) {
            const auto [found, fresh] = latest.try_emplace(
                {&change.kind->built_in(), change.id.view().data(), change.spec().name.data()}, net.size());
            if (!fresh) {
                net[found->second].to = change.to;
                continue;
            }
        } else {
            latest.clear();
        }
        net.push_back(change);
    }
    std::erase_if(
        net, [](const Change& change) { return change.op == Change::Op::set && change.from == change.to; });
    return net;
}

Battle::Battle(const std::vector<const Kind*>& own_kinds) {
    for (const Kind* kind : own_kinds) collections_.push_back({kind});
    for (const Kind* kind : std::initializer_list<const Kind*>{&side_kind, &timer_kind, &counter_kind,
                                                               &event_kind, &victory_kind, &place_kind,
                                                               &plan_kind, &debt_kind, &house_kind}) {
        collections_.push_back({kind});
    }
}

Battle Battle::blank() const {
    Battle empty;
    for (const Collection& each : collections_) empty.collections_.push_back({each.kind});
    return empty;
}

Battle::Battle(const Battle& other) : Battle(other.blank()) {
    header_ = other.header_;
    for (std::size_t i = 0; i < collections_.size(); ++i) {
        Collection& mine = collections_[i];
        mine.records = other.collections_[i].records;
        for (auto record = mine.records.begin(); record != mine.records.end(); ++record)
            mine.by_id[record->id()] = record;
    }
    for (Unit& unit : collections_.front().records) shortcuts_[shortcut_for(unit.id())] = &unit;
}

std::vector<const Kind*> Battle::kinds() const {
    return each<const Kind*>(collections_, &Collection::kind);
}

const Battle::Collection& Battle::collection(const Kind& kind) const {
    if (kind.is(unit_kind())) return collections_.front();
    // Searches from the back, where the kinds that every ruling looks at are.
    for (const Collection& found : std::views::reverse(collections_)) {
        if (found.kind == &kind) return found;
    }
    throw std::logic_error("the ruleset does not list this kind of record");
}

const Record* Battle::find(const Kind& kind, Symbol id) const {
    if (&kind == &header_kind) return &header_;
    return collection(kind).find(id);
}

std::vector<std::reference_wrapper<const Unit>> Battle::roster() const {
    std::vector<std::reference_wrapper<const Unit>> listed;
    std::ranges::copy_if(units(), std::back_inserter(listed), [](const Unit& unit) {
        return !unit[any_unit.removed] && !unit[any_unit.lost_earlier];
    });
    return listed;
}

std::vector<SideId> Battle::sides() const {
    std::vector<SideId> found;
    found.reserve(all(side_kind).size());
    for (const Record& side : all(side_kind)) found.emplace_back(side.id());
    for (const Unit& unit : units()) {
        const SideId side = unit[any_unit.side];
        if ((found.empty() || found.back() != side) && !contains(found, side)) found.push_back(side);
    }
    return found;
}

const Record& Battle::add(const Record& record) {
    const Records& records = all(record.kind());
    play({&record.kind(), record.id(), Change::Op::add, 0, static_cast<int>(records.size())});
    assign(records.back(), record);
    return records.back();
}

void Battle::remove(const Record& record) {
    assign(record, Record(record.kind(), record.id()));
    const Records& records = all(record.kind());
    const auto index = std::distance(records.begin(), std::ranges::find(records, record.id(), &Record::id));
    play({&record.kind(), record.id(), Change::Op::remove, 0, static_cast<int>(index)});
}

void Battle::remove_if(const Kind& kind, FunctionRef<bool(const Record&)> unwanted) {
    for (auto next = all(kind).begin(); next != all(kind).end();) {
        if (const Record& record = *next++; unwanted(record)) remove(record);
    }
}

void Battle::clear(const Kind& kind) {
    while (!all(kind).empty()) remove(all(kind).front());
}

void Battle::alter(const Record& record, Slot slot, Value value) {
    const Value old = record.at(slot);
    Unit* unit = plain_unit(&record.kind(), record.id());
    if (unit == nullptr) return play({&record.kind(), record.id(), Change::Op::set, slot, 0, old, value});
    log_.emplace_back() = {&record.kind(), record.id(), Change::Op::set, slot, 0, old, value};
    unit->put(slot, value);
}

void Battle::assign(const Record& record, const Record& values) {
    for (Slot slot = 0, size = record.size(); slot < size; ++slot) set(record, slot, values.at(slot));
}

void Battle::use_fields(const Kind& unit_kind) {
    if (&unit_kind == &this->unit_kind()) return;
    for (const Unit& unit : units()) {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            if (!unit_kind.find(unit.spec(slot).folded)) set(unit, slot, Value{});
        }
    }
    lay_out(unit_kind);
}

void Battle::lay_out(const Kind& unit_kind) {
    Collection& all_units = collections_.front();
    if (std::exchange(all_units.kind, &unit_kind) == &unit_kind) return;
    for (Record& unit : all_units.records) unit.lay_out(unit_kind);
}

Slot Battle::slot_for(const Change& change) {
    if (change.kind == &unit_kind() || !change.spec().users_own()) return change.slot;
    lay_out(unit_kind().with_field(Symbol(change.spec().folded)));
    return unit_kind().find(change.spec().folded).value();
}

void Battle::become(const Battle& other) {
    use_fields(other.unit_kind());
    assign(header_, other.header_);
    for (const Collection& mine : collections_) {
        const Records& wanted = other.all(*mine.kind);
        remove_if(*mine.kind,
                  [&](const Record& here) { return other.find(*mine.kind, here.id()) == nullptr; });
        auto next = mine.records.begin();
        int index = 0;
        for (const Record& record : wanted) {
            if (next == mine.records.end() || next->id() != record.id()) {
                if (const Record* misplaced = find(*mine.kind, record.id())) remove(*misplaced);
                play({mine.kind, record.id(), Change::Op::add, 0, index});
                --next;
            }
            assign(*next++, record);
            ++index;
        }
    }
}

void Battle::carry_out(const Change& change) {
    const Record* record = find(*change.kind, change.id);
    if ((record == nullptr) != (change.op == Change::Op::add)) {
        fail(Exit::storage, "the journal does not fit the battle at {} '{}'", change.kind->name(), change.id);
    }
    // The records are this object's own; they are const only to the outside.
    if (change.op == Change::Op::set) return const_cast<Record*>(record)->put(slot_for(change), change.to);
    Unit*& shortcut = shortcuts_[shortcut_for(change.id)];
    shortcut = nullptr;
    auto& mine = const_cast<Collection&>(collection(*change.kind));
    if (change.op == Change::Op::remove) {
        mine.spare.splice(mine.spare.end(), mine.records, mine.by_id.extract(change.id).mapped());
        return;
    }
    const bool last = change.index < 0 || change.index >= std::ssize(mine.records);
    const auto place = last ? mine.records.end() : std::next(mine.records.begin(), change.index);
    if (mine.spare.empty()) mine.spare.emplace_back(*mine.kind, change.id);
    mine.spare.front() = Record(*mine.kind, change.id);
    mine.by_id[change.id] = mine.spare.begin();
    if (change.kind->is(unit_kind())) shortcut = &mine.spare.front();
    mine.records.splice(place, mine.spare, mine.spare.begin());
}

void Battle::play(const Change& change) {
    carry_out(change);
    log_.push_back(change);
}

void Battle::play_all(std::span<const Change> changes) {
    for (const Change& change : changes) play(change);
}

void Battle::unplay_all(std::span<const Change> changes) {
    for (std::size_t i = changes.size(); i-- > 0;) play(changes[i].inverse());
}

void Battle::rewind(Mark mark) {
    for (; log_.size() > mark; log_.pop_back()) {
        const Change& change = log_.back();
        Unit* unit = change.op == Change::Op::set ? plain_unit(change.kind, change.id) : nullptr;
        unit != nullptr ? unit->put(change.slot, change.from) : carry_out(change.inverse());
    }
}

Changes changes_between(Battle before, const Battle& after) {
    const Battle::Mark mark = before.mark();
    before.become(after);
    return condensed(before.changes_since(mark));
}

Symbol shown_name(const Unit& unit) {
    return unit[any_unit.name].empty() ? unit.id() : unit[any_unit.name];
}

Symbol shown_name(const Battle& battle, SideId side) {
    const Record* record = battle.find(side_kind, side);
    return record == nullptr || (*record)[side_kind.name].empty() ? Symbol(side) : (*record)[side_kind.name];
}

}  // namespace referee
