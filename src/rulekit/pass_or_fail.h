#pragma once

#include "dice/chance.h"
#include "text/tree.h"

namespace referee {

// The outcome of a throw that passes or fails.
struct PassOrFail {
    int roll = 0;
    bool passed = false;

    void report(Sink& sink) const {
        sink.put("roll", roll);
        sink.put("passed", passed);
    }
};

inline PassOrFail take_test(Chance& chance, const Throw& dice) {
    const int roll = chance.total(dice);
    return {roll, dice.aim.met(roll)};
}

}  // namespace referee
