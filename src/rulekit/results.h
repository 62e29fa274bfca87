#pragma once

#include "base/function_ref.h"
#include "text/tree.h"

namespace referee {

// The keys of a ruling's result. It is false if nobody wants them, so test it before building a list.
class Results {
public:
    explicit Results(Sink& sink) : sink_(sink), wanted_(&sink != &nowhere()) {}
    explicit operator bool() const { return wanted_; }

    // A key that owes nothing to chance.
    void put(std::string_view key, Value value) const { sink_.put(key, value); }
    void put_whole(std::string_view key, const Tree& whole) const { sink_.put_whole(key, whole); }
    template <class Outcome>
    void put_all(const Outcome& outcome) const {
        if (wanted_) outcome.report(sink_);
    }

    // The keys that `act` puts go under units.ID.
    void under(UnitId unit, FunctionRef<void()> act) const {
        if (!sink_.enter("units")) return act();
        sink_.enter(unit.view());
        act();
        sink_.leave();
        sink_.leave();
    }

private:
    Sink& sink_;
    bool wanted_;
};

}  // namespace referee
