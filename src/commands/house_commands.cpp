#include "commands/commands.h"

namespace referee {
namespace {

void set_rule(Context& c) {
    Overrides overrides = overrides_of(c.battle());
    const Symbol key(fold_key(c.text("key")));
    const Node* old = c.game().tables().find(key.view());
    if (old == nullptr && c.game().tables().find(key.view().substr(0, key.view().find('.'))) == nullptr)
        value_at(c.game().tables(), key.view());
    const std::string typed = c.text("value");
    Overrides changes{{key, guess_value(typed)}};
    if (typed.starts_with('{') || typed.starts_with('[') || typed.starts_with('"')) {
        changes = overrides_from_toml(key, typed);
    } else if (old != nullptr && old->value.is_list()) {
        std::vector<Value> list;
        for (const std::string& item : split_any(typed, ",/ ")) list.push_back(guess_value(item));
        changes.front().value = Value::list(list);
    }
    for (const Override& change : changes) {
        const Node* was = c.game().tables().find(change.key.view());
        c.heading(
            "In this battle {} is now {}{}", change.key, change.value.text(),
            was != nullptr ? fmt::format(" (it was {}, {})", was->value.text(), name_of(was->source)) : "");
    }
    if (!changes.empty()) c.put("value", changes.front().value);
    c.put("source", Value::of(name_of(Source::user)));
    lay_over(overrides, changes);
    c.tabletop().become(c.tabletop().with_house_values(overrides));
}

}  // namespace

std::vector<Command> house_commands() {
    return {{.name = "rules set",
             .summary = "change a table value in this battle",
             .example = "rules set fire.modifiers.hard -3",
             .topic = Topic::reference,
             .effect = Effect::edit,
             .parameters = {{.name = "key", .takes = Takes::table_key},
                            {.name = "value", .takes = Takes::text, .many = true}},
             .run = set_rule}};
}

}  // namespace referee
