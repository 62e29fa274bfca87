#include "rules/tsatf/men.h"

#include <numeric>

namespace referee::tsatf {
namespace {

constexpr std::size_t leader_rank = index_of(Rank::leader);
constexpr std::size_t key_rank = index_of(Rank::key);

void announce_losses(Context& c, UnitId id, const Men& before, const Men& after) {
    const int removed = before.figures() - after.figures();
    int newly_wounded = 0;
    for (std::size_t rank = 0; rank < rank_names.size(); ++rank)
        newly_wounded += std::max(0, after.wounded.at(rank) - before.wounded.at(rank));
    if (removed == 0 && newly_wounded == 0) return c.aloud.say("{} is unharmed.", id);
    Strings fates;
    if (after.killed > before.killed) fates.push_back(fmt::format("{} killed", after.killed - before.killed));
    if (after.incapacitated > before.incapacitated)
        fates.push_back(fmt::format("{} incapacitated", after.incapacitated - before.incapacitated));
    Strings orders;
    if (removed > 0)
        orders.push_back(fmt::format("remove {} ({})", counted(removed, "figure"), join(fates, ", ")));
    if (newly_wounded > 0) orders.push_back(fmt::format("mark {} wounded", newly_wounded));
    c.aloud.say("{}: {}. {}", id, in_words(orders, "and"),
                after.figures() == 0 ? "It is destroyed." : fmt::format("{} left.", after.figures()));
    for (const auto& [rank, noun] : {std::pair(Rank::leader, "leader"), std::pair(Rank::key, "key figure")}) {
        const int down = before.of_rank(rank) - after.of_rank(rank);
        const int hurt = after.wounded.at(index_of(rank)) - before.wounded.at(index_of(rank));
        if (down > 0 && after.figures() > 0) c.aloud.say("Among those removed: {}.", counted(down, noun));
        if (hurt > 0) c.aloud.say("Among the wounded: {}.", counted(hurt, noun));
    }
}

}  // namespace

Men::Men(const Unit& unit) : incapacitated(unit[troops.incapacitated]), killed(unit[troops.killed]) {
    const int other_wounded = unit[troops.wounded] - unit[troops.wounded_leaders] - unit[troops.wounded_key];
    wounded = {unit[troops.wounded_leaders], unit[troops.wounded_key], other_wounded};
    fit = {unit[troops.leaders] - wounded[leader_rank], unit[troops.key] - wounded[key_rank],
           unit[troops.figures] - unit[troops.leaders] - unit[troops.key] - other_wounded};
}

int Men::all_wounded() const {
    return std::accumulate(wounded.begin(), wounded.end(), 0);
}

int Men::figures() const {
    return std::accumulate(fit.begin(), fit.end(), all_wounded());
}

void Men::suffer(Rank rank, Harm harm) {
    std::size_t found = index_of(rank);
    const auto empty = [&](std::size_t at) { return fit.at(at) + wounded.at(at) == 0; };
    while (found + 1 < fit.size() && empty(found)) ++found;
    while (found > 0 && empty(found)) --found;
    if (!empty(found)) suffer(static_cast<Rank>(found), fit.at(found) == 0, harm);
}

void Men::suffer(Rank rank, bool was_wounded, Harm harm) {
    if (harm == Harm::grazed) return;
    --(was_wounded ? wounded : fit).at(index_of(rank));
    if (harm == Harm::killed) {
        ++killed;
    } else if (harm == Harm::incapacitated || was_wounded) {
        ++incapacitated;
    } else {
        ++wounded.at(index_of(rank));
    }
}

void settle_losses(Context& c, const Unit& unit, const Men& men) {
    if (c.aloud) announce_losses(c, id_of(unit), Men(unit), men);
    put_men(c.battle(), unit, men);
}

void put_men(Battle& battle, const Unit& unit, const Men& men) {
    battle.set(unit, troops.figures, men.figures());
    battle.set(unit, troops.leaders, men.of_rank(Rank::leader));
    battle.set(unit, troops.key, men.of_rank(Rank::key));
    battle.set(unit, troops.wounded, men.all_wounded());
    battle.set(unit, troops.wounded_leaders, men.wounded[leader_rank]);
    battle.set(unit, troops.wounded_key, men.wounded[key_rank]);
    battle.set(unit, troops.incapacitated, men.incapacitated);
    battle.set(unit, troops.killed, men.killed);
    if (men.figures() == 0) battle.set(unit, troops.state, destroyed);
}

}  // namespace referee::tsatf
