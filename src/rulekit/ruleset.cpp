#include "rulekit/ruleset.h"

namespace referee {

Description Rules::describe(const Unit& unit) const {
    Description description = describe_built_in(unit);
    for (Slot slot = unit.kind().built_in().fields().size(); slot < unit.size(); ++slot) {
        const FieldSpec& spec = unit.spec(slot);
        const Value value = unit.at(slot);
        if (value == spec.usual || value.is_none()) continue;
        if (value.is_flag()) {
            description.note(fmt::format("{}{}", value.flag() ? "" : "not ", spec.name));
        } else {
            // Omit the field's name if the value contains it, as in no-ammo.
            const bool says_it = value.is_text() && value.text().find(spec.name) != std::string::npos;
            const std::string words = says_it ? value.text() : fmt::format("{} {}", spec.name, value.text());
            description.note(words, value.is_text() ? value.text() : "");
        }
    }
    return description;
}

const Ruleset& ruleset_named(Rulesets rulesets, std::string_view typed, Match how) {
    return *rulesets[pick(typed, each(rulesets, &Ruleset::name), "ruleset", how)];
}

}  // namespace referee
