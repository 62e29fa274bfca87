#include "rulekit/ruleset.h"

namespace referee {

Description Rules::describe(const Unit& unit) const {
    Description description = describe_built_in(unit);
    for (Slot slot = unit.kind().built_in().fields().size(); slot < unit.size(); ++slot) {
        const FieldSpec& spec = unit.spec(slot);
        const Value value = unit.at(slot);
        if (value == spec.usual || value.is_none()) continue;
        if (value.is_flag()) {
            description.how.push_back(fmt::format("{}{}", value.flag() ? "" : "not ", spec.name));
        } else {
            description.how.push_back(fmt::format("{} {}", spec.name, value.text()));
            // Omit the field's name if the value contains it, as in no-ammo.
            if (value.is_text() && value.text().find(spec.name) != std::string::npos)
                description.how.back() = value.text();
        }
    }
    return description;
}

const Ruleset& ruleset_named(Rulesets rulesets, std::string_view typed, Match how) {
    return *rulesets[pick(typed, each(rulesets, &Ruleset::name), "ruleset", how)];
}

}  // namespace referee
