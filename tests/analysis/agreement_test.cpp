#include <cmath>
#include <map>
#include <set>

#include "analysis/odds.h"
#include "commands/play.h"
#include "rules/registry.h"
#include "scenario/house_file.h"
#include "support/catch.h"
#include "support/sandbox.h"
#include "text/words.h"

// Odds are a forecast of play, so they are held against the same command played with seeded dice.
namespace referee::test {
namespace {

constexpr int plays = 300;

using Counts = std::map<std::string, int>;

void tally_keys(const Tree& result, const std::string& path, std::map<std::string, Counts>& tally) {
    for (const Tree& key : result.items) {
        if (key.is_map()) tally_keys(key, path + key.key + ".", tally);
        if (!key.is_map() && !key.is_array()) ++tally[path + key.key][key.text()];
    }
}

void find_spreads(const Tree& odds, const std::string& path, std::map<std::string, Tree>& spreads) {
    for (const Tree& key : odds.items) {
        if (key.find("p") != nullptr) spreads[path + key.key] = key["p"];
        if (key.find("p") == nullptr) find_spreads(key, path + key.key + ".", spreads);
    }
}

void check_key(const Tree& chances, Counts seen, double samples) {
    // A unit that never got to act has nothing to report, which the odds count as 0, false or none.
    int unreported = plays;
    for (const auto& [value, count] : seen) unreported -= count;
    for (const char* nothing : {"0", "false", "none"}) {
        if (chances.find(nothing) != nullptr) seen[nothing] += std::exchange(unreported, 0);
    }
    CHECK(unreported == 0);

    double sum = 0;
    for (const Tree& outcome : chances.items) {
        const double p = outcome.number();
        const double variance = plays * p * std::abs(1 - p) * (samples > 0 ? 1 + (plays / samples) : 1);
        INFO("value " << outcome.key << " has the chance " << p << ", and came " << seen[outcome.key]);
        // Four and a half standard deviations, and two plays more for outcomes too rare for that to hold.
        CHECK(std::abs(seen[outcome.key] - (plays * p)) <= (4.5 * std::sqrt(variance)) + 2);
        CHECK((samples > 0 || p > 0 || seen[outcome.key] == 0));
        seen.erase(outcome.key);
        sum += p;
    }
    CHECK(sum == Approx(1).epsilon(1e-9));
    for (const auto& [value, count] : seen) {
        INFO("value " << value << " has no chance");
        CHECK(count <= (samples > 0 ? 2 : 0));
    }
}

// A ruleset, or one of examples/rulebooks.
std::shared_ptr<const Game> game_of(const std::string& rules) {
    if (!is_house_path(rules)) return Game::load(ruleset_named(all_rulesets(), rules, Match::exact));
    const HouseFile file =
        read_house_file(Disk(), source_path("examples/rulebooks/" + rules), all_rulesets());
    return Game::load(*file.ruleset, file.overrides);
}

// A house file can use only the keys that a built-in row declares, and the words that it lists for them.
void check_declared(const Command& command, const std::string& path, const Counts& seen) {
    const ResultKey* key = find_by(command.gives, split(path, '.').back(), &ResultKey::name);
    INFO(command.name << " does not declare " << path << " as it is");
    REQUIRE(key != nullptr);
    for (const auto& [value, count] : seen) {
        CHECK((key->type.is == Type::Is::test) == (value == "true" || value == "false"));
        CHECK((key->type.is == Type::Is::number) == read_decimal(value).has_value());
        CHECK((key->type.words.empty() || contains(key->type.words, Symbol(value))));
    }
}

class Trial {
public:
    Trial(const std::string& rules, const Strings& setup) : game_(game_of(rules)), tabletop_(game_) {
        for (const std::string& line : setup) {
            INFO(line);
            REQUIRE(carry_out(tabletop_, parse(line), supply_, nullptr));
        }
    }

    void check(const Strings& lines, bool quick) {
        for (const std::string& line : lines) {
            INFO(line);
            ParsedCommand parsed = parse(line);
            parsed.quick = quick;
            check_odds(parsed, quick ? Tabletop(game_) : tabletop_);
            tried_.insert(parsed.command->name);
        }
    }

    // The game's rulings that no line has tried.
    [[nodiscard]] Strings untried() const {
        Strings names;
        const bool has_own = find_by(game_->commands(), true, &Command::users_own) != nullptr;
        for (const Command& command : game_->commands()) {
            if (command.effect == Effect::ruling && command.users_own == has_own &&
                !tried_.contains(command.name))
                names.emplace_back(command.name);
        }
        return names;
    }

private:
    [[nodiscard]] ParsedCommand parse(const std::string& line) const {
        return catalogue().under(game_).parse(catalogue().read(split_words(line)));
    }

    void check_odds(const ParsedCommand& parsed, Tabletop tabletop) {
        std::map<std::string, Counts> tally;
        for (int play = 0; play < plays; ++play) {
            Tabletop fresh = tabletop;
            const auto entry = carry_out(fresh, parsed, supply_, nullptr);
            REQUIRE(entry);
            tally_keys(entry->ruling.result, "", tally);
        }
        const auto odds = odds_of(tabletop, parsed, 2);
        REQUIRE(odds);
        std::map<std::string, Tree> spreads;
        find_spreads(odds->result, "", spreads);
        CHECK(!spreads.empty());
        for (const auto& [key, chances] : spreads) {
            INFO(key);
            check_key(chances, tally[key], odds->result["samples"].number());
        }
        for (const auto& [key, counts] : tally) {
            if (!parsed.command->users_own) check_declared(*parsed.command, key, counts);
            INFO(key << " has no odds");
            CHECK((spreads.contains(key) || key == "card" || key == "mission"));  // these only name a thing
        }
    }

    std::shared_ptr<const Game> game_;
    Tabletop tabletop_;
    Generator generator_{1};
    SeededSupply supply_{generator_};
    std::set<std::string_view> tried_;
};

}  // namespace

TEST_CASE("Modern Africa: the odds of every key of every ruling agree with play", "[statistics]") {
    Trial trial("africa", {"add lt side=red lieutenant", "add sgt side=red sergeant",
                           "add a side=red count=2 leader=lt", "add van side=blue van hits=4",
                           "add rider side=blue aboard=van hits=7", "add b side=blue count=2 hits=6",
                           "fire b1 a1,+20 6", "fire b1 a2,+20 6"});
    trial.check(
        {"fire militia soft 6", "grenade regular damaged", "grenade hit team", "melee charge+militia hard",
         "morale losses=4", "command sergeant,radio", "move afv,enter-rough", "difficulty air",
         "mines truck anti-tank", "artillery request", "artillery land", "artillery hit heavy --mortar",
         "airstrike request", "airstrike arrive", "airstrike hit regular"},
        true);
    trial.check(
        {"fire a1 b1 6", "fire a1..2 b1 6", "fire a1..2 b1..2 6", "fire a1..2 van+rider 6",
         "fire --reactive a1..2", "grenade a1..2 b1", "grenade hit van rider", "artillery hit van rider b1",
         "airstrike hit van rider", "mines van+rider anti-personnel", "melee a1+a2 b1", "morale a1 b1,-2",
         "command lt sgt", "move a1 van,enter-rough", "hit b1..2 3"},
        false);
    // These involve no chance.
    CHECK(trial.untried() == Strings{"order", "reorganize"});
}

TEST_CASE("The Sword and the Flame: the odds of every key of every ruling agree with play", "[statistics]") {
    Trial trial("tsatf", {"add a side=red count=2 figures=2", "add b side=blue count=2 figures=1 raw",
                          "add c side=blue count=2 figures=2 shaken"});
    trial.check({"fire 5,wounded=2 soft 10", "fire 2,maxim,captured hard 10 --throw 4",
                 "fire 3,pistol hard 2", "hit-pack draw 3", "hit 10 2", "charge mass raw 12",
                 "melee 2 2,wounded=1", "melee 9,wounded=3 7,soft", "melee 6 8 --rounds 2", "move mass,rough",
                 "morale raw", "rally routed", "card"},
                true);
    trial.check({"fire a1 b1 6", "fire a1..2 b1 6", "fire a1..2 b1..2 6", "hit b1..2 1", "hit-pack draw 2 a1",
                 "charge a1..2 b1", "melee a1 b1", "melee a1..2 c1", "fire a1..2 b1..2 6 --each",
                 "move a1..2", "morale b1..2", "rally c1..2", "card"},
                false);
    CHECK(trial.untried() == Strings{"hit-pack shuffle"});
}

TEST_CASE("Across A Deadly Field: the odds of every key of every ruling agree with play", "[statistics]") {
    Trial trial("adf",
                {"add a side=red count=2 figures=12", "add b side=blue count=2 figures=2",
                 "add c side=blue count=2 disordered", "add d side=red count=2 green", "charge d1+d2 c1"});
    trial.check({"fire 12 soft 1", "charge-impact 9+8+8 6+6+6+6", "morale green,shaken", "rally routed",
                 "move 8,road"},
                true);
    trial.check({"fire a1 b1 1", "fire a1..2 b1 1", "fire a1..2 b1..2 1", "morale d1,+4 d2,+4",
                 "morale b1..2", "charge-impact", "rally c1..2", "reform c1..2", "move a1..2", "hit a1..2 1"},
                false);
    CHECK(trial.untried() == Strings{"charge"});
}

TEST_CASE("The example rulebooks: the odds of every key of every ruling agree with play", "[statistics]") {
    Trial standard("tsatf-standard.toml",
                   {"add a side=red count=2 figures=3 pinned", "add b side=blue count=2 figures=2"});
    standard.check({"recover-nerve a1", "recover-nerve a1..2", "throw-to-move b1,+1", "major-morale red",
                    "fire a1 b1 6", "charge b1..2 a1"},
                   false);
    CHECK(standard.untried().empty());

    Trial points("adf-fire-points.toml",
                 {"add a side=red count=2 figures=9", "add b side=blue count=2 figures=2 officer"});
    points.check({"fire 9+8 soft 2", "officer-risk 8"}, true);
    points.check({"fire red b1 1", "fire a1 blue,flank 3", "officer-risk blue", "move a1,rough"}, false);
    CHECK(points.untried().empty());

    Trial tollbridge("tollbridge.toml", {"add a side=red count=2 figures=2 bow skill=2",
                                         "add b side=blue count=2 figures=1 armour=5"});
    tollbridge.check({"shoot 6,sling 12,cover 8", "brawl 6 5,cover", "move cowed"}, true);
    tollbridge.check({"shoot a1 b1 4", "shoot red b1 4", "shoot red blue 4", "brawl red b1", "nerve b1,-2",
                      "move red,marsh"},
                     false);
    CHECK(tollbridge.untried().empty());
}

}  // namespace referee::test
