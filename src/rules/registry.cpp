#include "rules/registry.h"

#include "rules/adf/ruleset.h"
#include "rules/africa/ruleset.h"
#include "rules/tsatf/ruleset.h"

namespace referee {

Rulesets all_rulesets() {
    static const std::vector<const Ruleset*> rulesets{&africa::ruleset(), &tsatf::ruleset(), &adf::ruleset()};
    return rulesets;
}

}  // namespace referee
