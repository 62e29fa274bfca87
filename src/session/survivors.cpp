#include "session/survivors.h"

#include "commands/play.h"
#include "rulekit/acting.h"
#include "scenario/muster.h"
#include "session/scenarios.h"
#include "store/battle_file.h"

namespace referee {
namespace {

void take_rest(Context& c) {
    std::vector<Party> survivors;
    for (const Unit& unit : c.battle().units()) {
        if (survives(c.game(), unit)) survivors.emplace_back(unit);
    }
    c.aloud.heading("Between the battles");
    c.game().rulebook().to_rest->follow(c, {survivors}, {});
}

Tabletop read_earlier(Job& job, const std::string& path) {
    const Disk& disk = job.environment().disk;
    Problems problems;
    auto file = read_battle_file(read_bytes(disk, path), Symbol(path), job.catalogue().rulesets(), problems);
    if (!file) {
        bad_input("--after needs a saved battle, and {0} does not open as one: {1}", path,
                  problems.in_order().front().message);
    }
    return std::move(file->tabletop);
}

}  // namespace

Ruling rest_survivors(Tabletop& tabletop) {
    static const Command rest{.name = "rest", .effect = Effect::edit, .run = take_rest};
    if (tabletop.game()->rulebook().to_rest == nullptr) return {};
    Generator stream = stream_of(tabletop.battle());
    SeededSupply supply(stream);
    return std::move(carry_out(tabletop, {&rest}, supply, &stream)->ruling);
}

NextBattle load_next_battle(Job& job, const std::string& name, const Strings& rosters,
                            const std::string& path) {
    Tabletop earlier = read_earlier(job, path);
    Tabletop next = load_scenario(job, name, rosters, &earlier);
    // The new battle's rest clauses take the place of the old one's, which may be an earlier draft of them.
    if (next.game()->rulebook().to_rest != nullptr) {
        Overrides values = earlier.game()->overlaid({replacing(key_below(own_rulings_key, "rest"), {})});
        lay_over(values, overrides_of(next.battle()));
        earlier = earlier.with_house_values(values);
    }
    const bool is_housed = !earlier.battle().all(house_kind).empty();
    Ruling rest = rest_survivors(earlier);
    if (!rest.changes.empty()) next = load_scenario(job, name, rosters, &earlier);
    if (is_housed && next.battle().all(house_kind).empty())
        job.warnings.emplace_back(
            "the earlier battle had house rules, and this one has none; to keep them, add --house FILE");
    return {std::move(next), std::move(rest)};
}

}  // namespace referee
