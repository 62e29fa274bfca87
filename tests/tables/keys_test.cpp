#include <set>

#include "commands/play.h"
#include "rules/registry.h"
#include "support/catch.h"
#include "support/sandbox.h"
#include "text/words.h"

namespace referee::test {
namespace {

enum class On : std::uint8_t { nothing, battle };

// Plays lines on tables that outlive them, and remembers the keys that the rules read.
class KeyWatch {
public:
    explicit KeyWatch(std::string_view rules)
        : game_(Game::load(ruleset_named(all_rulesets(), rules, Match::exact))), battle_(game_) {}

    // The rows of a chart, as the choice {a|b|c}.
    [[nodiscard]] std::string rows(std::string_view chart) const {
        Strings names;
        for (const Node& row : game_->tables().find(chart)->children) {
            if (!row.note) names.push_back(row.name);
        }
        return "{" + join(names, "|") + "}";
    }

    // Plays a line with each of its {a|b} choices, `times` over. What the rules refuse reads nothing.
    void play(const std::string& line, int times = 1, On on = On::nothing) {
        if (const std::size_t open = line.find('{'); open != std::string::npos) {
            const std::size_t close = line.find('}');
            for (const std::string& choice : split(line.substr(open + 1, close - open - 1), '|'))
                play(line.substr(0, open) + choice + line.substr(close + 1), times, on);
            return;
        }
        INFO(line);
        ParsedCommand call = catalogue().under(game_).parse(catalogue().read(split_words(line)));
        call.quick = on == On::nothing;
        for (int time = 0; time < times; ++time) {
            Tabletop fresh(game_);
            const ReadLog log;
            if (!carry_out(call.quick ? fresh : battle_, call, supply_, nullptr)) continue;
            for (const Node* node : log.read()) read_.insert(node->key);
        }
    }

    // Other words for a unit are read once, as the tables load, so they have a test of their own.
    [[nodiscard]] std::string unread() const {
        Strings keys;
        game_->tables().each_value([&](const Node& node) {
            if (!read_.contains(node.key) && !node.key.starts_with("words.")) keys.push_back(node.key);
        });
        return join(keys, " ");
    }

private:
    std::shared_ptr<const Game> game_;
    Tabletop battle_;
    Generator generator_{1};
    SeededSupply supply_{generator_};
    std::set<std::string> read_;
};

}  // namespace

TEST_CASE("Some ruling reads every value of Modern Africa's tables") {
    KeyWatch watch("africa");
    watch.play("fire " + watch.rows("weapons") + " {infantry|light} " + watch.rows("fire.range"));
    watch.play("fire " + watch.rows("weapons") + " heavy {1|4|6|8|10|14|16|24|36|40|48|60}");
    watch.play(
        "fire {militia|elite},damaged,massed,uphill,ambush {soft,move|hard,charge|defend,massed,flank} 1");
    watch.play("move " + watch.rows("stands") + "{|,rough|,damaged}");
    watch.play("fire regular " + watch.rows("stands") + ",alone 1");
    watch.play("grenade regular regular 3", 30);
    watch.play("melee damaged,charge+regular {afv|soft|hard}");
    watch.play("morale {militia|elite},leader-present,losses=1,leader-lost,made-kill,plane-crashed,checks=1");
    watch.play("command {leader|lieutenant|sergeant},radio", 10);
    watch.play("difficulty " + watch.rows("difficulty.needs") + " afv");
    watch.play("{artillery request|artillery land|artillery hit regular} {|--mortar}", 10);
    watch.play("airstrike {request|hit regular}", 20);
    watch.play("airstrike arrive {|--western}", 200);
    watch.play("mines truck anti-tank", 10);
    watch.play("{add van1 side=red van|add rider side=red aboard=van1|hit van1 6|next}", 1, On::battle);
    INFO(watch.unread());
    CHECK(watch.unread().empty());
}

TEST_CASE("Some ruling reads every value of The Sword and the Flame's tables") {
    KeyWatch watch("tsatf");
    watch.play("fire 2," + watch.rows("weapons") + " {close-order|open-order|soft|hard} 1 --no-draw");
    watch.play("fire 2," + watch.rows("weapons") + ",{horse|camel} 20 1 --no-draw");
    watch.play(
        "fire {box,wounded=1|pistol|maxim,captured,1|horse,irregular,charging} {hard|charging} {2|6|30}", 3);
    watch.play("move {open-order|close-order|mass|column|square|horse|75mm},road,rough,charging");
    watch.play("move {camel,irregular,rough|75mm,and-fire|routed}");
    watch.play("{morale|rally} " + watch.rows("morale.tests"));
    watch.play("charge " + watch.rows("morale.tests") + " " + watch.rows("morale.tests"), 5);
    watch.play("melee shaken,fanatic,horse,wounded=5 {close-order|square|soft|hard}");
    watch.play("{add men side=red|morale|next}", 1, On::battle);
    INFO(watch.unread());
    CHECK(watch.unread().empty());
}

TEST_CASE("Some ruling reads every value of Across A Deadly Field's tables") {
    KeyWatch watch("adf");
    watch.play("fire " + watch.rows("weapons") + " 8 {1|2|3|4|6|7|9|14|18}");
    watch.play("fire {1|2|3|4|5|6|7|8|9|10|11|12|16|20|24} 8 1");
    watch.play("fire {disordered|shaken} {soft,flank|hard,rear} 1");
    watch.play("morale 10,stands=3," + watch.rows("quality") + "{|,stands_lost=1|,stands_lost=2}");
    watch.play("rally {disordered,soft,flank|shaken,hard,rear|routed,uphill,officer,support=1}", 10);
    watch.play("charge-impact {8+8|12|20} 8", 40);
    watch.play("move {8|rifled-gun|type=general}{|,road|,rough}");
    watch.play("{add men side=red|add foes side=blue men=300|fire foes men 1|fire foes men 2|next}", 1,
               On::battle);
    INFO(watch.unread());
    CHECK(watch.unread().empty());
}

}  // namespace referee::test
