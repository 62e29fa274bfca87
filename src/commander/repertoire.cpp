#include "commander/repertoire.h"

#include "commands/bind.h"
#include "commands/guide.h"

namespace referee {
namespace {

// Whether a ruling needs just so many operands of units, and perhaps a distance.
bool takes_only(const Command& command, std::size_t units) {
    const std::vector<const Parameter*> operands = operands_of(command);
    const auto is_units = [](const Parameter* operand) { return operand->takes == Takes::units; };
    return operands.size() == units + (units > 1 && measure_of(command) != nullptr ? 1 : 0) &&
           std::ranges::all_of(std::span(operands).first(units), is_units) &&
           (units == 1 || !operands[1]->optional);
}

}  // namespace

Repertoire::Repertoire(const std::vector<const Command*>& commands) {
    for (const Command* command : commands) {
        if (command->moves() && move == nullptr && takes_only(*command, 1)) move = command;
        if (command->topic == Topic::morale && takes_only(*command, 1)) morale.push_back(command);
        if (command->attack != Attack::none && takes_only(*command, 2))
            (command->attack == Attack::fire ? fire : assault).push_back(command);
    }
}

Repertoire Repertoire::of(const Game& game) {
    std::vector<const Command*> offered;
    for (const Symbol phase : game.rules().phase_names()) {
        for (const Command* command : commands_in(game, Phase(phase))) {
            if (!contains(offered, command)) offered.push_back(command);
        }
    }
    Repertoire all(offered);
    // Where a charge leads to the game's melee, the melee is never an attack by itself.
    if (std::ranges::any_of(all.assault,
                            [](const Command* command) { return measure_of(*command) != nullptr; }))
        std::erase_if(all.assault, [](const Command* command) {
            return measure_of(*command) == nullptr && command->counts_as.empty();
        });
    return all;
}

const Parameter* measure_of(const Command& command) {
    const Parameter* range = command.taking(Takes::range);
    return range != nullptr ? range : command.taking(Takes::distance);
}

Action attack_action(const Command& command, std::span<const UnitId> attackers,
                     std::span<const UnitId> targets, Inches distance, bool declared) {
    Action action = Action{&command}.of(attackers).of(targets);
    if (const Parameter* measure = measure_of(command))
        action.arguments.push_back({.parameter = measure, .range = {distance}});
    if (const Parameter* flag =
            declared ? find_by(command.parameters, "--declare", &Parameter::name) : nullptr)
        action.arguments.push_back({flag});
    return action;
}

}  // namespace referee
