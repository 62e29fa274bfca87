#pragma once

#include "dice/throw.h"
#include "rulekit/vocabulary.h"

namespace referee {

class Context;

// A unit as one ruling sees it: the roster's, with whatever the referee said of it this time.
struct Party {
    const Unit* roster;  // where changes land
    Unit seen;
    std::vector<Said> said{};
    int own = 0;
    const Items* items = nullptr;  // as typed; the units of one run share them
    Context* context = nullptr;    // of the ruling that it is in, if any

    explicit Party(const Unit& unit) : roster(&unit), seen(unit) {}

    template <class T>
    T operator[](Field<T> field) const {
        return seen[field];
    }
    [[nodiscard]] UnitId id() const { return id_of(seen); }
    [[nodiscard]] SideId side() const { return seen[any_unit.side]; }
    [[nodiscard]] Thrower thrower() const { return {id(), side()}; }

    [[nodiscard]] bool says(Circumstance word) const { return find_by(said, word, &Said::word) != nullptr; }
    [[nodiscard]] int count(Circumstance word) const {
        const Said* found = find_by(said, word, &Said::word);
        return found != nullptr ? found->count : 0;
    }
    // What the battle knows, unless the referee said otherwise.
    void suppose(Circumstance word, int times = 1) {
        if (times > 0 && !says(word)) said.push_back({word, times});
    }
};

// The referee's own signed number, as a modifier.
inline Term own_modifier(int amount) {
    static const Symbol name{"referee"};
    return {name, amount, Source::user};
}

}  // namespace referee
