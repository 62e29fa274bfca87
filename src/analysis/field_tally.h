#pragma once

#include <unordered_map>

#include "analysis/spread.h"
#include "battle/battle.h"

namespace referee {

// How often each field of each record had each value at the end of a run. Most fields end as they began, so
// only what a run's log has changed is counted, and the rest is added once, at the end.
class FieldTally {
public:
    explicit FieldTally(const Battle& start) : start_(start) {}

    // `battle` is a copy of the starting battle, with every change since then in its log.
    void count(const Battle& battle);
    // Adds the counts to `spread`, under the keys that status gives the fields.
    void add_to(Spread& spread) const;

private:
    struct Field {
        std::int64_t last_run = 0;  // the last run in which the field was counted
        std::int64_t runs = 0;
        std::vector<std::pair<Value, std::int64_t>> values{};
    };
    struct Place {
        const Kind* kind;
        Symbol id;
        friend bool operator==(const Place&, const Place&) = default;
    };
    struct Hash {
        std::size_t operator()(const Place& place) const { return place.id.hash(); }
    };

    void add_record(Record record, Spread& spread) const;

    const Battle& start_;
    std::unordered_map<Place, std::vector<Field>, Hash> changed_;
    std::int64_t runs_ = 0;
    Spread other_runs_;  // runs that added or removed a record, counted field by field
};

}  // namespace referee
