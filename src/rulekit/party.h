#pragma once

#include "dice/throw.h"
#include "rulekit/vocabulary.h"

namespace referee {

class Context;

// A unit as one ruling sees it: the roster's unit, overlaid with the items typed for this ruling.
struct Party {
    const Unit* roster;  // the battle's own record, which changes are made to
    Unit seen;
    std::vector<Said> said{};
    int own = 0;
    const Items* items = nullptr;  // as typed; the units of one run share them
    Context* context = nullptr;    // of the ruling that the party is in, if any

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
    // Adds a circumstance that follows from the battle, unless the party already has that word.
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
