#include "scenario/criteria.h"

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

// Units out of sight can only add to another side's totals.
bool is_knowable(const Expectation& test, const Strings& path, SideId viewer) {
    const bool of_another_side =
        !viewer.empty() && path.size() > 1 && path[0] == "sides" && path[1] != fold(viewer.view());
    return !of_another_side || test.relation == Expectation::Relation::at_least ||
           test.relation == Expectation::Relation::more;
}

}  // namespace

Criteria::Criteria(const Value& list) {
    for (const Value& test : list.items()) {
        paths_.push_back(each(split(tests_.emplace_back(Expectation::parse(test.text())).key, '.'), fold));
    }
}

bool Criteria::hold(const Game& game, const Battle& battle, SideId viewer) const {
    for (std::size_t i = 0; i < tests_.size(); ++i) {
        if (tests_[i].is_percentage() || !is_knowable(tests_[i], paths_[i], viewer)) return false;
        Lookup lookup(paths_[i]);
        report_state(game, battle, lookup, Removed::included);
        if (lookup.found().is_none() || !tests_[i].holds(lookup.found())) return false;
    }
    return true;
}

bool Criteria::counts_on(const Unit& unit) const {
    return std::ranges::any_of(paths_, [&](const Strings& path) {
        if (path.size() != 3) return false;
        if (path[0] == "units") return path[1] == fold(unit.id().view());
        return path[0] == "sides" && path[1] == fold(unit[any_unit.side].view()) &&
               !path[2].ends_with("lost");
    });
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

}  // namespace referee
