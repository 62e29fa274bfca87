#include "rules/tsatf/men.h"
#include "scenario/specials.h"

namespace referee::tsatf {
namespace {

const Param<Takes::count> round_limit{
    {.name = "--rounds", .about = "stop after this many rounds", .bounds = {1, limits::dice}}};

const Circumstance mounted_vs_foot{"mounted-vs-foot"};
const Symbol nobody_won{"none"};

// The kinds of man, in the order that they pair off.
struct File {
    Rank rank;
    bool wounded;
};
constexpr std::array<File, 6> line_order{{{Rank::leader, false},
                                          {Rank::leader, true},
                                          {Rank::key, false},
                                          {Rank::key, true},
                                          {Rank::other, false},
                                          {Rank::other, true}}};
using Lineup = std::array<int, line_order.size()>;

// One side as it enters the fight.
struct Crowd {
    Thrower by;
    Sum shared;
    Lineup lineup{};
    std::array<Sum, line_order.size()> sums{};  // for each kind of man

    Crowd(const Charts& charts, const Party& attacker, const Party& defender, SumSide side) : shared{side} {
        static const Symbol leader{"leader"};
        static const Symbol wounded{"wounded"};
        const Party& party = side == attacker_side ? attacker : defender;
        by = party.thrower();
        charts.melee.modifiers.add_to(shared, attacker, Role::attacker);
        charts.melee.modifiers.add_to(shared, defender, Role::defender);
        shared.add(own_modifier(party.own));
        const Men men(party.seen);
        for (std::size_t kind = 0; kind < line_order.size(); ++kind) {
            const File file = line_order.at(kind);
            lineup.at(kind) = (file.wounded ? men.wounded : men.fit).at(index_of(file.rank));
            if (lineup.at(kind) == 0) continue;
            sums.at(kind) = shared;
            if (file.rank == Rank::leader) sums.at(kind).add(term(leader, charts.melee.leader));
            if (file.wounded) sums.at(kind).add(term(wounded, charts.melee.wounded));
        }
    }
};

// One side's part in the result.
struct Toll {
    Lineup fighting{};
    std::array<Lineup, harm_names.size()> harmed{};

    [[nodiscard]] int left() const { return sum(fighting); }
    [[nodiscard]] int count(Harm harm) const { return sum(harmed.at(index_of(harm))); }
    static int sum(const Lineup& lineup) {
        int total = 0;
        for (const int men : lineup) total += men;
        return total;
    }
};

struct Fray {
    Toll attacker;
    Toll defender;
    int rounds = 0;
    std::vector<Strings> pairs{};  // each round's deciding totals, if they are to be read out

    [[nodiscard]] Symbol winner() const {
        if (attacker.left() > 0 && defender.left() > 0) return nobody_won;
        return attacker.left() > 0 ? attacker_side : defender_side;
    }
    void report(Sink& sink) const {
        sink.put("winner", winner());
        sink.put("attacker_killed", attacker.count(Harm::killed));
        sink.put("attacker_wounded", attacker.count(Harm::wounded) + attacker.count(Harm::incapacitated));
        sink.put("defender_killed", defender.count(Harm::killed));
        sink.put("defender_wounded", defender.count(Harm::wounded) + defender.count(Harm::incapacitated));
    }
};

// Takes the next man from those waiting this round.
std::size_t next_man(Lineup& waiting) {
    const auto kind = static_cast<std::size_t>(
        std::ranges::find_if(waiting, [](int men) { return men > 0; }) - waiting.begin());
    --waiting.at(kind);
    return kind;
}

std::string pair_text(int attack, int defence, Harm harm) {
    if (harm == Harm::grazed) return fmt::format("{} v {}", attack, defence);
    return fmt::format("{} v {} ({})", attack, defence, harm_names.at(index_of(harm)));
}

Fray fight(const Charts& charts, const Crowd& attacker, const Crowd& defender, int most_rounds, bool aloud,
           Chance& chance) {
    Fray fray{{attacker.lineup}, {defender.lineup}};
    const auto fate = [&](int face) { return charts.melee.fates[charts.melee.loser.row_for(face)]; };
    const auto throw_of = [&](const Crowd& crowd, std::size_t kind) {
        return Throw{.purpose = crowd.shared.side.view(),
                     .die = charts.melee.die(),
                     .by = crowd.by,
                     .sum = &crowd.sums.at(kind),
                     .aim = aim_high,
                     .hint = "the higher total wins the pair",
                     .listing = Listing::pooled};
    };
    for (; fray.rounds < most_rounds && fray.winner() == nobody_won; ++fray.rounds) {
        Lineup attackers = fray.attacker.fighting;
        Lineup defenders = fray.defender.fighting;
        if (aloud) fray.pairs.emplace_back();
        for (int pairs = std::min(fray.attacker.left(), fray.defender.left()); pairs > 0; --pairs) {
            const std::size_t his = next_man(attackers);
            const std::size_t other = next_man(defenders);
            const int edge = attacker.sums.at(his).total() - defender.sums.at(other).total();
            const auto [first, second] = chance.duel(
                throw_of(attacker, his), throw_of(defender, other), [&](int a, int d) -> std::optional<int> {
                    if (a + edge == d) return std::nullopt;
                    return a + edge > d ? static_cast<int>(fate(d)) : -1 - static_cast<int>(fate(a));
                });
            const bool won = first + edge > second;
            Toll& loser = won ? fray.defender : fray.attacker;
            --loser.fighting.at(won ? other : his);
            const Harm harm = fate(won ? second : first);
            ++loser.harmed.at(index_of(harm)).at(won ? other : his);
            if (aloud)
                fray.pairs.back().push_back(pair_text(first + attacker.sums.at(his).total(),
                                                      second + defender.sums.at(other).total(), harm));
        }
    }
    return fray;
}

void apply_toll(Context& c, const Party& party, const Toll& toll) {
    Men men(*party.roster);
    // The wounded first, so that a man wounded in this fight is not taken for one who began it so.
    for (const bool wounded : {true, false}) {
        for (std::size_t kind = 0; kind < line_order.size(); ++kind) {
            const File file = line_order.at(kind);
            for (std::size_t harm = 0; harm < harm_names.size() && file.wounded == wounded; ++harm) {
                for (int man = 0; man < toll.harmed.at(harm).at(kind); ++man) {
                    // The roster may lack a man whom the referee described for this ruling only.
                    const bool there = (wounded ? men.wounded : men.fit).at(index_of(file.rank)) > 0;
                    there ? men.suffer(file.rank, wounded, static_cast<Harm>(harm))
                          : men.suffer(file.rank, static_cast<Harm>(harm));
                }
            }
        }
    }
    settle_losses(c, *party.roster, men);
    break_ambush(c, party);
}

void give_way(Context& c, const Party& loser) {
    if ((*loser.roster)[troops.figures] == 0) return;
    shake(c, loser);
    c.aloud.say("{} falls back, {}.", loser.id(), (*loser.roster)[troops.state]);
    leave_position(c, loser);
}

void show_crowd(Context& c, const Crowd& crowd) {
    if (!c.aloud) return;
    Phrases extras;
    for (std::size_t kind = 0; kind < line_order.size(); ++kind) {
        for (const Term& extra :
             std::span(crowd.sums.at(kind).terms)
                 .subspan(std::min(crowd.shared.terms.size(), crowd.sums.at(kind).terms.size()))) {
            const Phrase text =
                phrase("{} if {}", sourced(fmt::format("{:+}", extra.value), extra.source), extra.name);
            if (find_by(extras, text.text(), &Phrase::text) == nullptr) extras.push_back(text);
        }
    }
    c.aloud.show(crowd.shared.side.view(), crowd.shared, crowd.by.unit,
                 phrase("{}{}", counted(Toll::sum(crowd.lineup), "man", "men"),
                        extras.empty() ? "" : phrase("; {}", join(extras, ", "))));
}

void fight_out(Context& c, Party attacker, Party defender) {
    const Charts& charts = charts_of(c);
    check_enemies(c, attacker, defender);
    if ((attacker[troops.mount] == foot) != (defender[troops.mount] == foot)) {
        (attacker[troops.mount] == foot ? defender : attacker).suppose(mounted_vs_foot);
    }
    for (const auto& [party, foe] : {std::pair(&attacker, &defender), std::pair(&defender, &attacker)}) {
        const Unit& unit = *party->roster;
        if (unit[troops.charging] && unit[troops.foe] == foe->id())
            c.aloud.warn(
                "{} had declared a charge, and this passes over its test to close and {}'s to stand; to take "
                "them, undo and type: charge {} {}",
                party->id(), foe->id(), party->id(), foe->id());
    }
    const Crowd attacking(charts, attacker, defender, attacker_side);
    const Crowd defending(charts, attacker, defender, defender_side);
    c.aloud.heading("{} fights {} hand to hand", c.aloud.introduce(attacker), c.aloud.introduce(defender));
    show_crowd(c, attacking);
    show_crowd(c, defending);
    const int most_rounds = c.given.has(round_limit) ? c.given[round_limit] : limits::dice;
    const auto fray = c.resolve(attacker.id(), [&](Chance& chance) {
        return fight(charts, attacking, defending, most_rounds, c.aloud && !c.forecasting(), chance);
    });
    if (!fray) return;

    for (std::size_t round = 0; round < fray->pairs.size(); ++round)
        c.aloud.show(fmt::format("round {}", round + 1), join(fray->pairs[round], "  "), {});

    if (fray->winner() == nobody_won) {
        c.aloud.say("After {}, {} and {} men are still in the fight.", counted(fray->rounds, "round"),
                    fray->attacker.left(), fray->defender.left());
    } else {
        c.aloud.say("{} wins in {}.", (fray->winner() == attacker_side ? attacker : defender).id(),
                    counted(fray->rounds, "round"));
    }
    apply_toll(c, attacker, fray->attacker);
    apply_toll(c, defender, fray->defender);
    if (fray->winner() != nobody_won) give_way(c, fray->winner() == attacker_side ? defender : attacker);
    for (const auto& [party, foe] : {std::pair(&attacker, &defender), std::pair(&defender, &attacker)}) {
        if ((*party->roster)[troops.foe] != foe->id()) continue;
        c.battle().set(*party->roster, troops.foe, {});
        c.battle().set(*party->roster, troops.charging, false);
    }
    note_attack(c, attacker, defender, Noise::none);
}

void melee(Context& c) {
    if (c.given.is_list(operand::attacker))
        bad_input("a melee is one unit against one; fight each attacker in turn");
    const auto attacker = c.units.first(operand::attacker, [](const Party& party) {
        if (const Bar bar = wiped_out(party)) return bar;
        return party[troops.state] == routed ? Bar{"is routed, and cannot attack"} : Bar{};
    });
    const auto defender = c.units.first(operand::defender, wiped_out);
    if (attacker && defender) fight_out(c, *attacker, *defender);
}

}  // namespace

std::vector<Command> melee_commands() {
    return {{.name = "melee",
             .summary = "fight man against man until one side gives way",
             .example = "melee red1 blue1",
             .topic = Topic::close_combat,
             .parameters = {operand::attacker, operand::defender, round_limit},
             .chart = "melee",
             .phases = {melee_phase},
             .odds = "defender_killed winner attacker_killed",
             .run = melee}};
}

}  // namespace referee::tsatf
