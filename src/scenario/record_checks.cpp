#include "scenario/record_checks.h"

#include "battle/groups.h"
#include "formula/test.h"
#include "rulekit/roster_edits.h"
#include "scenario/criteria.h"
#include "scenario/ground.h"
#include "scenario/points.h"
#include "scenario/specials.h"
#include "scenario/victory.h"

namespace referee {
namespace {

class RecordChecker {
public:
    RecordChecker(const Game& game, Battle& battle, Symbol file, Scrutiny scrutiny, Problems& problems)
        : game_(game), battle_(battle), file_(file), scrutiny_(scrutiny), problems_(problems) {}

    void check(const Record& record, const Tree& written) {
        const auto at = [&](std::string_view key, FunctionRef<void()> test) {
            problems_.attempt(place(written, key), test);
        };
        const Kind* kind = &record.kind();
        for (Slot slot = 0; slot < record.size() && scrutiny_ == Scrutiny::scenario; ++slot) {
            if (record.spec(slot).type != FieldType::side || record.at(slot).symbol().empty()) continue;
            if (kind == &victory_kind && record[victory_kind.side] == drawn) continue;
            at(record.spec(slot).folded, [&] {
                pick(record.at(slot).text(), each(battle_.sides(), &Symbol::str), "side", Match::exact);
            });
        }
        if (kind == &side_kind && !record[side_kind.points].empty()) {
            const Tree& points = written["points"];
            problems_.attempt({file_, points.line, points.column}, [&] {
                check_points(game_, scrutiny_ == Scrutiny::scenario ? &battle_ : nullptr,
                             record[side_kind.points].view());
            });
        }
        if (kind == &event_kind) {
            check_event(record, written);
            check_reasons(record, written, event_kind.when, event_kind.otherwise);
            if (const SideId side = record[event_kind.gunfire];
                !side.empty() && scrutiny_ == Scrutiny::scenario)
                at("gunfire",
                   [&] { battle_.set(record, event_kind.gunfire, side_named(battle_, side.view())); });
        }
        if (const Tree* phase = written.find("phase");
            phase != nullptr && kind->find("phase") && scrutiny_ == Scrutiny::scenario) {
            at("phase", [&] {
                const std::vector<Symbol>& phases = game_.rules().phase_names();
                battle_.set(record, kind->find("phase").value(),
                            phases[pick(phase->text(), each(phases, &Symbol::str), "phase", Match::exact)]);
            });
        }
        if (kind == &place_kind && scrutiny_ == Scrutiny::scenario) check_place(record, written);
        if (kind == &plan_kind && scrutiny_ == Scrutiny::scenario) check_plan(record, written);
        if (kind == &counter_kind) check_reasons(record, written, counter_kind.when, counter_kind.otherwise);
        if (kind == &victory_kind) check_tests(written["when"], Criteria::Of::victory);
        if (kind == &timer_kind) {
            at("after", [&] { static_cast<void>(DiceFormula(record[timer_kind.after].view())); });
            for (const Value& name : record[timer_kind.units].items()) {
                if (scrutiny_ == Scrutiny::scenario) at("units", [&] { select_units(battle_, name.text()); });
            }
        }
        if (kind == &counter_kind && (record[counter_kind.value] < record[counter_kind.least] ||
                                      record[counter_kind.value] > record[counter_kind.most])) {
            problems_.add(place(written), "a counter's value must lie between its least and its most");
        }
    }

private:
    [[nodiscard]] Place place(const Tree& item) const { return {file_, item.line}; }
    // The place of a record's key, or of the record if it lacks that key.
    [[nodiscard]] Place place(const Tree& written, std::string_view key) const {
        const Tree* item = written.find(key);
        return place(item != nullptr ? *item : written);
    }

    void check_place(const Record& record, const Tree& written) {
        if (written.find("at") != nullptr) problems_.attempt(place(written, "at"), [&] { spot_of(record); });
        problems_.attempt(place(written, "cover"), [&] {
            Items items;
            if (const Symbol cover = record[place_kind.cover]; !cover.empty())
                game_.vocabulary().add_item(items, cover.view(), {});
        });
    }

    void check_plan(const Record& record, const Tree& written) {
        const Doctrine doctrine = Doctrine::of(game_);
        Plan plan;
        std::vector<UnitId> units;
        problems_.attempt(place(written, "units"),
                          [&] { units = units_named(battle_, record[plan_kind.units]); });
        for (Slot key = 0; key < record.size(); ++key)
            problems_.attempt(place(written, record.spec(key).folded),
                              [&] { read_plan_key(record, key, battle_, doctrine, plan); });
        const auto side_of = [&](UnitId id) { return (*battle_.unit(id))[any_unit.side]; };
        for (const UnitId enemy : plan.quarry) {
            if (find_by(units, side_of(enemy), side_of) == nullptr) continue;
            return problems_.add(place(written, "to"),
                                 fmt::format("{} is on their own side; name a place or an enemy", enemy));
        }
        const Node* support = game_.tables().find("missions");
        if (!plan.calls.empty() && (support == nullptr || support->find(plan.calls.view()) == nullptr))
            problems_.add(place(written, "calls"),
                          "calls is for Modern Africa, and is artillery, mortar or air");
    }

    void check_reasons(const Record& record, const Tree& written, Field<Value> when, Field<Value> otherwise) {
        check_tests(written["when"], Criteria::Of::event);
        const auto tests = std::ssize(record[when].items());
        if (const auto reasons = std::ssize(record[otherwise].items());
            reasons > std::min<std::ptrdiff_t>(tests, 1) && reasons != tests)
            problems_.add(place(written, "otherwise"),
                          fmt::format("otherwise has {} for the {} of when; give one, or one for each",
                                      counted(reasons, "reason"), counted(tests, "test")));
    }

    // Checks each key of an event separately, so that every problem is reported at its own line.
    void check_event(const Record& event, const Tree& written) {
        const Place dice_place = place(written, "throw");
        if (event[event_kind.dice].empty()) {
            problems_.attempt(dice_place, [&] { static_cast<void>(Event(event)); });
            return;
        }
        Record bare(event_kind, event.id());
        bare.put(event_kind.dice, event[event_kind.dice]);
        bool sound = problems_.attempt(
            dice_place, [&] { static_cast<void>(DiceFormula(event[event_kind.dice].view())); });
        if (!sound) return;
        for (const Slot slot : {event_kind.happens.slot, event_kind.bands.slot}) {
            if (event.at(slot).text().empty()) continue;
            Record part = bare;
            part.put(slot, event.at(slot));
            sound &= problems_.attempt(place(written[event.spec(slot).folded]), [&] {
                const Event parsed(part);
                if (scrutiny_ == Scrutiny::scenario) parsed.check_possible(part);
            });
        }
        if (sound) problems_.attempt(place(written, "then"), [&] { static_cast<void>(Event(event)); });
    }

    void check_tests(const Tree& list, Criteria::Of of) {
        if (list.is_map()) return;
        for (const Tree& test : list.as_list()) {
            problems_.attempt({file_, test.line, test.column}, [&] {
                scrutiny_ == Scrutiny::scenario ? Criteria::check(game_, battle_, test.text(), of)
                                                : check_test_shape(test.text());
            });
        }
    }

    const Game& game_;
    Battle& battle_;
    Symbol file_;
    Scrutiny scrutiny_;
    Problems& problems_;
};

}  // namespace

void check_record(const Game& game, Battle& battle, const Record& record, const Tree& written, Symbol file,
                  Scrutiny scrutiny, Problems& problems) {
    RecordChecker(game, battle, file, scrutiny, problems).check(record, written);
}

}  // namespace referee
