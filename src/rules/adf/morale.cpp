#include "rulekit/pass_or_fail.h"
#include "rules/adf/mmp.h"

namespace referee::adf {
namespace {

struct Check {
    PassOrFail test;
    int margin = 0;
    int fall_back = 0;
    State state{};

    void report(Sink& sink) const {
        test.report(sink);
        sink.put("margin", margin);
        sink.put("fall_back", fall_back);
        sink.put("state", state);
    }
};

// Shows the unit's MMP, and returns the throw against it.
Throw morale_throw(Context& c, Party party, std::string_view purpose) {
    const Charts& charts = charts_of(c);
    if (party[regiment.charge_place] > 0) {
        const Group group = (*party.roster)[regiment.charging] ? Group::attackers : Group::defenders;
        party.suppose(support, static_cast<int>(declared_group(c.battle(), group).size()) - 1);
    }
    const Sum mmp = modified_morale_point(charts, party, charts.mmp.support_for_morale, unit_side);
    c.show("MMP", mmp, party.id());
    c.put("mmp", mmp.total());
    return {.purpose = purpose,
            .die = charts.morale_dice().die,
            .count = charts.morale_dice().count,
            .by = party.thrower(),
            .aim = {Aim::Kind::at_least, mmp.total()}};
}

void check_morale(Context& c, const Party& party) {
    const Charts& charts = charts_of(c);
    c.heading("{} checks morale", c.introduce(party));
    const Throw dice = morale_throw(c, party, "morale");
    const auto check = c.resolve(party.id(), [&](Chance& chance) {
        const PassOrFail test = take_test(chance, dice);
        if (test.passed) return Check{test, 0, 0, party[regiment.state]};
        const int margin = dice.aim.number - test.roll;
        const OutcomeRow& row = charts.outcome(margin);
        const bool survives = figures_lost_to(charts, row, *party.roster) < (*party.roster)[regiment.figures];
        return Check{test, margin, row.falls_back() ? margin : 0,
                     survives ? grade_after(row, party[regiment.state]) : destroyed};
    });
    if (!check) return;

    c.battle().set(*party.roster, regiment.owes_check, false);
    if (check->test.passed) return c.say("{} passes.", party.id());
    const OutcomeRow& row = charts.outcome(check->margin);
    c.say("It fails by {}: {}.", check->margin, row.id);
    suffer_outcome(c, row, check->margin, std::span(&party, 1));
}

void morale(Context& c) {
    const auto owes = [](const Unit& unit) {
        return unit[regiment.owes_check] && unit[regiment.figures] > 0;
    };
    const auto parties = c.named_or_owing("unit", wiped_out, owes);
    for (const Party& party : parties) {
        const Context::UnitResults results(c, party.id(),
                                           c.has("unit") ? c.is_list("unit") : parties.size() > 1);
        check_morale(c, party);
    }
}

void rally(Context& c) {
    const auto steady = [&](const Party& party) {
        if (const Bar bar = wiped_out(party)) return bar;
        return party[regiment.state] == good && !c.quick() ? Bar{"is in good order already"} : Bar{};
    };
    for (const Party& party : c.parties("unit", steady)) {
        const Context::UnitResults results(c, party.id(), c.is_list("unit"));
        c.heading("{} tries to rally", c.introduce(party));
        const Throw dice = morale_throw(c, party, "rally");
        const State state = party[regiment.state];
        const auto check = c.resolve(party.id(), [&](Chance& chance) {
            PassOrFail test = take_test(chance, dice);
            test.passed = test.passed || test.roll >= charts_of(c).rally_always_passes();
            if (!test.passed) return Check{test, dice.aim.number - test.roll, 0, state};
            return Check{test, 0, 0, state == good ? good : *(std::ranges::find(grades, state) - 1)};
        });
        if (!check) continue;
        use_action(c, party);
        if (check->test.passed) c.battle().set(*party.roster, regiment.state, check->state);
        c.say("{} {} {}.", party.id(), check->test.passed ? "rallies, and is now" : "fails, and stays",
              check->state);
    }
}

void reform(Context& c) {
    const auto not_disordered = [](const Party& party) {
        if (const Bar bar = wiped_out(party)) return bar;
        if (party[regiment.state] == good) return Bar{"is in good order already"};
        return party[regiment.state] == disordered ? Bar{} : Bar{"is worse than disordered; rally it first"};
    };
    for (const Party& party : c.parties("unit", not_disordered)) {
        const Context::UnitResults results(c, party.id(), c.is_list("unit"));
        c.heading("{} reforms, and is in good order", c.introduce(party));
        use_action(c, party);
        c.battle().set(*party.roster, regiment.state, good);
        c.put("state", good);
    }
}

}  // namespace

std::vector<Command> morale_commands() {
    const Parameter units{.name = "unit", .takes = Takes::units, .many = true};
    return {{.name = "morale",
             .summary = "check morale; with no unit, for all who owe a check",
             .example = "morale red1,support=2",
             .topic = Topic::morale,
             .parameters = {{.name = "unit", .takes = Takes::units, .optional = true, .many = true}},
             .chart = "mmp",
             .odds = "margin passed state",
             .run = morale},
            {.name = "rally",
             .summary = "try to recover one morale grade",
             .example = "rally blue1,officer",
             .topic = Topic::morale,
             .parameters = {units},
             .chart = "mmp",
             .odds = "roll passed",
             .run = rally},
            {.name = "reform",
             .summary = "spend an action to end disorder",
             .example = "reform blue1",
             .topic = Topic::morale,
             .parameters = {units},
             .chart = "reform",
             .run = reform}};
}

}  // namespace referee::adf
