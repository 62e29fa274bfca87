#include "session/moments.h"

#include "analysis/odds.h"
#include "commands/replay.h"
#include "scenario/victory.h"

namespace referee {
namespace {

constexpr std::size_t most_moments = 4;

}  // namespace

Moments::Moments(const Tabletop& now, SideId viewer) {
    const Victory victory = victory_in(*now.game(), now.battle(), viewer);
    winner_ = contains(now.battle().sides(), victory.winner) ? victory.winner : SideId{};
    last_turn_ = victory.won_on > 0 ? victory.won_on : limits::tally;
    // A side cannot tell when a condition first held.
    seeks_clincher_ = !winner_.empty() && viewer.empty();
}

int Moments::weight_of(const Cost& cost, const Cost& as_played) const {
    if (as_played.by_side().empty()) return 0;
    if (winner_.empty())
        return cost.to(std::ranges::max(as_played.by_side(), {}, &std::pair<SideId, int>::second).first);
    int weight = 0;
    for (const auto& [side, figures] : cost.by_side()) weight += side == winner_ ? -figures : figures;
    return weight;
}

void Moments::consider(const Entry& entry, const Cost& cost, const Tabletop& before) {
    if (entry.turn > last_turn_ || entry.opens) return;
    const bool flipped = seeks_clincher_ && victory_in(*before.game(), before.battle()).winner != winner_;
    seeks_clincher_ = seeks_clincher_ && !flipped;
    // Ending a turn may meet a condition too, but does not count as a decisive moment.
    const bool clinched = flipped && std::ranges::none_of(entry.ruling.changes, [](const Change& change) {
                              return change.kind == &header_kind && change.slot == header_kind.turn.slot;
                          });
    const int weight = clinched ? limits::tally : weight_of(cost, cost);
    const bool added = std::ranges::any_of(entry.ruling.changes, [&](const Change& change) {
        return change.op != Change::Op::set && change.kind->is(before.battle().unit_kind());
    });
    if (weight <= 0 || (added && !clinched) ||
        (best_.size() == most_moments && weight <= best_.back().weight))
        return;
    best_.insert(std::ranges::find_if(best_, [&](const Candidate& other) { return other.weight < weight; }),
                 {{entry, cost, clinched}, before, weight});
    if (best_.size() > most_moments) best_.pop_back();
}

std::vector<Moment> Moments::chosen(const Catalogue& catalogue) const {
    std::vector<Moment> moments;
    for (const Candidate& candidate : best_) {
        Moment& moment = moments.emplace_back(candidate.moment);
        const Dealt& dealt = moment.entry.ruling.dealt;
        if (dealt.dice.empty() && dealt.cards.empty() && dealt.answers.empty()) continue;
        const int weight = weight_of(moment.cost, moment.cost);
        const auto does_as_much = [&](const Tabletop& after) {
            return weight > 0 ? weight_of(Cost::between(candidate.before, after), moment.cost) >= weight
                              : victory_in(*after.game(), after.battle()).winner == winner_;
        };
        // If the present tables no longer allow the entry, it is shown without a probability.
        Problems().attempt({}, [&] {
            const Likelihood odds =
                chance_after(candidate.before, parse_entry(catalogue, candidate.before, moment.entry),
                             static_cast<std::uint64_t>(moment.entry.number), does_as_much);
            moment.chance = odds.chance;
            moment.exact = odds.exact;
        });
    }
    std::ranges::sort(moments, {}, [](const Moment& moment) { return moment.entry.number; });
    return moments;
}

}  // namespace referee
