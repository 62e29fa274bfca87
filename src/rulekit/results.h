#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/function_ref.h"
#include "text/tree.h"

namespace referee {

// The top-level result keys of one act. Their names view literals or symbols.
using Keys = std::vector<std::pair<std::string_view, Value>>;

// The keys of a ruling's result. Converts to false if they are discarded, so test before building a list.
class Results {
public:
    explicit Results(Sink& sink) : sink_(sink), wanted_(&sink != &nowhere()) {}
    explicit operator bool() const { return wanted_; }

    // For a key that does not depend on the dice.
    void put(std::string_view key, Value value) {
        sink_.put(key, value);
        if (noted_) noted_->emplace_back(key, value);
    }
    void put_whole(std::string_view key, const Tree& whole) const { sink_.put_whole(key, whole); }
    template <class Outcome>
    void put_all(const Outcome& outcome) {
        if (wanted_) outcome.report(sink_);
        if (!noted_) return;
        Noter noter(*noted_);
        outcome.report(noter);
    }

    // The keys that `act` puts go under units.ID.
    void under(UnitId unit, FunctionRef<void()> act) const {
        if (!sink_.enter("units")) return act();
        sink_.enter(unit.view());
        act();
        sink_.leave();
        sink_.leave();
    }
    // Runs `act` and returns the keys that it puts, even if the result is being discarded.
    Keys noting(FunctionRef<void()> act) {
        noted_.emplace();
        act();
        return *std::exchange(noted_, std::nullopt);
    }

private:
    class Noter final : public Sink {
    public:
        explicit Noter(Keys& keys) : keys_(keys) {}
        void put(std::string_view key, Value value) override { keys_.emplace_back(key, value); }
        bool enter(std::string_view /*key*/) override { return false; }
        void leave() override {}

    private:
        Keys& keys_;
    };

    Sink& sink_;
    bool wanted_;
    std::optional<Keys> noted_;
};

}  // namespace referee
