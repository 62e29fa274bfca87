#include "scenario/specials.h"

#include "rulekit/debts.h"
#include "rulekit/position.h"
#include "scenario/criteria.h"
#include "text/words.h"

namespace referee {
namespace {

// "4-6 It derails." as its first word and the rest.
std::pair<std::string, std::string> head_and_text(const Value& line) {
    const std::string whole(trim(line.text()));
    const std::size_t blank = std::min(whole.find(' '), whole.size());
    std::string head = whole.substr(0, blank);
    if (head.ends_with(':')) head.pop_back();
    return {head, std::string(trim(std::string_view(whole).substr(blank)))};
}

}  // namespace

void check_enemies(Context& c, const Party& attacker, const Party& target) {
    if (attacker.roster == target.roster) return c.refuse("{} cannot attack itself", attacker.id());
    if (!c.quick() && attacker.side() == target.side()) {
        c.aloud.warn("{} and {} are both on side {}", attacker.id(), target.id(), target.side());
    }
}

void note_attack(Context& c, const Party& attacker, const Party& target, Noise noise) {
    break_ambush(c, *attacker.roster);
    if (noise == Noise::gunfire) start_timers(c, at_gunfire);
    Battle& battle = c.battle();
    if (!(*target.roster)[any_unit.defects] || attacker.side() == target.side()) return;
    if (const auto side = third_side(battle, attacker.side(), target.side())) {
        battle.set(*target.roster, any_unit.side, *side);
        battle.set(*target.roster, any_unit.defects, false);
        c.aloud.say("Attacked, {} passes to side {}.", target.id(), *side);
        c.game().rules().captured(c, *target.roster);
    }
}

void start_timers(Context& c, Trigger trigger) {
    Battle& battle = c.battle();
    for (const Record& timer : battle.all(timer_kind)) {
        if (timer[timer_kind.starts] != trigger || timer[timer_kind.due] > 0) continue;
        Chance* chance = c.chance_for(timer.id());
        if (chance == nullptr) return;
        const int turns =
            DiceFormula(timer[timer_kind.after].view()).roll_whole(*chance, "timer", Listing::secret);
        battle.set(timer, timer_kind.started_on, battle.turn());
        battle.set(timer, timer_kind.due, std::min(battle.turn() + std::max(turns, 0), limits::tally));
        c.aloud.remark("Timer {} starts; 'status' shows the umpire when it is due.", timer.id());
    }
}

std::vector<Owed> all_owed(const Game& game, const Battle& battle) {
    std::vector<Owed> owed = game.rules().owed(battle);
    for (const Record& timer : battle.all(timer_kind)) {
        const int due = timer[timer_kind.due];
        if (due > 0 && due <= battle.turn() && !timer[timer_kind.done]) {
            owed.push_back({{"event", timer.id().str()},
                            fmt::format("its timer is due on turn {}", due),
                            &timer,
                            [](Battle& its, const Record& of) { its.set(of, timer_kind.done, true); }});
        }
    }
    std::ranges::stable_sort(owed, {}, &Owed::since);
    for (const Record& event : battle.all(event_kind)) {
        if (!event[event_kind.each_turn] || event[event_kind.taken_on] == battle.turn() ||
            !Criteria::read(game, event[event_kind.when], Criteria::Of::event).hold(game, battle))
            continue;
        owed.push_back(
            {{"event", event.id().str()},
             event[event_kind.about].empty() ? "it comes each turn" : event[event_kind.about].str(),
             &event,
             [](Battle& its, const Record& of) { its.set(of, event_kind.taken_on, its.turn()); }});
        owed.back().turn = battle.turn();
    }
    add_debts(game, battle, owed);
    return owed;
}

std::vector<Owed> joined(const std::vector<Owed>& owed) {
    std::vector<Owed> fewer;
    for (const Owed& item : owed) {
        if (item.joins && !fewer.empty() && fewer.back().words[0] == item.words[0] &&
            fewer.back().why == item.why) {
            fewer.back().words.push_back(item.words.back());
        } else {
            fewer.push_back(item);
        }
    }
    for (Owed& item : fewer) item.words = as_runs(item.words);
    return fewer;
}

Strings as_commands(const std::vector<Owed>& owed) {
    return each(owed, [](const Owed& item) { return quote_words(item.words); });
}

Event::Event(const Record& record)
    : dice(record[event_kind.dice].empty() ? "0" : record[event_kind.dice].view()) {
    const bool has_lines = !record[event_kind.lines].items().empty();
    if (record[event_kind.dice].empty() &&
        (!has_lines || !record[event_kind.happens].empty() || !record[event_kind.bands].items().empty()))
        bad_input("this event lacks its throw: the dice");
    const auto possible = [&](const Band& band) {
        // Release 1 took d66 for a die of 66 sides, and its scenarios, with bands from 1, must still open.
        if ((band.least < dice.least() && !dice.has_tens_and_units()) || band.least > dice.most() ||
            (band.most > dice.most() && band.most != limits::tally)) {
            bad_input("the band {} is impossible on {}, which gives {} to {}", band.text(),
                      record[event_kind.dice], dice.least(), dice.most());
        }
        if (!dice.can_give(band)) never.push_back(band);
        return band;
    };
    if (!record[event_kind.happens].empty())
        happens = possible(Band::parse(record[event_kind.happens].view()));
    for (const Value& line : record[event_kind.bands].items()) {
        const auto [band, text] = head_and_text(line);
        bands.push_back(possible(Band::parse(band)));
        texts.push_back(text);
    }
    if (!happens && bands.empty() && !has_lines)
        bad_input(R"(an event needs happens = "4-6", or bands = ["1-3 Text.", "4-6 Text."])");
    if (const auto faults = faults_in(bands, [&](Band gap) { return dice.can_give(gap); }); !faults.empty())
        bad_input("{}", join(each(faults, &BandFault::message), "; "));
    for (const Value& line : record[event_kind.then].items()) {
        const auto [throw_text, measures] = head_and_text(line);
        then.emplace_back(DiceFormula(throw_text), measures.empty() ? throw_text : measures);
    }
}

}  // namespace referee
