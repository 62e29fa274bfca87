#include "rulekit/parameter.h"

namespace referee {

Parameter maybe(Parameter operand) {
    operand.optional = true;
    return operand;
}

Parameter several(Parameter operand) {
    operand.many = true;
    return operand;
}

Parameter attacked(Parameter operand) {
    operand.attacked = true;
    return operand;
}

Parameter anywhere(Parameter operand) {
    operand.anywhere = true;
    return operand;
}

Parameter in_role(Role role, Parameter operand) {
    operand.role = role;
    return operand;
}

Parameter with_words(Parameter operand, std::vector<Circumstance> words, std::vector<Circumstance> counted) {
    operand.words = std::move(words);
    operand.counted_words = std::move(counted);
    return operand;
}

}  // namespace referee
