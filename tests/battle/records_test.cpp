#include "battle/battle.h"
#include "support/catch.h"

namespace referee::test {
namespace {

struct WideKind : UnitKind {
    WideKind() {
        for (int i = 0; i < 300; ++i)
            counts.push_back(number(Symbol(fmt::format("count{}", i)).view(), "a count"));
    }
    std::vector<Field<int>> counts;
};

}  // namespace

TEST_CASE("A unit has any number of fields, and a battle needs no ruleset") {
    const WideKind kind;
    Battle battle({&kind});
    const Unit& unit = battle.add(Unit(kind, Symbol("wide")));
    const Battle::Mark mark = battle.mark();
    for (std::size_t i = 0; i < kind.counts.size(); ++i)
        battle.set(unit, kind.counts[i], static_cast<int>(i) + 1);
    CHECK(unit[kind.counts[0]] == 1);
    CHECK(unit[kind.counts[299]] == 300);
    CHECK(condensed(battle.changes_since(mark)).size() == 300);
    battle.rewind(mark);
    CHECK(unit == Unit(kind, Symbol("wide")));
}

}  // namespace referee::test
