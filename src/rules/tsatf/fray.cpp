#include "rules/tsatf/fray.h"

namespace referee::tsatf {
namespace {

// Takes the next man from those waiting this round.
std::size_t next_man(const Crowd& crowd, Toll& toll) {
    std::vector<Toll::Part>& parts = toll.parts;
    std::size_t next = 0;
    while (parts[next].waiting == 0) ++next;
    for (std::size_t file = next + 1; file < parts.size() && crowd.files[file].is_like(crowd.files[next]);
         ++file) {
        if (parts[file].waiting > 0 && parts[file].turns < parts[next].turns) next = file;
    }
    --parts[next].waiting;
    ++parts[next].turns;
    return next;
}

void add_to_course(Course& course, const Crowd& crowd, Toll& toll) {
    for (Toll::Part& part : toll.parts) {
        course.state.insert(course.state.end(), {&part.fighting, &part.waiting});
        if (crowd.units.size() > 1) course.state.push_back(&part.turns);
    }
    course.tallies.insert(course.tallies.end(), {&toll.killed, &toll.hurt});
}

std::string pair_text(int attack, int defence, Harm harm) {
    if (harm == Harm::grazed) return fmt::format("{} v {}", attack, defence);
    return fmt::format("{} v {} ({})", attack, defence, harm_names.at(index_of(harm)));
}

}  // namespace

Crowd::Crowd(const Charts& charts, SumSide its_side, std::vector<Party> its_units, const Party& foe)
    : side(its_side), units(std::move(its_units)) {
    static const Symbol leader{"leader"};
    static const Symbol hurt{"wounded"};
    for (const Party& party : units) {
        Sum& sum = shared.emplace_back(Sum{side});
        charts.melee.modifiers.add_to(sum, side == attacker_side ? party : foe,
                                      side == attacker_side ? foe : party);
        sum.add(own_modifier(party.own));
    }
    for (const Rank rank : {Rank::leader, Rank::key, Rank::other}) {
        for (const bool wounded : {false, true}) {
            for (std::size_t unit = 0; unit < units.size(); ++unit) {
                const Men all(units[unit].seen);
                const int count = (wounded ? all.wounded : all.fit).at(index_of(rank));
                if (count == 0) continue;
                Sum& sum = files.emplace_back(File{unit, rank, wounded, count, shared[unit]}).sum;
                if (rank == Rank::leader) sum.add(term(leader, charts.melee.leader));
                if (wounded) sum.add(term(hurt, charts.melee.wounded));
            }
        }
    }
}

int Crowd::men(std::size_t unit) const {
    int total = 0;
    for (const File& file : files) total += file.unit == unit ? file.men : 0;
    return total;
}

Toll::Toll(const Crowd& crowd)
    : parts(each<Part>(crowd.files, [](const File& file) { return Part{file.men}; })) {}

int Toll::left() const {
    int total = 0;
    for (const Part& part : parts) total += part.fighting;
    return total;
}

bool Toll::has_waiting() const {
    return std::ranges::any_of(parts, [](const Part& part) { return part.waiting > 0; });
}

int Toll::count(Harm harm) const {
    int total = 0;
    for (const Part& part : parts) total += part.harmed.at(index_of(harm));
    return total;
}

void Toll::lose(std::size_t file, Harm harm) {
    --parts[file].fighting;
    ++parts[file].harmed.at(index_of(harm));
    if (harm != Harm::grazed) ++(harm == Harm::killed ? killed : hurt);
}

Symbol Fray::winner() const {
    if (!called.empty()) return called;
    if (attacker.left() > 0 && defender.left() > 0) return nobody_won;
    return attacker.left() > 0 ? attacker_side : defender_side;
}

void Fray::report(Sink& sink) const {
    sink.put("winner", winner());
    sink.put("attacker_killed", attacker.killed);
    sink.put("attacker_wounded", attacker.hurt);
    sink.put("defender_killed", defender.killed);
    sink.put("defender_wounded", defender.hurt);
}

Fray fight(const Charts& charts, const Crowd& attacker, const Crowd& defender, std::optional<int> most_rounds,
           bool aloud, Chance& chance) {
    Fray fray{Toll(attacker), Toll(defender)};
    const SumSide ties(charts.melee.ties());
    const auto fate = [&](int face) { return charts.melee.fates[charts.melee.loser.row_for(face)]; };
    const auto throw_of = [&](const Crowd& crowd, std::size_t file) {
        return Throw{.purpose = crowd.side.view(),
                     .die = charts.melee.die(),
                     .by = crowd.units[crowd.files[file].unit].thrower(),
                     .sum = &crowd.files[file].sum,
                     .aim = aim_high,
                     .hint = "the higher total wins the pair",
                     .listing = Listing::pooled};
    };
    const auto fight_a_pair = [&](Chance& dice) {
        const std::size_t his = next_man(attacker, fray.attacker);
        const std::size_t other = next_man(defender, fray.defender);
        const int his_bonus = attacker.files[his].sum.total();
        const int edge = his_bonus - defender.files[other].sum.total();
        const auto wins = [&](int a, int d) { return a + edge == d ? ties == attacker_side : a + edge > d; };
        const auto [first, second] = dice.duel(
            throw_of(attacker, his), throw_of(defender, other), [&](int a, int d) -> std::optional<int> {
                if (a + edge == d && ties != attacker_side && ties != defender_side) return std::nullopt;
                return wins(a, d) ? static_cast<int>(fate(d)) : -1 - static_cast<int>(fate(a));
            });
        const bool won = wins(first, second);
        const Harm harm = fate(won ? second : first);
        (won ? fray.defender : fray.attacker).lose(won ? other : his, harm);
        if (aloud) fray.pairs.back().push_back(pair_text(first + his_bonus, second + his_bonus - edge, harm));
    };
    // Starts the next round. Returns false if the fight is over.
    const auto begin_round = [&] {
        const bool goes_on = fray.winner() == nobody_won && fray.rounds != most_rounds;
        for (Toll* toll : {&fray.attacker, &fray.defender}) {
            for (Toll::Part& part : toll->parts) part.waiting = goes_on ? part.fighting : 0;
        }
        if (goes_on) ++fray.rounds;
        if (goes_on && aloud) fray.pairs.emplace_back();
        return goes_on;
    };
    Course course;
    add_to_course(course, attacker, fray.attacker);
    add_to_course(course, defender, fray.defender);
    if (most_rounds) course.state.push_back(&fray.rounds);
    if (!begin_round()) return fray;
    chance.iterate(course, [&](Chance& dice) {
        fight_a_pair(dice);
        return (fray.attacker.has_waiting() && fray.defender.has_waiting()) || begin_round();
    });
    return fray;
}

}  // namespace referee::tsatf
