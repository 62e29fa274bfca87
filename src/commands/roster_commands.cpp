#include "commands/commands.h"
#include "scenario/status.h"

namespace referee {
namespace {

// One item an argument, though words may also be joined with commas as in a ruling.
Items read_items(Context& c, const Strings& words, Match sides) {
    Items items;
    for (const std::string& word : words) {
        const bool has_text = word.find('=') != std::string::npos;
        for (const std::string& item : has_text ? Strings{word} : split(word, ','))
            c.game().vocabulary().add_item(items, item, {});
    }
    resolve_references(c.battle(), items, sides);
    return items;
}

struct Fields {
    const Unit& unit;
    void report(Sink& sink) const { report_record(unit, sink); }
};

void check_whole_roster(Context& c) {
    for (const Unit& unit : c.battle().units()) {
        check_links(c.battle(), unit);
        c.game().rules().check(c.battle(), unit);
    }
}

// Ids and sides share one name space, in which case and accents make no difference.
void check_new_names(Context& c, const std::vector<UnitId>& ids, SideId side) {
    const Battle& battle = c.battle();
    std::set<std::string> units;
    for (const Unit& unit : battle.units()) units.insert(fold(unit.id().view()));
    const Strings sides = each(battle.sides(), [](SideId known) { return fold(known.view()); });
    for (const UnitId id : ids) {
        if (contains(sides, fold(id.view()))) bad_input("'{}' is a side; give the unit another id", id);
        if (!units.insert(fold(id.view())).second)
            bad_input("there is already a unit '{}'; choose another id, or change it with set", id);
    }
    if (units.contains(fold(side.view()))) bad_input("'{}' is a unit; give the side another id", side);
    if (!contains(sides, fold(side.view()))) c.remark("Side {} is new.", side);
}

void add(Context& c) {
    Strings words = c.argument("item").words;
    std::optional<int> count;
    std::erase_if(words, [&](const std::string& word) {
        if (!fold(word).starts_with("count=")) return false;
        if (count) bad_input("count is given twice; keep one");
        count = parse_count(word.substr(word.find('=') + 1), "count", {1, limits::units});
        return true;
    });
    const std::vector<UnitId> ids = numbered_ids(trim(c.text("id")), count);
    check_unit_limit(c.battle().units().size() + ids.size());
    Unit unit = c.game().new_unit(ids.front(), read_items(c, words, Match::exact).fields);
    if (unit[any_unit.side].empty()) bad_input("a unit needs a side, as in: add {} side=red", c.text("id"));
    c.heading("Added {} to side {}: {}", join(as_runs(each(ids, &Symbol::str)), ", "), unit[any_unit.side],
              c.game().rules().describe(unit).what_and_arms());
    check_new_names(c, ids, unit[any_unit.side]);
    for (const UnitId id : ids) {
        unit.rename(id);
        c.battle().add(unit);
    }
    check_whole_roster(c);
    if (c.reporting()) c.put("added", Value::list(each(ids, &Symbol::str)));
}

void set(Context& c) {
    const Items items = read_items(c, c.argument("item").words, Match::prefix);
    const std::vector<Party> parties = c.parties("unit");
    if (c.narrating()) {
        const Strings ids = each(parties, [](const Party& party) { return party.id().str(); });
        c.heading("Set {}: {}", join(as_runs(ids), ", "), join(items.spelled, ", "));
    }
    if (const Assignment* side = items.find(any_unit.side.slot))
        check_new_names(c, {}, SideId(side->value.symbol()));
    for (const Party& party : parties)
        c.battle().assign(*party.roster, c.game().altered(*party.roster, items.fields));
    check_whole_roster(c);
    if (parties.size() > 1) return;
    const Party now(*parties.front().roster);
    c.say("Now {}, with {}.", c.introduce_armed(now),
          counted(c.game().rules().condition(now.seen).figures, "figure"));
    c.put_all(Fields{now.seen});
}

void remove_units(Context& c) {
    Battle& battle = c.battle();
    Strings ids;
    for (const Party& party : c.parties("unit")) {
        ids.push_back(party.id().str());
        battle.remove(*party.roster);
    }
    for (const Unit& unit : battle.units()) {
        for (Slot slot = 0; slot < unit.size(); ++slot) {
            const bool dangles = unit.spec(slot).type == FieldType::unit &&
                                 battle.unit(UnitId(unit.at(slot).symbol())) == nullptr;
            if (dangles) battle.set(unit, slot, Symbol{});
        }
    }
    c.heading("Removed {} from the roster", join(as_runs(ids), ", "));
    if (c.reporting()) c.put("removed", Value::list(ids));
}

}  // namespace

std::vector<Command> roster_commands() {
    const Parameter items{.name = "item", .takes = Takes::items, .many = true};
    return {{.name = "add",
             .summary = "add a unit, or with count=N several",
             .example = "add scouts side=red count=2",
             .topic = Topic::roster,
             .effect = Effect::edit,
             .parameters = {{.name = "id", .takes = Takes::text}, items},
             .run = add},
            {.name = "set",
             .summary = "correct anything about a unit",
             .example = "set blue1..4 hard",
             .topic = Topic::roster,
             .effect = Effect::edit,
             .parameters = {{.name = "unit", .takes = Takes::units}, items},
             .run = set},
            {.name = "remove",
             .summary = "take units off the roster",
             .example = "remove red3",
             .topic = Topic::roster,
             .effect = Effect::edit,
             .parameters = {{.name = "unit", .takes = Takes::units, .many = true}},
             .run = remove_units}};
}

}  // namespace referee
