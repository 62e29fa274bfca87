#include "scenario/status.h"

namespace referee {
namespace {

// Finds one key without building the rest.
class Lookup final : public Sink {
public:
    explicit Lookup(const Strings& path) : path_(path) {}
    void put(std::string_view key, Value value) override {
        if (depth_ + 1 == path_.size() && is_next(key)) found_ = value;
    }
    bool enter(std::string_view key) override {
        if (!found_.is_none() || depth_ + 1 >= path_.size() || !is_next(key)) return false;
        ++depth_;
        return true;
    }
    void leave() override { --depth_; }
    [[nodiscard]] Value found() const { return found_; }

private:
    [[nodiscard]] bool is_next(std::string_view key) const {
        const bool folded =
            std::ranges::all_of(key, [](char c) { return (c >= 'a' && c <= 'z') || is_digit(c); });
        return folded ? key == path_[depth_] : fold(key) == path_[depth_];
    }

    const Strings& path_;
    std::size_t depth_ = 0;
    Value found_;
};

void report_sides(const Game& game, const Battle& battle, Sink& sink) {
    for (const SideId side : battle.sides()) {
        if (!sink.enter(side.view())) continue;
        const SideTotals totals = totals_of(game, battle, side);
        sink.put("figures", totals.figures);
        sink.put("figures_lost", std::max(0, totals.full - totals.figures));
        sink.put("units", totals.units);
        sink.put("fighting", totals.fighting);
        sink.put("lost", totals.lost);
        sink.leave();
    }
}

}  // namespace

void report_record(const Record& record, Sink& sink) {
    for (Slot slot = 0; slot < record.size(); ++slot) {
        const FieldSpec& spec = record.spec(slot);
        if (spec.bookkeeping()) continue;
        const bool unnamed = spec.name == "name" && record.at(slot).symbol().empty();
        sink.put(spec.name, unnamed ? record.id() : record.at(slot));
    }
}

void report_state(const Game& game, const Battle& battle, Sink& sink) {
    sink.put("title", battle.header()[header_kind.title]);
    sink.put("turn", battle.turn());
    sink.put("phase", battle.phase());
    if (sink.enter("sides")) {
        report_sides(game, battle, sink);
        sink.leave();
    }
    for (const Kind* kind : battle.kinds()) {
        if (kind->plural().empty() || !sink.enter(kind->plural())) continue;
        for (const Record& record : battle.all(*kind)) {
            if (!sink.enter(record.id().view())) continue;
            report_record(record, sink);
            sink.leave();
        }
        sink.leave();
    }
}

SideTotals totals_of(const Game& game, const Battle& battle, SideId side) {
    SideTotals totals;
    for (const Unit& unit : battle.units()) {
        if (unit[any_unit.side] != side) continue;
        const Condition condition = game.rules().condition(unit);
        totals.figures += condition.figures;
        totals.full += condition.full;
        ++totals.units;
        totals.fighting += condition.presence == Presence::fighting ? 1 : 0;
        totals.lost += condition.presence == Presence::out ? 1 : 0;
    }
    return totals;
}

Criteria::Criteria(const Value& list) {
    for (const Value& test : list.items()) {
        paths_.push_back(each(split(tests_.emplace_back(Expectation::parse(test.text())).key, '.'), fold));
    }
}

bool Criteria::hold(const Game& game, const Battle& battle) const {
    for (std::size_t i = 0; i < tests_.size(); ++i) {
        Lookup lookup(paths_[i]);
        report_state(game, battle, lookup);
        if (lookup.found().is_none() || !tests_[i].holds(lookup.found())) return false;
    }
    return true;
}

void Criteria::check(const Game& game, const Battle& battle) const {
    for (std::size_t i = 0; i < tests_.size(); ++i) {
        Lookup lookup(paths_[i]);
        report_state(game, battle, lookup);
        if (lookup.found().is_none()) {
            Tree state;
            TreeSink sink(state);
            report_state(game, battle, sink);
            static_cast<void>(
                state.at_path(tests_[i].key));  // fails with the nearest keys, if that is the fault
            bad_input("{} is not one value; name a key inside it", tests_[i].key);
        }
        static_cast<void>(tests_[i].holds(lookup.found()));
        const Strings& path = paths_[i];
        const auto slot =
            path.size() == 3 && path[0] == "units" ? battle.unit_kind().find(path[2]) : std::nullopt;
        if (slot && !game.vocabulary().choices(*slot).empty()) {
            pick(tests_[i].wanted, each(game.vocabulary().choices(*slot), &Symbol::str), path[2],
                 Match::exact);
        }
    }
}

VictoryConditions::VictoryConditions(const Battle& battle) {
    for (const Record& condition : battle.all(victory_kind)) {
        conditions_.emplace_back(condition[victory_kind.side], Criteria(condition[victory_kind.when]));
    }
}

SideId VictoryConditions::winner(const Game& game, const Battle& battle) const {
    for (const auto& [side, tests] : conditions_) {
        if (tests.hold(game, battle)) return side;
    }
    return no_winner;
}

}  // namespace referee
