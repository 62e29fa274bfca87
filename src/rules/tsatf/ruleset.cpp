#include "rules/tsatf/ruleset.h"

#include "rules/tsatf/rules.h"

namespace referee::tsatf {

// One for each ruling's file.
CommandRows fire_commands, hit_pack_commands, hit_commands, charge_commands, melee_commands, morale_commands,
    rally_commands, move_commands, card_commands, split_commands;

Ruleset ruleset() {
    return {
        .name = "tsatf",
        .title = "The Sword and the Flame",
        .kinds = {&troops, &drawn_hit_cards, &turned_cards, &top_card},
        .commands = gather({fire_commands, hit_pack_commands, hit_commands, charge_commands, melee_commands,
                            morale_commands, rally_commands, move_commands, card_commands, split_commands}),
        .read = read_rules<SwordAndFlame>};
}

}  // namespace referee::tsatf
