#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/function_ref.h"
#include "text/tree.h"

namespace referee {

// The plain keys of one unit's part in a ruling. Their names are literals or symbols.
using Keys = std::vector<std::pair<std::string_view, Value>>;

// The keys of a ruling's result. It is false if nobody wants them, so test it before building a list.
class Results {
public:
    explicit Results(Sink& sink) : sink_(sink), wanted_(&sink != &nowhere()) {}
    explicit operator bool() const { return wanted_; }

    // A key that owes nothing to chance.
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
    // The keys that `act` puts, whether or not anyone else wants them.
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
