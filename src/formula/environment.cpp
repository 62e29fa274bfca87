#include "formula/environment.h"

#include "base/error.h"

namespace referee {

const Sum& Environment::modifiers(std::optional<std::size_t> /*operand*/) const {
    static const Sum none;
    return none;
}

Pool& Environment::pool(std::size_t /*number*/) {
    throw std::logic_error("only a ruling has pools");
}

void Environment::out_of_range(const std::string& message, UnitId /*whose*/) {
    throw Error(Exit::forbidden, message);
}

void Environment::forget_all() {
    variables_.clear();
    last.reset();
    last_skipped = false;
    *steps = 0;
}

void Environment::take_steps(std::int64_t count) {
    *steps += count;
    if (*steps > limits::steps)
        throw LimitError(fmt::format("that is beyond the limit of {} steps; does something repeat for ever?",
                                     limits::steps));
}

}  // namespace referee
