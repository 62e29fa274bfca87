#include <fmt/format.h>

#include <map>

#include "rules/playgrounds.h"
#include "support/property.h"
#include "support/sandbox.h"
#include "text/json.h"

// What must hold after any commands at all, under every ruleset.
namespace referee::test {
namespace {

void check_totals(const Playground& ground, const Tree& ruling) {
    for (const auto& [key, purpose, side] : ground.totals) {
        const auto on_another_side = [&](const Tree& modifier) { return modifier["side"].text() != side; };
        if (ruling["result"].find(key) == nullptr ||
            (!ground.house.empty() && std::ranges::any_of(ruling["modifiers"].items, on_another_side)))
            continue;
        int total = 0;
        for (const Tree& thrown : ruling["dice"].items) {
            for (const Tree& face : thrown["faces"].items)
                total += thrown["for"].text() == purpose ? face.integer() : 0;
        }
        if (total == 0) continue;  // another ruling's key of the same name
        for (const Tree& modifier : ruling["modifiers"].items)
            total += modifier["side"].text() == side ? modifier["value"].integer() : 0;
        RC_ASSERT(total == ruling["result"][key].integer());
    }
}

// What is wrong with a unit's counts, if anything.
std::string miscount(const std::string& rules, const Tree& unit) {
    const auto count = [&](const char* field) { return unit[field].integer(); };
    for (const Tree& field : unit.items) {
        if (field.number() < 0) return field.key + " is negative";
    }
    if (rules == "plain")
        return count("figures") <= count("strength") && count("skill") >= 2 ? "" : "it is past its limits";
    const std::string state = unit["state"].text();
    if (state != "gone" && (count("figures") == 0) != (state == "killed" || state == "destroyed"))
        return "its state does not match its figures";
    if (rules == "africa") {
        const std::map<std::string, int> full{
            {"infantry", 3}, {"lieutenant", 1}, {"sergeant", 1}, {"technical", 2}, {"truck", 2}};
        return count("figures") + (count("hits") / 3) == full.at(unit["type"].text())
                   ? ""
                   : "figures do not match hits";
    }
    if (rules == "adf")
        return count("figures") <= count("strength") && count("stands_lost") <= count("stands")
                   ? ""
                   : "it has grown";
    if (count("figures") + count("killed") + count("incapacitated") != count("strength"))
        return "men are unaccounted for";
    const bool fits = count("wounded") <= count("figures") &&
                      count("leaders") + count("key") <= count("figures") &&
                      count("wounded_leaders") <= count("leaders") && count("wounded_key") <= count("key");
    return fits ? "" : "its parts exceed it";
}

int all_figures(const Tree& status) {
    int figures = 0;
    for (const Tree& side : status["sides"].items) figures += side["figures"].integer();
    return figures;
}

void check_owed_can_be_run(Sandbox& box, const Tree& ruling, std::size_t which) {
    if (ruling["owed"].items.empty()) return;
    const std::size_t items = box.result("todo")["items"].items.size();
    RC_ASSERT(items > 0U);
    box.play({fmt::format("do {}", (which % items) + 1), "undo"});
}

// Returns how many commands were carried out.
int play_at_random(const Playground& ground, int seed, const Strings& lines) {
    Sandbox box;
    set_up(box, ground, seed);
    Tree before = box.result("status");
    int played = 0;
    for (const std::string& line : lines) {
        if (line == "undo" && played < 2) continue;
        const auto files = box.files();
        const Output output = box.run("--json " + line);
        RC_LOG() << line << "\n" << output.err;
        if (output.code != 0) {
            RC_ASSERT(output.code == 2 || output.code == 3);
            RC_ASSERT((box.files() == files));
            continue;
        }
        played += line == "undo" ? -1 : 1;
        const Tree ruling = from_json(output.out).value_or(Tree{});
        check_totals(ground, ruling);
        const Tree after = box.result("status");  // which reopens the battle
        for (const Tree& unit : after["units"].items)
            RC_ASSERT(unit.key + miscount(ground.rules, unit) == unit.key);
        // Only the referee's corrections bring figures back, and only a new sergeant adds one.
        const auto added = std::ssize(after["units"].items) - std::ssize(before["units"].items);
        if (line != "undo" && !line.starts_with("set"))
            RC_ASSERT(all_figures(after) <= all_figures(before) + added);
        check_owed_can_be_run(box, ruling, static_cast<std::size_t>(played));
        before = after;
    }
    return played;
}

}  // namespace

TEST_CASE("Random commands keep every battle sound", "[long]") {
    for (const Playground& ground : playgrounds()) {
        CAPTURE(ground.rules, ground.house);
        int tried = 0;
        int played = 0;
        check_games(3, [&] {
            const int seed = *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1, 1000)));
            const Strings lines =
                *some_lines(70, [&](unsigned number) { return random_command(ground, number); });
            tried += static_cast<int>(lines.size());
            played += play_at_random(ground, seed, lines);
        });
        CHECK(played > tried / 4);
    }
}

TEST_CASE("A referee who records only fire, morale and the turn's end is never refused") {
    const std::map<std::string, std::string> volleys{
        {"retaliation", "fire ayr1 dububle 6;fire dub5 ayr2+ayr3+ayr4 6"},
        {"segu", "fire fort swords1+swords2 20;fire rifles1 patrol+engineers 30"},
        {"piedmont", "fire moor3 jones1+jones2 3;fire browne1 moor1+moor2 3"}};
    for (const auto& [scenario, lines] : volleys) {
        Sandbox box;
        box.play({"new " + scenario + " --seed 3"});
        for (int turn = 1; turn <= 4; ++turn) {
            for (const std::string& line : split(lines + ";morale;end-turn", ';')) {
                const Output output = box.run(line);
                INFO(scenario << " turn " << turn << ": " << line << "\n" << output.err);
                CHECK(output.code == 0);
            }
        }
    }
}

}  // namespace referee::test
