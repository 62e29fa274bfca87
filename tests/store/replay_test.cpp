#include "commands/replay.h"
#include "dice/replayed.h"
#include "store/saved.h"
#include "store/saved_battle.h"
#include "support/property.h"
#include "text/words.h"

namespace referee::test {
namespace {

struct Repertoire {
    std::string scenario;
    Strings ours;    // stand in for A
    Strings theirs;  // stand in for B
    Strings lines;   // N is a small number
};

std::vector<Repertoire> repertoires() {
    return {{"retaliation",
             {"ayr1", "ayr2", "hmg", "club1"},
             {"dub1", "dub2", "dub3", "truck1"},
             {"fire A B N",
              "fire B A N",
              "fire ayr1..3 dub1..3 N",
              "grenade A B",
              "melee A B",
              "hit B N",
              "hit A 9",
              "morale",
              "command",
              "order A attack",
              "set B hard",
              "artillery request ayr ford --mortar",
              "artillery land",
              "artillery hit A B",
              "airstrike request ayr",
              "mines B anti-personnel",
              "move B",
              "rules set fire.range.close N",
              "remove B",
              "add extra side=ayr",
              "do",
              "next",
              "end-turn",
              "end-turn"}},
            {"segu",
             {"fort", "patrol", "mg", "marines1"},
             {"swords1", "rifles1", "horse1", "traders"},
             {"fire A B N",
              "fire B A N",
              "melee B A",
              "charge B A N",
              "charge B A --declare",
              "hit-pack draw N B",
              "hit-pack shuffle",
              "hit A N",
              "card",
              "move B",
              "morale",
              "rally B",
              "track train +1",
              "event navigator",
              "set A soft",
              "rules set fire.jam.turns N",
              "do",
              "next",
              "end-turn",
              "end-turn"}},
            {"adf-charge",
             {"u1", "u2", "u3"},
             {"c1", "c2", "c3"},
             {"fire A B N", "fire B A N", "charge A B", "charge-impact", "charge-impact u1..3 c1..4",
              "charge-impact B A", "hit A N", "morale B", "rally B", "reform A", "set B hard",
              "rules set quality.green.bmp N", "note rain", "do", "next", "end-turn"}},
            {"segu --house tsatf-standard.toml",
             {"fort", "patrol", "mg"},
             {"swords1", "rifles1", "horse1"},
             {"fire A B N", "charge B A", "charge B A --dice 6", "move B", "throw-to-move B",
              "recover-nerve B", "major-morale tukulor", "hit-pack draw N B", "do", "skip", "end-turn"}},
            {"adf-charge --house adf-fire-points.toml",
             {"u1", "u2", "union"},
             {"c1", "c2", "c3"},
             {"fire A B N", "fire B A N", "set B officer", "officer-risk B", "move A", "morale",
              "owe rally A", "rules set rulings.fire.modifiers.flank N", "rules set fields.tired N",
              "set A tired+=1", "do", "end-turn"}},
            {"tollbridge-scenario.toml",
             {"watch", "archers"},
             {"outlaws1", "outlaws2", "slingers"},
             {"shoot A B N", "shoot forest A N", "brawl A B", "brawl B A", "nerve", "move B", "remove B",
              "do", "next", "end-turn"}}};
}

std::string random_line(const Repertoire& game, unsigned seed) {
    Generator random(seed);
    const auto one_of = [&](const Strings& list) {
        return list[static_cast<std::size_t>(random.below(static_cast<int>(list.size())))];
    };
    Strings words = split(one_of(game.lines), ' ');
    for (std::string& word : words) {
        if (word == "A" || word == "B") word = one_of(word == "A" ? game.ours : game.theirs);
        if (word == "N") word = std::to_string(1 + random.below(5));
    }
    return join(words, " ");
}

int any_number(int below) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, below));
}

// Plays random lines, and returns the state at the start and after each one that made an entry.
Strings play_at_random(Sandbox& box, const Repertoire& game, int most) {
    box.copy_in("examples/rulebooks");
    box.play({fmt::format("new {} --seed {}", game.scenario, any_number(1000))});
    Strings states{state_of(box)};
    for (const std::string& line :
         *some_lines(most, [&](unsigned number) { return random_line(game, number); })) {
        const Output output = box.run(line);
        RC_LOG() << line << "\n" << output.err;
        RC_ASSERT(output.code != 4);
        if (output.code == 0 &&
            box.read(battle_name).find(fmt::format("\nentry = {}\n", states.size() + 1)) != std::string::npos)
            states.push_back(state_of(box));
        RC_ASSERT(state_of(box) == states.back());
    }
    return states;
}

bool journal_gives_battle(Sandbox& box) {
    const std::string live = box.read(battle_name);
    std::filesystem::remove(box.path(battle_name));
    return box.run("recover").code == 0 && box.read(battle_name) == live;
}

void retrace(Sandbox& box, const Strings& states) {
    RC_ASSERT(journal_gives_battle(box));
    const Strings log = log_of(box);
    RC_ASSERT(log.size() == states.size());
    for (auto i = 1 + static_cast<std::size_t>(any_number(3)); i < log.size(); i += 3) {
        RC_LOG() << "amend " << log[i] << "\n";
        RC_ASSERT(
            box.run("--expect table.#=0 --expect notes.#=0 --expect altered.#=0 amend " + log[i]).code == 0);
        RC_ASSERT(state_of(box) == states.back());
        RC_ASSERT(log_of(box) == log);
        RC_ASSERT(box.run("undo").code == 0);
    }
    for (std::size_t i = log.size() - 1; i-- > 0;) {
        RC_ASSERT(box.run("undo").code == 0);
        RC_ASSERT(state_of(box) == states[i]);
    }
    if (log.size() > 1) RC_ASSERT(box.run(fmt::format("redo {}", log.size() - 1)).code == 0);
    RC_ASSERT(state_of(box) == states.back());
}

// Spoils a byte of any line but the first, or drops the line.
void damage_journal(Sandbox& box) {
    Strings lines = split(box.read(journal_name), '\n');
    const int line = 1 + any_number(static_cast<int>(lines.size()) - 2);
    std::string& text = lines[static_cast<std::size_t>(line)];
    if (any_number(3) == 0 && line + 2 < std::ssize(lines))
        lines.erase(lines.begin() + line);
    else
        text[static_cast<std::size_t>(any_number(static_cast<int>(text.size()) - 30))] = '\x7f';
    box.write(journal_name, join(lines, "\n"));
}

std::unique_ptr<SavedBattle> battle_to_read(Sandbox& box) {
    return SavedBattle::open(box.environment().disk, battle_name, catalogue().rulesets(),
                             SavedBattle::Access::read);
}

}  // namespace

TEST_CASE(
    "In any game, the journal gives the live state, a self-amendment changes nothing, and undo retraces it") {
    for (const Repertoire& game : repertoires()) {
        CAPTURE(game.scenario);
        std::size_t entries = 0;
        check_games(3, [&] {
            Sandbox box;
            const Strings states = play_at_random(box, game, 50);
            entries += states.size();
            retrace(box, states);
        });
        CHECK(entries > 10);
    }
}

TEST_CASE(
    "In any game, whichever lines of the journal are damaged, recover leaves the battle and a history that "
    "fits it",
    "[long]") {
    int mended = 0;
    for (Repertoire game : repertoires()) {
        CAPTURE(game.scenario);
        const Strings corrections{"undo", "undo N", "redo", "drop N --force", "amend N hit B 1 --force"};
        game.lines.insert(game.lines.end(), corrections.begin(), corrections.end());
        check_games(4, [&] {
            Sandbox box;
            box.copy_in("examples/rulebooks");
            box.play({fmt::format("new {} --seed 1", game.scenario)});
            const std::string opening = state_of(box);
            box.play({"note one", "note two", "note three"});
            for (const std::string& line :
                 *some_lines(30, [&](unsigned number) { return random_line(game, number); }))
                box.run(line);
            const std::string state = state_of(box);
            for (int faults = 1 + any_number(2); faults > 0; --faults) damage_journal(box);

            const Output shown = box.run("log --get entries");
            RC_LOG() << shown.err;
            RC_ASSERT(shown.code == 0);
            RC_ASSERT(box.run("report").code == 0);
            RC_ASSERT(box.run("check battle.toml").code == (shown.err.empty() ? 0 : 1));
            RC_ASSERT(box.run("recover").code == 0);
            RC_ASSERT(state_of(box) == state);
            if (shown.err.empty()) return;
            ++mended;
            const Output after = box.run("log --get entries");
            RC_ASSERT(after.err + after.out == shown.out);
            RC_ASSERT(journal_gives_battle(box));
            int code = 0;
            while (code == 0) code = box.run("undo").code;
            RC_ASSERT(code == 3);
            RC_ASSERT(state_of(box) == opening);
        });
    }
    CHECK(mended >= 10);
}

TEST_CASE("A journal entry played again through the rules gives what was recorded") {
    Sandbox box;
    box.play({"new segu --seed 3", "fire fort swords1 12 --dice 1,1,1,_"});
    const auto saved = battle_to_read(box);
    Tabletop& tabletop = saved->tabletop();
    const Entry recorded = saved->timeline(2).entries().at(0);
    CHECK(recorded.ruling.dealt.cards.size() >= 3);
    tabletop.battle().unplay_all(recorded.ruling.changes);

    Generator other_dice(99);
    SeededSupply fresh(other_dice);
    ReplayedSupply announced(recorded.ruling.dealt, false, fresh);
    const Entry again =
        *carry_out(tabletop, parse_entry(catalogue(), tabletop, recorded), announced, nullptr);
    CHECK(announced.afresh().empty());
    CHECK((again.ruling.result == recorded.ruling.result));
    const auto words = [](const Line& line) {
        return line.text.naming([](UnitId id) { return "<" + id.str() + ">"; });
    };
    CHECK(each(again.ruling.lines, words) == each(recorded.ruling.lines, words));
}

TEST_CASE("A journal that names what today's tables lack is refused before any rule sees it") {
    Sandbox box;
    box.play({"new retaliation"});
    {
        const auto saved = SavedBattle::open(box.environment().disk, battle_name, catalogue().rulesets(),
                                             SavedBattle::Access::write);
        const Kind& units = saved->tabletop().battle().unit_kind();
        const Change change{&units, Symbol("ayr1"),       Change::Op::set,      units.find("type").value(),
                            0,      Value::of("cavalry"), Value::of("infantry")};
        Entry entry{.turn = 1, .words = {"set", "ayr1", "infantry"}};
        entry.ruling.changes = {change};
        saved->history().record(entry);
        saved->commit();
    }
    for (const char* line : {"undo", "drop 2"}) box.refuses(line, 4, "ayr1 type=cavalry");
    succeeds_saying(box, "why 2", "ayr1 type=cavalry");
}

TEST_CASE("amend stops at an entry that today's tables would rule differently") {
    Sandbox box;
    box.write("older.toml", "rules = \"africa\"\nfire.modifiers.hard = -5\n");
    box.play({"new retaliation", "note first", "fire ayr1 dub2,hard 6 --dice 7,2 --house older.toml"});
    {
        // Without its house value, the entry is what a release with other tables would have recorded.
        const auto saved = SavedBattle::open(box.environment().disk, battle_name, catalogue().rulesets(),
                                             SavedBattle::Access::write);
        std::vector<Entry> shot = saved->timeline(3).entries();
        shot.at(0).house.clear();
        saved->history().rewrite(3, shot, {}, "an upgrade");
        saved->commit();
    }
    box.expect("why 3", "hits=1");
    box.refuses("drop 2", 3, "entry 3 (fire ayr1 dub2,hard 6) no longer gives");
    succeeds_saying(box, "drop 2 --force", "judged anew");
    box.expect("status dub2", "hits=4");
    box.play({"undo"});
    box.expect("status dub2", "hits=1");
}

}  // namespace referee::test
