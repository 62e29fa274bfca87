#include "commands/owed.h"

namespace referee {
namespace {

const Param<Takes::command> owed_words{{.name = "command", .many = true}};

// Returns false if the same debt exists already.
bool add_debt(Context& c, const Action& action, UnitId unit) {
    Battle& battle = c.battle();
    const Value list = Value::list(action.words());
    if (find_by(battle.all(debt_kind), list, [](const Record& debt) { return debt[debt_kind.words]; }) !=
        nullptr)
        return false;
    if (std::ssize(battle.all(debt_kind)) >= limits::number)
        throw LimitError(fmt::format("that is beyond the limit of {} things owed", limits::number));
    auto number = std::ssize(battle.all(debt_kind));
    while (battle.find(debt_kind, Symbol::find(std::to_string(++number))) != nullptr) {
    }
    Record debt(debt_kind, Symbol(std::to_string(number)));
    debt.put(debt_kind.words, list);
    debt.put(debt_kind.name, Symbol(action.command->name));
    debt.put(debt_kind.unit, unit);
    debt.put(debt_kind.why,
             Symbol(c.outer() != nullptr ? fmt::format("after {}", c.outer()->given.command->name)
                                         : "noted by the referee"));
    battle.add(debt);
    return true;
}

void owe(Context& c) {
    const Action action = action_of_debt(c.tabletop(), Value::list(c.given[owed_words]));
    Strings added;
    const auto owe_action = [&](const Action& each, UnitId unit) {
        if (add_debt(c, each, unit) && (c.aloud || c.result)) added.push_back(each.text());
    };
    const Argument* first = action.arguments.empty() || action.arguments.front().mentions.empty()
                                ? nullptr
                                : &action.arguments.front();
    if (first == nullptr || first->parameter->together || first->parameter->is_option()) {
        const std::vector<const Unit*> units =
            first != nullptr ? first->units(c.battle()) : std::vector<const Unit*>{};
        owe_action(action, units.empty() ? UnitId{} : id_of(*units.front()));
    } else {
        // One debt for each unit, with that unit in place of the list.
        Action own = action;
        for (const Mention& mention : first->mentions) {
            mention.units.each_unit(c.battle(), [&](const Unit& unit) {
                own.arguments.front() = Argument::naming(*first->parameter, std::array{id_of(unit)});
                own.arguments.front().mentions.front().items = mention.items;
                owe_action(own, id_of(unit));
            });
        }
    }
    if (c.result) c.result.put_whole("items", Tree::of_texts(added));
    // In a battle, the ruling's page lists what became owed, so only a quick ruling says it here.
    if (c.outer() == nullptr)
        c.aloud.heading("{}", added.empty() ? "That is owed already" : "Added to the list of things to do");
    if (c.quick() && !added.empty()) c.aloud.say("Owed: {}", join(added, "; "));
}

}  // namespace

std::vector<Command> owe_commands() {
    return {{.name = "owe",
             .summary = "add a command to what is owed",
             .example = "owe morale red1",
             .topic = Topic::turn,
             .effect = Effect::edit,
             .parameters = {owed_words},
             .in_report = false,
             .run = owe}};
}

}  // namespace referee
