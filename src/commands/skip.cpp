#include "commands/catalogue.h"
#include "commands/do.h"
#include "commands/owed.h"

namespace referee {
namespace {

const Param<Takes::text> owed_command{{.name = "--owed", .about = "the item as todo gives it, in quotes"}};

// Turns `skip N` into `skip --owed TEXT` for the log, since an amendment may renumber the items.
Attempt<Action> by_name(const Tabletop& tabletop, const Action& given) {
    Attempt<Action> item = owed_item(tabletop, given);
    if (!item) return item;
    Action named = Catalogue::shared_action("skip --owed");
    named.arguments.push_back({.parameter = named.command->parameters.data(), .words = {item->text()}});
    return named;
}

void skip(Context& c) {
    const std::vector<Owed> owed = all_owed(c.tabletop());
    const std::string named = c.given[owed_command];
    const Owed* item = find_by(owed, fold(named), [](const Owed& each) { return fold(each.action.text()); });
    if (item == nullptr) return c.refuse("{} is not owed; 'todo' lists what is", named);
    c.aloud.heading("Let go: {}", item->action.text());
    c.result.put("skipped", Value::of(item->action.text()));
    item->let_go(c.battle(), *item->of);
    // The same action may be owed both by the rules and by a debt, so remove the debt too.
    const Value words = Value::list(item->action.words());
    c.battle().remove_if(debt_kind, [&](const Record& debt) { return debt[debt_kind.words] == words; });
}

}  // namespace

std::vector<Command> skip_commands() {
    return {{.name = "skip",
             .summary = "let one thing that is owed go; bare, the first",
             .example = "skip 1",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {item_number},
             .in_report = false,
             .run = Shorthand{by_name}},
            {.name = "skip --owed",
             .summary = "the same by name, as a script would",
             .example = "skip --owed 'morale blue2'",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {owed_command},
             .in_report = false,
             .run = skip}};
}

}  // namespace referee
