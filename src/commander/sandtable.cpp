#include "commander/sandtable.h"

#include "commands/owed.h"
#include "commands/play.h"
#include "dice/enumerator.h"

namespace referee {

Sandtable::Sandtable(const Tabletop& tabletop, const Doctrine& doctrine, int samples)
    : tabletop_(tabletop), doctrine_(doctrine), all_(Repertoire::of(*tabletop.game())), samples_(samples) {
    Battle& battle = tabletop_.battle();
    for (const SideId side : battle.sides()) {
        if (battle.find(side_kind, side) == nullptr) battle.add(Record(side_kind, side));
    }
    // The battle's own units stay only where a house file's ruling may name one. They owe nothing here.
    if (tabletop.game()->tables().find(own_rulings_key) == nullptr) battle.clear(battle.unit_kind());
    for (const Unit& unit : battle.units()) battle.assign(unit, described(unit));
    for (const Kind* kind : std::initializer_list<const Kind*>{&timer_kind, &event_kind, &debt_kind})
        battle.clear(*kind);
    battle.set(battle.header(), header_kind.phase, Phase(tabletop.game()->rules().phase_names().front()));
    empty_ = battle.mark();
}

Unit Sandtable::described(Unit unit) const {
    tabletop_.game()->rules().as_it_acts(unit);
    for (Slot slot = 0; slot < unit.size(); ++slot) {
        const FieldSpec& spec = unit.spec(slot);
        const bool is_unseen =
            spec.bookkeeping() || spec.secrecy != Secrecy::none || spec.type == FieldType::unit;
        const bool is_a_label =
            slot < any_unit.fields().size() && slot != any_unit.side.slot && slot != any_unit.lasting.slot;
        if (is_unseen || is_a_label || spec.lasts_a_turn)
            unit.put(slot, spec.users_own() ? spec.usual : spec.initial);
    }
    return unit;
}

std::vector<UnitId> Sandtable::seat(const Unit& unit, int count) {
    std::vector<UnitId> ids;
    Unit copy = unit;
    for (int i = 0; i < count; ++i) {
        copy.rename(ids.emplace_back(fmt::format("#{}", tabletop_.battle().units().size())));
        tabletop_.battle().add(copy);
    }
    return ids;
}

bool Sandtable::play(const Action& action, Chance& chance, Sink& result) {
    return action.missing() == nullptr && !execute(tabletop_, action, PlaySilently{chance, result});
}

std::optional<double> Sandtable::mean(FunctionRef<std::optional<double>(Chance&)> trial) {
    const Battle::Mark mark = tabletop_.battle().mark();
    double sum = 0;
    const auto add = [&](Chance& chance, const double& weight) {
        const auto value = trial(chance);
        tabletop_.rewind(mark);
        sum += value.value_or(0) * weight;
        return value.has_value();
    };
    try {
        constexpr std::int64_t work_a_sample = 40;
        Enumerator enumerator(
            {.outcomes = std::int64_t{4} * samples_, .work = work_a_sample * samples_, .keys_only = false});
        for (bool more = true; more; more = enumerator.advance()) {
            if (!add(enumerator, enumerator.weight())) return std::nullopt;
        }
    } catch (const Enumerator::TooMany&) {
        sum = 0;
        for (int sample = 0; sample < samples_; ++sample) {
            Generator generator(static_cast<std::uint64_t>(sample));
            SeededSupply supply(generator);
            Dealer dealer(supply);
            if (!add(dealer, 1.0 / samples_)) return std::nullopt;
        }
    }
    return sum;
}

double Sandtable::figures_of(UnitId id) const {
    const Unit* unit = tabletop_.battle().unit(id);
    const Condition condition =
        unit != nullptr ? tabletop_.game()->rules().condition(*unit) : Condition{Presence::out};
    return condition.presence == Presence::out ? 0 : condition.figures - (condition.hurt / 2.0);
}

double Sandtable::vigour_of(UnitId id, const Unit& before) const {
    const Rules& rules = tabletop_.game()->rules();
    const Unit* unit = tabletop_.battle().unit(id);
    if (unit == nullptr || rules.condition(*unit).presence != Presence::fighting) return 0;
    const auto state = unit->kind().find("state");
    return figures_of(id) / std::max(rules.condition(before).figures, 1) /
           (state && unit->at(*state) != before.at(*state) ? 2 : 1);
}

Promise Sandtable::fire(const Unit& firer, const Unit& target, Inches range) {
    tabletop_.rewind(empty_);
    const std::vector<UnitId> firers = seat(firer);
    const std::vector<UnitId> targets = seat(target);
    const double before = figures_of(targets[0]);
    Promise best;
    for (const Command* command : all_.fire) {
        // Any stand may throw a grenade, but one with no weapon is taken to have none.
        if (!command->users_own && !tabletop_.game()->rules().is_armed(firer)) continue;
        const Action action = attack_action(*command, firers, targets, range);
        const auto harm = mean([&](Chance& chance) {
            return play(action, chance) ? std::optional(before - figures_of(targets[0])) : std::nullopt;
        });
        if (harm && (best.command == nullptr || *harm > best.figures)) best = {command, *harm};
    }
    return best;
}

void Sandtable::play_what_follows(std::span<const UnitId> attackers, std::span<const UnitId> defenders,
                                  Chance& chance) {
    constexpr int most_steps = 12;
    bool has_fired = false;
    std::vector<Action> tried;
    for (int step = 0; step < most_steps; ++step) {
        std::vector<Owed> owed = all_owed(tabletop_);
        Owed* next = find_by(owed, true, [&](const Owed& item) {
            return (contains(attackers, UnitId(item.of->id())) ||
                    contains(defenders, UnitId(item.of->id())) || contains(attackers, item.action.actor()) ||
                    contains(defenders, item.action.actor())) &&
                   !contains(tried, item.action);
        });
        if (next == nullptr) return;
        if (next->action.command->attack != Attack::melee || std::exchange(has_fired, true)) {
            play(tried.emplace_back(std::move(next->action)), chance);
            continue;
        }
        for (const UnitId defender : defenders) {
            static_cast<void>(std::ranges::any_of(all_.fire, [&](const Command* command) {
                return play(attack_action(*command, std::array{defender}, attackers.first(1),
                                          {doctrine_.contact / 2}),
                            chance);
            }));
        }
    }
}

Promise Sandtable::assault(const Unit& attacker, int attackers, const Unit& defender, int defenders) {
    tabletop_.rewind(empty_);
    const std::vector<UnitId> ours = seat(attacker, attackers);
    const std::vector<UnitId> theirs = seat(defender, defenders);
    const Battle::Mark mark = tabletop_.battle().mark();
    const double before = figures_of(theirs[0]);
    const double edge_before = vigour_of(ours[0], attacker) - vigour_of(theirs[0], defender);
    Promise best;
    for (const Command* command : all_.assault) {
        const Action action = attack_action(*command, ours, theirs, {0}, true);
        Promise promise{command};
        int decided = 0;
        int sample = 0;
        // A quarter of the samples is enough if they all go one way.
        const auto is_plain = [&] {
            return decided * 4 >= samples_ && (promise.odds == 0 || promise.odds == decided);
        };
        for (; sample < samples_ && promise.command != nullptr && !is_plain(); ++sample) {
            Generator generator(static_cast<std::uint64_t>(sample));
            SeededSupply supply(generator);
            Dealer dealer(supply);
            if (!play(action, dealer)) promise.command = nullptr;
            play_what_follows(ours, theirs, dealer);
            const double edge = vigour_of(ours[0], attacker) - vigour_of(theirs[0], defender);
            promise.figures += before - figures_of(theirs[0]);
            promise.odds += edge > edge_before ? 1 : 0;
            decided += edge != edge_before ? 1 : 0;
            tabletop_.rewind(mark);
        }
        promise.odds /= std::max(decided, 1);
        promise.figures /= sample;
        if (promise.command != nullptr && (best.command == nullptr || promise.odds > best.odds))
            best = promise;
    }
    return best;
}

std::vector<double> Sandtable::paces(const Unit& unit, const Unit* target) {
    tabletop_.rewind(empty_);
    const auto is_measured = [](const Command* command) { return measure_of(*command) != nullptr; };
    const Command* const* charge = target != nullptr ? find_by(all_.assault, true, is_measured) : nullptr;
    if (charge == nullptr && all_.move == nullptr) return {doctrine_.pace};
    const std::vector<UnitId> ids = seat(unit);
    const Action action = charge != nullptr ? attack_action(**charge, ids, seat(*target), {limits::number})
                                            : Action{all_.move}.of(ids);
    const Battle::Mark mark = tabletop_.battle().mark();
    std::vector<double> inches;
    for (int sample = 0; sample < samples_; ++sample) {
        Generator generator(static_cast<std::uint64_t>(sample));
        SeededSupply supply(generator);
        Dealer dealer(supply);
        Tree result;
        TreeSink sink(result);
        if (!play(action, dealer, sink)) return {};
        if (result.find(inches_key) == nullptr) return paces(unit);
        inches.push_back(result[inches_key].number());
        tabletop_.rewind(mark);
    }
    std::ranges::sort(inches);
    return inches;
}

std::vector<const Command*> Sandtable::remedies(const Unit& unit, const Unit& sound) {
    tabletop_.rewind(empty_);
    const auto is_open_to = [&](const Command* command, const Unit& some) {
        const Objections objections = objections_to(tabletop_, Action{command}.of(seat(some)));
        return std::ranges::all_of(objections,
                                   [](const Objection& each) { return each.gravity == Gravity::untimely; });
    };
    std::vector<const Command*> found = all_.morale;
    std::erase_if(found, [&](const Command* command) {
        return !is_open_to(command, unit) || is_open_to(command, sound);
    });
    return found;
}

}  // namespace referee
