#include "analysis/line_tally.h"

namespace referee {

void LineTally::skipped(const Refusal& refusal, std::int64_t run) {
    Ground* known = find_by(grounds_, refusal.ground, &Ground::ground);
    ++(known != nullptr ? *known : grounds_.emplace_back(Ground{refusal.ground, refusal.rule, run})).times;
}

void LineTally::merge(const LineTally& other) {
    played_ += other.played_;
    for (const Ground& theirs : other.grounds_) {
        Ground* known = find_by(grounds_, theirs.ground, &Ground::ground);
        if (known == nullptr) {
            grounds_.push_back(theirs);
            continue;
        }
        const std::int64_t times = known->times + theirs.times;
        if (theirs.first_run < known->first_run) *known = theirs;
        known->times = times;
    }
}

std::int64_t LineTally::times_skipped() const {
    std::int64_t times = 0;
    for (const Ground& ground : grounds_) times += ground.times;
    return times;
}

const std::string& LineTally::reason() const {
    const auto rank = [](const Ground& ground) { return std::pair(ground.times, ground.ground); };
    return std::ranges::max_element(grounds_, {}, rank)->words;
}

}  // namespace referee
