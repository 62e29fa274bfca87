#include "scenario/specials.h"

#include "rulekit/position.h"
#include "scenario/criteria.h"

namespace referee {
namespace {

// A line as its first `words` words, without a closing colon, and the rest.
std::pair<std::string, std::string> head_and_text(const Value& line, int words = 1) {
    const std::string whole(trim(line.text()));
    std::size_t blank = 0;
    for (; words > 0; --words)
        blank = std::min(whole.find(' ', whole.find_first_not_of(' ', blank)), whole.size());
    std::string head = whole.substr(0, blank);
    if (head.ends_with(':')) head.pop_back();
    return {head, std::string(trim(std::string_view(whole).substr(blank)))};
}

// "4 to 6 It derails." as its band and the rest.
std::pair<std::string, std::string> band_and_text(const Value& line) {
    constexpr int most_words = 3;
    int words = most_words;
    while (words > 1 && !Band::read(head_and_text(line, words).first)) --words;
    return head_and_text(line, words);
}

// A band of 0 alone is the top face of a die that is marked so.
Band band_on(const DiceFormula& dice, std::string_view text) {
    const Band band = Band::parse(text);
    const bool is_top =
        band.least == 0 && band.most == 0 && dice.least() == 1 && Die{dice.most()}.has_a_zero();
    return is_top ? Band{dice.most(), dice.most()} : band;
}

}  // namespace

void note_attack(Context& c, const Party& attacker, const Party& target, Noise noise) {
    break_ambush(c, *attacker.roster);
    if (noise == Noise::gunfire) start_timers(c, at_gunfire);
    provoke(c, attacker.side(), *target.roster);
}

void provoke(Context& c, SideId attacker, const Unit& target) {
    Battle& battle = c.battle();
    if (!target[any_unit.defects] || attacker == target[any_unit.side]) return;
    if (const auto side = third_side(battle, attacker, target[any_unit.side])) {
        battle.set(target, any_unit.side, *side);
        battle.set(target, any_unit.defects, false);
        c.aloud.say("Attacked, {} passes to side {}.", id_of(target), *side);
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

void require_when(Context& c, const Record& record, Field<Value> when, Field<Value> otherwise,
                  std::string_view lead) {
    if (!record[when].has_items()) return;
    const std::vector<Value> reasons = record[otherwise].items();
    const Symbol about = record.at(record.kind().find("about").value()).symbol();
    for (const std::size_t test :
         Criteria::read(c.game(), record[when], Criteria::Of::event).unmet(c.game(), c.battle())) {
        const Symbol reason = reasons.empty() ? about : reasons[std::min(test, reasons.size() - 1)].symbol();
        std::string_view words = trim(reason.view());
        if (words.ends_with('.')) words.remove_suffix(1);
        const std::string plain = fmt::format("{} {} {}", record.kind().name(), record.id(), lead);
        c.object({Gravity::forbidden, reason.empty() ? record.id().view() : reason.view(),
                  !reasons.empty() ? std::string(words)
                  : about.empty()  ? plain
                                   : fmt::format("{} ({})", plain, words)});
        if (reasons.size() <= 1) return;
    }
}

Event::Event(const Record& record)
    : dice(record[event_kind.dice].empty() ? "0" : record[event_kind.dice].view()) {
    const bool has_lines = !record[event_kind.lines].items().empty();
    if (record[event_kind.dice].empty() &&
        (!has_lines || !record[event_kind.happens].empty() || !record[event_kind.bands].items().empty()))
        bad_input("this event lacks its throw: the dice");
    if (!record[event_kind.happens].empty()) happens = band_on(dice, record[event_kind.happens].view());
    for (const Value& line : record[event_kind.bands].items()) {
        const auto [band, text] = band_and_text(line);
        bands.push_back(band_on(dice, band));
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

void Event::check_possible(const Record& record) const {
    std::vector<Band> all = bands;
    if (happens) all.push_back(*happens);
    for (const Band& band : all) {
        if ((band.least < dice.least() && band.least != -limits::tally) || band.most < dice.least() ||
            band.least > dice.most() || (band.most > dice.most() && band.most != limits::tally) ||
            (dice.has_tens_and_units() && !dice.can_give(band)))
            bad_input("the band {} is impossible on {}, which gives {} to {}{}", band.text(),
                      record[event_kind.dice], dice.least(), dice.most(),
                      dice.has_tens_and_units() ? " as tens and units" : "");
    }
}

}  // namespace referee
