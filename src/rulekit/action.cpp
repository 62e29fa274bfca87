#include "rulekit/action.h"

namespace referee {

std::vector<const Unit*> Argument::units(const Battle& battle) const {
    std::vector<const Unit*> named;
    for (const Mention& mention : mentions) {
        mention.units.each_unit(battle, [&](const Unit& unit) {
            if (mentions.size() == 1 || !contains(named, &unit)) named.push_back(&unit);
        });
    }
    return named;
}

const Argument& Action::argument_named(std::string_view name) const {
    static const Argument blank;
    for (const Argument& given : arguments) {
        if (given.parameter->name == name) return given;
    }
    if (find_by(command->parameters, name, &Parameter::name) == nullptr)
        throw std::logic_error("no parameter " + std::string(name));
    return blank;
}

}  // namespace referee
