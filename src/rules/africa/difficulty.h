#pragma once

#include "rulekit/pass_or_fail.h"
#include "rules/africa/rules.h"

namespace referee::africa {

inline const Symbol terrain_task{"terrain"}, radio_task{"radio"};

// A difficulty check, ready to throw. Moving, radios and missions all take one.
class DifficultyCheck {
public:
    DifficultyCheck(const Charts& charts, Symbol task, const Party* party, SideId side = {});
    [[nodiscard]] PassOrFail resolve(Chance& chance) const;
    [[nodiscard]] int needs() const { return dice_.aim.number; }

private:
    Throw dice_;
    Sum sum_{unit_side};
};

void break_down(Context& c, const Party& vehicle);

}  // namespace referee::africa
