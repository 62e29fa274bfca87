#include "rulebook/own_ruling.h"

#include "commands/owed.h"

namespace referee {
namespace {

Condition condition_of(const Party& party) {
    return party.context->game().rules().condition(party.seen);
}

// A ruling that is not an attack may be meant for a casualty, so --force can overrule this bar.
Bars out_of_the_battle(const Party& party) {
    return Bars().forbidden(condition_of(party).presence == Presence::out, "is out of the battle");
}

// Where actions are simultaneous, a unit attacks as it was before this turn's losses.
Party as_it_attacks(Party party) {
    party.context->game().rules().as_it_acts(party.seen);
    return party;
}

Bars no_target(const Party& party) {
    const auto is_out = [](const Party& some) { return condition_of(some).presence == Presence::out; };
    return Bars().impossible(is_out(party) && is_out(as_it_attacks(party)), "is out of the battle");
}

Bars no_fighter(const Party& party) {
    return no_target(party).impossible(!condition_of(party).counts, "does not fight");
}

Phrase names_of(const Context& c, std::span<const Party> parties, bool armed) {
    constexpr std::size_t most_named = 5;
    const Phrases runs = as_runs(each<UnitId>(parties, &Party::id));
    if (parties.size() != 1)
        return runs.size() > most_named ? Phrase(counted(std::ssize(parties), "unit")) : join(runs, "+");
    return armed ? c.aloud.introduce_armed(parties.front()) : c.aloud.introduce(parties.front());
}

// Fire: u2+u3, target c1 (veteran), range 2"
Phrase heading_for(const Context& c, const Cast& cast, bool armed) {
    Phrases parts;
    std::size_t next = 0;
    for (const Parameter& operand : c.given.command->parameters) {
        if (operand.is_option()) continue;
        const Argument& given = c.given.argument(operand);
        Phrase what = given.value.text();
        if (operand.takes == Takes::distance || operand.takes == Takes::range)
            what = given.range.band.empty() ? given.range.inches.text() : given.range.band.str();
        if (operand.takes == Takes::units) what = names_of(c, cast.at(next), armed && next == 0);
        const bool acts = operand.takes == Takes::units && next++ == 0;
        parts.push_back(acts || (c.quick() && operand.takes == Takes::units)
                            ? what
                            : phrase("{} {}", operand.name, what));
    }
    const std::string name = capitalised(join(split(c.given.command->name, '-'), " "));
    return phrase("{}{}{}", name, parts.empty() ? "" : ": ", join(parts, ", "));
}

}  // namespace

OwnRuling::OwnRuling(Working working, const Command& row, const Command* replaced,
                     std::vector<Role> unmodified)
    : working_(std::move(working)),
      unmodified_(std::move(unmodified)),
      replaces_(replaced != nullptr),
      pairs_off_(find_by(row.parameters, pair_off.name, &Parameter::name) != nullptr),
      may_be_bare_(replaces_ && !replaced->parameters.empty() && replaced->parameters.front().optional) {
    for (const Parameter& operand : row.parameters) {
        if (operand.takes == Takes::units) units_.emplace_back(operand);
    }
}

std::vector<Party> OwnRuling::those_who_owe(Context& c) const {
    const Command& row = *c.given.command;
    std::vector<Party> owing;
    for (const Owed& item : all_owed(c.tabletop())) {
        const Unit* unit =
            item.action.command->name == row.name ? c.battle().unit(item.action.actor()) : nullptr;
        if (unit != nullptr && find_by(owing, unit, &Party::roster) == nullptr)
            owing.push_back(c.units.party(*unit));
    }
    if (owing.empty() && (c.quick() || !may_be_bare_))
        bad_input("{} needs its {}{}: {}\nFor example: referee {}", row.name, units_[0].name,
                  c.quick() ? "" : ", since nobody owes it", row.synopsis(), row.example);
    if (owing.empty()) c.aloud.heading("Nobody owes a {} check", row.name);
    return owing;
}

void OwnRuling::operator()(Context& c) const {
    if (units_.empty()) return take(c, {}, false);
    const Units& first = units_.front();
    const bool named = c.given.has(first);
    const Battle::Mark start = c.battle().mark();
    const bool attacks = c.given.command->attack != Attack::none;
    const bool simultaneous = c.given.command->simultaneous;
    const auto kept = c.given.command->bars[0];
    const auto barred = kept != nullptr ? kept
                        : attacks       ? no_fighter
                        : simultaneous  ? no_target
                                        : out_of_the_battle;
    std::vector<Party> actors = named ? c.units.able(first, barred) : those_who_owe(c);
    for (Party& actor : actors) {
        if (simultaneous) c.game().rules().as_it_acts(actor.seen);
    }
    if (first.together) return actors.empty() ? void() : take(c, actors, false);
    const bool several = named ? c.given.is_list(first) : actors.size() > 1;
    for (const Party& actor : actors) {
        if (c.battle().mark() == start) {
            take(c, std::span(&actor, 1), several);
        } else if (const Unit* unit = c.battle().unit(actor.id())) {
            // An earlier actor changed the battle, so read this unit again.
            Party afresh = c.units.party(*unit, *actor.items);
            if (const Bars bars = barred(afresh); bars && (attacks || !c.given.force)) continue;
            if (simultaneous) c.game().rules().as_it_acts(afresh.seen);
            take(c, std::span(&afresh, 1), several);
        }
    }
}

void OwnRuling::take(Context& c, std::span<const Party> actors, bool one_of_several) const {
    std::array<std::vector<Party>, std::tuple_size_v<Cast>> others;
    Cast cast{actors};
    for (std::size_t i = 1; i < units_.size(); ++i) {
        const Units& operand = units_[i];
        const bool attacked = i == 1 && c.given.command->attack != Attack::none;
        const auto kept = attacked ? c.given.command->bars[1] : nullptr;
        const auto barred = kept != nullptr            ? kept
                            : !attacked                ? out_of_the_battle
                            : c.given.is_list(operand) ? no_fighter
                                                       : no_target;
        if (c.has_acted() && !c.inquiring() && !c.units.any_standing(operand, barred))
            return c.aloud.remark("{} does nothing: no {} is left.", actors.front().id(), operand.name);
        if (operand.together) {
            others.at(i) = c.units.able(operand, barred);
        } else if (auto one = pairs_off_ && i == 1 ? target_for(c, actors.front(), units_[0], operand, barred)
                                                   : c.units.first(operand, barred)) {
            others.at(i).push_back(std::move(*one));
        }
        if (others.at(i).empty()) return;
        for (Party& other : others.at(i)) {
            if (c.given.command->simultaneous) c.game().rules().as_it_acts(other.seen);
        }
        cast.at(i) = others.at(i);
    }
    const std::size_t outcomes = c.aloud.outcomes();
    std::string last_step;
    const Allowance* allowance = c.given.command->allowance;
    const auto used = [&](const Party& actor) {
        return allowance != nullptr ? actor.roster->at(allowance->used()) : Value{};
    };
    const std::vector<Value> used_before =
        allowance != nullptr ? each<Value>(actors, used) : std::vector<Value>{};
    if (!act(c, cast, one_of_several, [&] { last_step = settle(c, cast); })) return;
    if (c.inquiring()) blaming(c, [&] { working_.try_out(c, cast); });
    // Spend the replaced ruling's allowance, unless the house file's own lines have done so.
    for (std::size_t i = 0; allowance != nullptr && i < actors.size() && !c.stopped(); ++i) {
        if (c.battle().unit(actors[i].id()) == actors[i].roster && used(actors[i]) == used_before[i])
            spend(c.battle(), *actors[i].roster, *allowance);
    }
    if (!last_step.empty() && c.aloud.outcomes() == outcomes) c.aloud.say("Result, {}.", last_step);
}

std::string OwnRuling::settle(Context& c, const Cast& cast) const {
    const Attack attack = c.given.command->attack;
    if (c.aloud) c.aloud.heading("{}", heading_for(c, cast, attack == Attack::fire));
    for (std::size_t i = 0; i < units_.size(); ++i) {
        if (contains(unmodified_, units_[i].role) && cast.at(i).front().own != 0)
            bad_input(
                "{} would change nothing, since no step of {} uses the modifiers of its {}; leave it out",
                fmt::format("{:+}", cast.at(i).front().own), c.given.command->name, units_[i].name);
    }
    std::string last_step;
    blaming(c, [&] { last_step = working_.work_out(c, cast); });
    if (c.stopped() || c.forecasting()) return {};
    const Command& row = *c.given.command;
    if (replaces_ || !row.counts_as.empty()) pay_built_in_debts(c, cast);
    for (const Party& mover : row.moves() ? cast[0] : std::span<const Party>{})
        c.game().rules().has_moved(c, mover);
    for (const Party& actor : attack != Attack::none ? cast[0] : std::span<const Party>{}) {
        // A unit with several actions has acted only when it has used them all.
        if (row.allowance == nullptr || actor.roster->at(row.allowance->used()).is_flag())
            c.battle().set(*actor.roster, any_unit.acted, true);
        note_attack(c, actor, cast[1].front(), attack == Attack::fire ? Noise::gunfire : Noise::none);
    }
    return last_step;
}

// Clears what the rules made owed for the built-in ruling that this one replaces, or counts as.
void OwnRuling::pay_built_in_debts(Context& c, const Cast& cast) const {
    for (const Owed& item : c.game().rules().owed(c.game(), c.battle())) {
        const bool is_theirs = !item.of->kind().is(c.battle().unit_kind()) || cast[0].empty() ||
                               find_by(cast[0], item.of, &Party::roster) != nullptr;
        const std::string_view name = item.action.command->name;
        if ((name == c.given.command->name || name == c.given.command->counts_as) && is_theirs)
            item.let_go(c.battle(), *item.of);
    }
}

}  // namespace referee
