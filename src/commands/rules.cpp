#include "rulekit/context.h"
#include "tables/house.h"

namespace referee {
namespace {

const Param<Takes::table_key> table_key{{.name = "key"}};
const Param<Takes::text> new_value{{.name = "value", .many = true}};

void set_rule(Context& c) {
    const Symbol key(fold_key(c.given[table_key]));
    const Node* old = c.game().tables().find(key.view());
    const std::string section = split(key.view(), '.').front();
    const bool users_own =
        section == own_fields_key || section == own_charts_key || section == own_rulings_key;
    if (key.view().ends_with(".file"))
        bad_input("a file cannot be named here; name it in a house file, or type the chart's rows");
    if (old == nullptr && !users_own && c.game().tables().find(section) == nullptr)
        value_at(c.game().tables(), key.view());
    const std::string typed = c.given[new_value];
    Overrides changes{{key, guess_value(typed)}};
    if (typed.starts_with('{') || typed.starts_with('[') || typed.starts_with('"')) {
        changes = overrides_from_toml(key, typed);
    } else if (section == own_rulings_key && old != nullptr && old->value.is_list()) {
        changes.front().value = Value::list(Strings{typed});
    } else if (old != nullptr && old->value.is_list()) {
        std::vector<Value> list;
        for (const std::string& item : split_any(typed, ",/ ")) list.push_back(guess_value(item));
        changes.front().value = Value::list(list);
    }
    for (const Override& change : changes) {
        const Node* was = c.game().tables().find(change.key.view());
        c.aloud.heading(
            "In this battle {} is now {}{}", change.key, change.value.text(),
            was != nullptr ? fmt::format(" (it was {}, {})", was->value.text(), name_of(was->source)) : "");
    }
    if (!changes.empty()) c.result.put("value", changes.front().value);
    c.result.put("source", Value::of(name_of(Source::user)));
    c.tabletop().become(c.tabletop().with_house_values(c.game().overlaid(changes)));
}

}  // namespace

std::vector<Command> rules_set_commands() {
    return {{.name = "rules set",
             .summary = "change a table value in this battle",
             .example = "rules set fire.modifiers.hard -3",
             .topic = Topic::reference,
             .effect = Effect::edit,
             .scope = Scope::simulation,
             .parameters = {table_key, new_value},
             .sets_up = true,
             .in_report = false,
             .run = set_rule}};
}

}  // namespace referee
