#include "scenario/muster.h"

#include <map>

#include <set>
#include "battle/roster.h"

namespace referee {
namespace {

Unit rested(const Game& game, Unit unit) {
    game.rules().rest(unit);
    unit.reset(any_unit.away, any_unit.arrives, any_unit.hidden);
    Strings kept = each(unit[any_unit.lasting].items(), &Value::text);
    std::erase_if(kept, [&](const std::string& said) {
        return !game.vocabulary().is_attached(Circumstance(split(said, '=').front()));
    });
    unit.put(any_unit.lasting, Value::list(kept));
    for (Slot slot = 0; slot < unit.size(); ++slot) {
        if (unit.spec(slot).lasts_a_turn) unit.put(slot, unit.spec(slot).usual);
    }
    return unit;
}

// A unit that did not survive, with nothing left that could bring it on.
Unit as_lost_earlier(const Game& game, Unit unit) {
    unit.put(any_unit.removed, false);
    unit.put(any_unit.removed, game.rules().condition(unit).presence != Presence::out);
    unit.put(any_unit.lost_earlier, true);
    unit.reset(any_unit.away, any_unit.arrives, any_unit.hidden, any_unit.withdrawn, any_unit.lasting);
    for (Slot slot = 0; slot < unit.size(); ++slot) {
        if (unit.spec(slot).type == FieldType::unit) unit.put(slot, Symbol{});
    }
    return unit;
}

// The same fields under the next battle's tables. Fails if those lack one, or its value.
std::vector<Assignment> fields_under(const Game& game, const Game& earlier, const Unit& unit) {
    Items items;
    for (const auto& [slot, value] : lasting_fields(earlier, unit)) {
        const FieldSpec& spec = unit.spec(slot);
        if (const auto same = game.unit_kind().find(spec.folded)) {
            game.vocabulary().add_field(items, *same, value, Match::exact);
        } else if (value != spec.usual) {
            bad_input("it has {}={}, and this battle has no such field", spec.name, value.text());
        }
    }
    return items.fields;
}

// Whether a field says where and when a unit starts, or under whom, and not what it is or how strong.
bool is_for_the_scenario(const FieldSpec& spec, Slot slot) {
    return slot < any_unit.fields().size() || spec.situation || spec.type == FieldType::unit ||
           spec.name == "state";
}

class Merger {
public:
    Merger(const std::set<std::string>& lost, Stated stated) : lost_(lost), stated_(stated) {}

    void add_stated(std::vector<Assignment>& fields, const Unit& listed, const Unit& old) {
        for (Slot slot = 0; slot < listed.size(); ++slot) {
            const FieldSpec& spec = listed.spec(slot);
            if ((!stated_(listed, slot) && slot != any_unit.away.slot) || is_to_the_lost(listed, slot))
                continue;
            if (const auto its = old.kind().find(spec.folded); its && !is_for_the_scenario(spec, slot)) {
                const bool is_a_word = spec.type == FieldType::choice || spec.type == FieldType::flag;
                if (is_a_word && old.at(*its) != listed.at(slot))
                    kept.push_back(fmt::format("{} {}={}", listed.id(), spec.name, old.at(*its).text()));
                continue;
            }
            std::erase_if(fields, [&](const Assignment& field) { return field.slot == slot; });
            fields.push_back({slot, listed.at(slot)});
        }
    }

    // Cuts each link to a unit that was lost, and each from the earlier battle that the scenario has made
    // wrong.
    void cut_links(const Game& game, Battle& battle, const Unit& unit, bool is_listed) const {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            if (unit.spec(slot).type != FieldType::unit || unit.at(slot).symbol().empty()) continue;
            const Unit* linked = battle.unit(UnitId(unit.at(slot).symbol()));
            const auto is_wrong = [&] {
                return linked == nullptr || (*linked)[any_unit.side] != unit[any_unit.side] ||
                       !Problems().attempt({}, [&] { game.rules().check_new_links(battle, unit); });
            };
            if (is_to_the_lost(unit, slot) || ((!is_listed || !stated_(unit, slot)) && is_wrong()))
                battle.set(unit, slot, Symbol{});
        }
    }

    Strings kept;  // the fields that stay as they were, though the scenario says otherwise

private:
    [[nodiscard]] bool is_to_the_lost(const Unit& unit, Slot slot) const {
        return unit.spec(slot).type == FieldType::unit && lost_.contains(fold(unit.at(slot).symbol().view()));
    }

    const std::set<std::string>& lost_;
    Stated stated_;
};

void carry_counters(const Battle& earlier, Battle& battle) {
    for (const Record& old : earlier.all(counter_kind)) {
        const Record* counter = find_by(battle.all(counter_kind), true, [&](const Record& other) {
            return same_name(other.id().view(), old.id().view());
        });
        if (!old[counter_kind.carry] && (counter == nullptr || !(*counter)[counter_kind.carry])) continue;
        if (counter == nullptr) counter = &battle.add(old);
        battle.set(*counter, counter_kind.changed_on, 0);
        battle.set(*counter, counter_kind.value,
                   std::max((*counter)[counter_kind.least],
                            std::min(old[counter_kind.value], (*counter)[counter_kind.most])));
    }
}

}  // namespace

bool survives(const Game& game, const Unit& unit) {
    return !unit[any_unit.removed] && game.rules().condition(unit).presence != Presence::out;
}

std::vector<Assignment> lasting_fields(const Game& game, const Unit& unit) {
    std::vector<Assignment> fields = game.essentials(unit);
    const std::array losses{any_unit.removed.slot, any_unit.withdrawn.slot, any_unit.lost_earlier.slot};
    std::erase_if(fields, [&](const Assignment& field) {
        return unit.spec(field.slot).bookkeeping() && !contains(losses, field.slot);
    });
    return fields;
}

std::vector<Unit> muster(const Game& game, const Battle& battle, Muster which) {
    const auto is_listed = [&](const Unit* unit) {
        return unit != nullptr && !is_stand_in(unit->id()) &&
               (which == Muster::as_it_stands || survives(game, *unit));
    };
    std::vector<Unit> units;
    for (const Unit& unit : battle.units()) {
        if (!is_listed(&unit)) continue;
        Unit& copy = units.emplace_back(which == Muster::survivors ? rested(game, unit) : unit);
        for (Slot slot = 0; slot < copy.size(); ++slot) {
            if (copy.spec(slot).type == FieldType::unit &&
                !is_listed(battle.unit(UnitId(copy.at(slot).symbol()))))
                copy.put(slot, Symbol{});
        }
    }
    return units;
}

void carry_over(const Tabletop& earlier, const Game& game, Battle& battle, Stated stated,
                Problems& problems) {
    const Game& old_game = *earlier.game();
    std::vector<Unit> units = muster(old_game, earlier.battle(), Muster::survivors);
    std::set<std::string> lost;
    for (const Unit& unit : earlier.battle().units()) {
        if (survives(old_game, unit)) continue;
        units.push_back(as_lost_earlier(old_game, unit));
        lost.insert(fold(unit.id().view()));
    }
    std::map<std::string, const Unit*> listed;
    for (const Unit& unit : battle.units()) listed[fold(unit.id().view())] = &unit;
    const std::vector<SideId> sides = battle.sides();
    Merger merger(lost, stated);
    for (Unit& old : units) {
        const SideId* side =
            find_by(sides, fold(old[any_unit.side].view()), [](SideId each) { return fold(each.view()); });
        if (side != nullptr) old.put(any_unit.side, *side);
        const Unit* same = listed[fold(old.id().view())];
        try {
            std::vector<Assignment> fields = fields_under(game, old_game, old);
            if (same != nullptr && !old[any_unit.lost_earlier]) merger.add_stated(fields, *same, old);
            const Unit unit = game.new_unit(id_of(same != nullptr ? *same : old), fields);
            same != nullptr ? battle.assign(*same, unit) : void(battle.add(unit));
        } catch (const Error& error) {
            problems.add(
                {},
                fmt::format(
                    "{} cannot come from the earlier battle: {}; give that battle's house files with --house",
                    old.id(), error.what()));
            return;
        }
    }
    for (const Unit& unit : battle.units())
        merger.cut_links(game, battle, unit, listed[fold(unit.id().view())] != nullptr);
    if (!merger.kept.empty())
        problems.warn(
            {}, fmt::format("these stay as the earlier battle left them, whatever the scenario says: {}",
                            join(merger.kept, ", ")));
    check_unit_limit(battle.units().size());
    carry_counters(earlier.battle(), battle);
}

}  // namespace referee
