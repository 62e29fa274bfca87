#include "scenario/secrecy.h"

#include "battle/groups.h"
#include "scenario/criteria.h"
#include "text/names.h"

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

// The groups that the viewer knows of keep their losses too.
void leave_losses(const Game& game, const Battle& battle, Battle& seen) {
    std::vector<Unit> losses;
    for (const Unit& unit : battle.units()) {
        if (seen.unit(id_of(unit)) != nullptr) continue;
        const Condition condition = game.rules().condition(unit);
        if (condition.figures >= condition.full && !unit[any_unit.removed]) continue;
        Unit& loss = losses.emplace_back(unit);
        loss.rename(Symbol(fmt::format("#{}", losses.size())));
        loss.put(any_unit.name, Symbol("one out of sight"));
        if (!unit[any_unit.removed] && condition.presence != Presence::out)
            loss.put(any_unit.withdrawn, true);
        loss.put(any_unit.removed, true);
        for (const Field<Symbol> field :
             {any_unit.division, any_unit.brigade, any_unit.group, any_unit.player}) {
            const auto is_with_it = [&](const Unit& other) {
                return other[field] == unit[field] && other[any_unit.side] == unit[any_unit.side];
            };
            if (std::ranges::none_of(seen.units(), is_with_it)) loss.put(field, Symbol{});
        }
    }
    for (const Unit& loss : losses) seen.add(loss);
}

// A condition with no `about` is told as its tests, which may name what is out of sight.
void hide_tests(const Game& game, const Battle& battle, Battle& seen) {
    for (const Record& condition : seen.all(victory_kind)) {
        const auto names_a_secret = [&](const Value& test) {
            const auto makes_sense_in = [&](const Battle& one) {
                return Problems().attempt(
                    {}, [&] { Criteria::check(game, one, test.text(), Criteria::Of::victory); });
            };
            return !makes_sense_in(seen) && makes_sense_in(battle);
        };
        if (condition[victory_kind.about].empty() &&
            std::ranges::any_of(condition[victory_kind.when].items(), names_a_secret))
            seen.set(condition, victory_kind.about, Symbol("A condition that the umpire keeps."));
    }
}

bool is_key_in_sight(const std::vector<Symbol>& path, const Battle& seen, SideId viewer) {
    if (path.size() < 3) return true;
    const bool is_a_loss = path[2].view().ends_with("lost");
    if (path[0].view() == "sides")
        return path[2].view() != "points" && (is_a_loss || same_name(path[1].view(), viewer.view()));
    if (path[0].view() == "groups") {
        const auto group = group_with_id(seen, path[1]);
        return group && (is_a_loss || std::ranges::all_of(seen.units(), [&](const Unit& unit) {
                             return !group->has(unit) || unit[any_unit.side] == viewer;
                         }));
    }
    for (const Kind* kind : seen.kinds()) {
        if (kind->plural() != path[0].view()) continue;
        const Record* record = find_by(seen.all(*kind), true, [&](const Record& each) {
            return same_name(each.id().view(), path[1].view());
        });
        const auto slot = kind->find(path[2].view());
        return record != nullptr && slot &&
               (record->spec(*slot).secrecy != Secrecy::value || owner_of(*record) == viewer);
    }
    return false;
}

}  // namespace

Battle seen_by(const Game& game, const Battle& battle, SideId viewer) {
    Battle seen(battle);
    // How far the dice have run would tell of secret throws.
    seen.set(seen.header(), header_kind.draws, std::int64_t{0});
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
    leave_losses(game, battle, seen);
    hide_tests(game, battle, seen);
    seen.forget_changes();
    return seen;
}

bool is_in_sight(const Expression& formula, const Battle& seen, SideId viewer) {
    bool in_sight = true;
    formula.walk([&](const Expression& part) {
        if (part.op == Expression::Op::key)
            in_sight = in_sight && is_key_in_sight(part.key.path, seen, viewer);
        if (part.op == Expression::Op::units) in_sight = in_sight && same_name(part.key.text, viewer.view());
    });
    return in_sight;
}

Phrase listed_by_player(const Battle& battle, const std::vector<UnitId>& ids) {
    std::vector<std::pair<Symbol, std::vector<UnitId>>> players;
    for (const UnitId id : ids) group_for(players, (*battle.unit(id))[any_unit.player]).push_back(id);
    std::ranges::stable_partition(players, [](const auto& player) { return !player.first.empty(); });
    return join(
        each<Phrase>(players,
                     [&](const auto& player) {
                         const std::string name = player.first.empty() ? "Others" : player.first.str();
                         const Phrase units = listed_aloud(battle, player.second);
                         return players.size() == 1 && player.first.empty() ? units
                                                                            : phrase("{}: {}", name, units);
                     }),
        ". ");
}

Phrase listed_aloud(const Battle& battle, const std::vector<UnitId>& ids) {
    std::array<std::vector<UnitId>, 2> lists;
    for (const UnitId id : ids) lists.at(is_hidden(*battle.unit(id)) ? 1 : 0).push_back(id);
    if (lists[1].empty()) return join(as_runs(ids), ", ");
    return phrase("{}{}hidden (secret): {}", join(as_runs(lists[0]), ", "), lists[0].empty() ? "" : "; ",
                  join(as_runs(lists[1]), ", "));
}

}  // namespace referee
