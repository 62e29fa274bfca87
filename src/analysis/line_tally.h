#pragma once

#include "rulekit/attempt.h"

namespace referee {

// How often one line of a simulation was played, and how often skipped on each ground.
class LineTally {
public:
    void played() { ++played_; }
    // Each thread must give its runs in order.
    void skipped(const Refusal& refusal, std::int64_t run);
    [[nodiscard]] bool has_words_for(std::string_view ground) const {
        return find_by(grounds_, ground, &Ground::ground) != nullptr;
    }
    void merge(const LineTally& other);

    [[nodiscard]] std::int64_t times_played() const { return played_; }
    [[nodiscard]] std::int64_t times_skipped() const;
    // The commonest ground, as it was worded in the first run to meet it. So it does not depend on the
    // threads.
    [[nodiscard]] const std::string& reason() const;

private:
    struct Ground {
        std::string_view ground;
        std::string words;
        std::int64_t first_run;
        std::int64_t times = 0;
    };
    std::vector<Ground> grounds_;
    std::int64_t played_ = 0;
};

}  // namespace referee
