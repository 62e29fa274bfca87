#include "rulekit/request.h"

namespace referee {

const Argument& Request::argument(const Parameter& parameter) const {
    static const Argument blank;
    for (const Argument& given : arguments) {
        if (given.parameter->name == parameter.name) return given;
    }
    if (find_by(command->parameters, parameter.name, &Parameter::name) == nullptr)
        throw std::logic_error(fmt::format("{} has no parameter {}", command->name, parameter.name));
    return blank;
}

}  // namespace referee
