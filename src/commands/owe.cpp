#include "commands/bind.h"
#include "rulekit/context.h"
#include "text/words.h"

namespace referee {
namespace {

const Param<Takes::command> owed_words{{.name = "command", .many = true}};

// Returns whether it is new.
bool add_debt(Context& c, const Action& action, const Strings& words, UnitId unit) {
    Battle& battle = c.battle();
    const Value list = Value::list(words);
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
    const Catalogue catalogue = Catalogue::for_rulings(c.tabletop().game());
    const ParsedCommand parsed = catalogue.parse(catalogue.read(c.given[owed_words]));
    const Command& command = *parsed.command;
    if (!command.is<Rule>() || !command.changes_battle() || command.taking(Takes::command) != nullptr)
        bad_input("{} cannot be owed; owe a ruling, such as a morale check", command.name);
    const Action action = bind_command(parsed, c.tabletop());
    Strings added;
    const auto owe_words = [&](const Strings& words, UnitId unit) {
        if (add_debt(c, action, words, unit)) added.push_back(quote_words(words));
    };
    const Argument* first = action.arguments.empty() || action.arguments.front().mentions.empty()
                                ? nullptr
                                : &action.arguments.front();
    const std::vector<const Unit*> units =
        first != nullptr ? first->units(c.battle()) : std::vector<const Unit*>{};
    if (first == nullptr || first->parameter->together || first->parameter->is_option()) {
        owe_words(action.words, units.empty() ? UnitId{} : id_of(*units.front()));
    } else {
        // Each unit owes it, in place of the words that named them all.
        const auto named = std::ssize(split(command.name, ' '));
        const auto naming =
            action.from_sentence
                ? 1
                : std::ranges::count(deal_operands(command, parsed.operands, true), first->parameter);
        for (const Mention& mention : first->mentions) {
            mention.units.each_unit(c.battle(), [&](const Unit& unit) {
                Strings own = mention.items.spelled;
                own.insert(own.begin(), unit.id().str());
                Strings words = action.words;
                words.insert(words.erase(words.begin() + named, words.begin() + named + naming),
                             join(own, ","));
                owe_words(words, id_of(unit));
            });
        }
    }
    if (c.result) c.result.put_whole("items", Tree::of_texts(added));
    // In a battle, the entry ends by listing what it made owed.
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
