#include "analysis/commanded.h"

#include <cmath>

#include "analysis/statistics.h"
#include "commands/play.h"
#include "scenario/victory.h"
#include "text/numbers.h"

namespace referee {
namespace {

struct Campaign {
    const Setup& setup;
    const Runs& runs;
};

// The first game has the middle pairing, so that a single game is a usual one.
std::size_t pairing_of(const Setup& setup, std::int64_t run) {
    const std::size_t pairings = Commander::pairings(setup.doctrine);
    return (static_cast<std::size_t>(run) + (pairings / 2)) % pairings;
}

// The games that ended one way.
struct Alike {
    std::int64_t games = 0;
    std::int64_t first = 0;
};
// By winner, turns played and pairing of tempers.
using Tallies = std::map<std::tuple<std::string_view, int, std::size_t>, Alike>;

// One thread's battle and tallies. After each game the battle is rewound, not copied.
class CommandedPlayer final : public Simulation {
public:
    explicit CommandedPlayer(const Campaign& campaign)
        : setup_(campaign.setup),
          runs_(campaign.runs),
          tabletop_(setup_.start),
          commander_(setup_),
          endings_(setup_.start) {}

    void play_run(std::int64_t run, Trail* trail = nullptr) {
        attackers.clear();
        events.clear();
        Generator dice(runs_.seed_of(run));
        SeededSupply supply(dice);
        const auto referee = [&](const Action& action, Tree* result) {
            Dealer dealer(supply);
            std::optional<TreeSink> keys;
            const std::size_t attacks = attackers.size();
            const bool is_refused =
                execute(tabletop_, action,
                        PlaySilently{dealer, result != nullptr ? keys.emplace(*result) : nowhere(), this})
                    .has_value();
            if (is_refused) attackers.resize(attacks);
            return !is_refused;
        };
        referee({.command = &opening_command()}, nullptr);
        commander_.play(tabletop_, ~runs_.seed_of(run), pairing_of(setup_, run), referee, trail);
        endings_.count(tabletop_, *this, true);
        const SideId winner = victory_in(*tabletop_.game(), tabletop_.battle()).winner;
        ++results
              .try_emplace({winner.view(), tabletop_.battle().turn() - setup_.start.battle().turn(),
                            pairing_of(setup_, run)},
                           Alike{0, run})
              .first->second.games;
        tabletop_.rewind(0);
    }

    // The commander tries another order, and nobody hears why.
    [[nodiscard]] bool has_words_for(std::string_view /*ground*/) const override { return true; }
    [[nodiscard]] const Endings* endings() const { return &endings_; }

    Tallies results;

private:
    const Setup& setup_;
    const Runs& runs_;
    Tabletop tabletop_;
    Commander commander_;
    Endings endings_;
};

// Adds each side's least and greatest share among the pairings, and whether those differ by more than chance
// would make them.
void add_spread(Tree& result, const Tallies& results, const Setup& setup) {
    Tree spread;
    bool tempers_matter = false;
    for (const SideId side : setup.start.battle().sides()) {
        std::map<std::size_t, std::pair<double, double>> won_and_played;
        for (const auto& [key, alike] : results) {
            auto& [won, played] = won_and_played[std::get<2>(key)];
            won += std::get<0>(key) == side.view() ? static_cast<double>(alike.games) : 0;
            played += static_cast<double>(alike.games);
        }
        const double usual = result["winner"]["p"][side.view()].number();
        double low = 1;
        double high = 0;
        double chi_squared = 0;
        for (const auto& [pairing, games] : won_and_played) {
            const double share = games.first / games.second;
            low = std::min(low, share);
            high = std::max(high, share);
            if (usual > 0 && usual < 1)
                chi_squared += games.second * (share - usual) * (share - usual) / (usual * (1 - usual));
        }
        tempers_matter = tempers_matter || (won_and_played.size() > 1 &&
                                            chi_squared > chi_squared_95(std::ssize(won_and_played) - 1));
        Tree& range = spread.add(side.view(), Tree{});
        range.add("low", tidy(low));
        range.add("high", tidy(high));
    }
    result.add("spread", std::move(spread));
    // With few games to a pairing, the best and the worst are mostly luck.
    constexpr std::int64_t enough_games = 30;
    const auto pairings = static_cast<std::int64_t>(Commander::pairings(setup.doctrine));
    if (result["runs"].integer() >= enough_games * pairings) result.add("tempers_matter", tempers_matter);
}

}  // namespace

Commanded simulate(const Setup& setup, const Runs& runs) {
    std::atomic<bool> stop = false;
    const auto players = play_runs<CommandedPlayer>(runs, Campaign{setup, runs}, stop, 1);
    Commanded all{Endings::gather(each<const Endings*>(players, &CommandedPlayer::endings), setup.start)};
    Tallies results;
    Spread turns;
    for (const auto& player : players) {
        for (const auto& [key, alike] : player->results) {
            Alike& known = results.try_emplace(key, Alike{0, alike.first}).first->second;
            known = {known.games + alike.games, std::min(known.first, alike.first)};
            turns.add("turns", std::get<1>(key), static_cast<double>(alike.games));
        }
    }
    all.result.add("turns", turns.tree({.intervals = true})["turns"]);
    add_spread(all.result, results, setup);
    // He gives no order that draws an objection.
    all.result.add("skipped_lines", Tree::array());
    all.result.add("skipped", 0);
    all.result.add("never_played", Tree::array());
    const auto oddness = [&](const Tallies::value_type& ending) {
        return std::tuple(-all.result["winner"]["p"][std::get<0>(ending.first)].number(),
                          std::abs(std::get<1>(ending.first) - all.result["turns"]["mean"].number()),
                          ending.second.first);
    };
    all.typical = std::ranges::min_element(results, {}, oddness)->second.first;
    return all;
}

RecordedGame record_game(const Setup& setup, const Runs& runs, std::int64_t run) {
    Tabletop tabletop(setup.start);
    Battle& battle = tabletop.battle();
    forget_the_map(battle);
    battle.set(battle.header(), header_kind.seed, Symbol(std::to_string(runs.seed_of(run))));
    Generator dice(runs.seed_of(run));
    SeededSupply supply(dice);
    Entry opening = std::move(*carry_out(tabletop, {&opening_command()}, supply, &dice));
    RecordedGame game{tabletop, std::move(opening), {}};
    const Catalogue catalogue = Catalogue::for_rulings(tabletop.game());
    const auto referee = [&](const Action& action, Tree* result) {
        if (!objections_to(tabletop, action).empty()) return false;
        Attempt<Entry> entry =
            carry_out(tabletop, catalogue.parse(catalogue.read(action.words())), supply, &dice);
        if (entry && result != nullptr) *result = entry->ruling.result;
        if (entry) game.entries.push_back(std::move(*entry));
        return static_cast<bool>(entry);
    };
    Commander(setup).play(tabletop, ~runs.seed_of(run), pairing_of(setup, run), referee);
    return game;
}

Trail trail_of(const Setup& setup, const Runs& runs) {
    Trail trail;
    CommandedPlayer player({setup, runs});
    const auto games = std::min(runs.count, static_cast<std::int64_t>(Commander::pairings(setup.doctrine)));
    for (std::int64_t run = 0; run < games; ++run) player.play_run(run, &trail);
    return trail;
}

}  // namespace referee
