#include "rules/registry.h"

#include "rulebook/rulebook.h"
#include "rules/adf/ruleset.h"
#include "rules/africa/ruleset.h"
#include "rules/plain/ruleset.h"
#include "rules/tsatf/ruleset.h"

namespace referee {

Rulesets all_rulesets() {
    static const std::vector<Ruleset> games =
        each<Ruleset>(std::array{&africa::ruleset(), &tsatf::ruleset(), &adf::ruleset(), &plain::ruleset()},
                      [](const Ruleset* built_in) {
                          Ruleset game = *built_in;
                          game.read_rulebook = read_rulebook;
                          return game;
                      });
    static const auto rulesets = each<const Ruleset*>(games, [](const Ruleset& game) { return &game; });
    return rulesets;
}

}  // namespace referee
