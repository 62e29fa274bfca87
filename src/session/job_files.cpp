#include "session/job.h"

#include "text/files.h"

namespace referee {

std::string Job::battle_path() const {
    return line.options.value(option::state)
        .value_or(environment().battle.empty() ? "battle.toml" : environment().battle);
}

bool Job::has_battle() const {
    return transaction.saved != nullptr || transaction.simulated != nullptr || line.has(option::state) ||
           environment().disk.exists(battle_path());
}

SavedBattle& Job::battle(Access access) {
    std::unique_ptr<SavedBattle>& saved = transaction.saved;
    if (saved != nullptr && (saved->access() == Access::write || access == Access::read)) return *saved;
    const std::string command = line.words.empty() ? "this" : line.words.front();
    if (line.has(option::rules))
        bad_input("{} needs a battle, and -r is for a ruling without one; leave out -r", command);
    Disk& disk = environment().disk;
    const std::string path = battle_path();
    if (!disk.exists(path)) {
        std::string ways = "Start one with: referee new SCENARIO   ('referee new' lists them)";
        if (const auto owners = catalogue().rulesets_with(command); !owners.empty())
            ways += fmt::format("\nOr rule without one: referee -r {} {} ...",
                                join(each(owners, &Ruleset::name), "|"), command);
        if (journal_exists(disk, path))
            ways += "\nIts journal is still there, so to get it back: referee recover";
        fail(Exit::storage, "there is no battle at {}\n{}", path, ways);
    }
    saved = SavedBattle::open(disk, path, catalogue().rulesets(),
                              transaction.script && transaction.script->writes ? Access::write : access);
    return *saved;
}

Tabletop& Job::tabletop() {
    if (scratch_) return *scratch_;
    return transaction.simulated != nullptr ? *transaction.simulated : battle(Access::read).tabletop();
}

const Ruleset* Job::quick_rules() const {
    if (const auto name = line.options.value(option::rules))
        return &ruleset_named(catalogue().rulesets(), *name);
    if (has_battle()) return nullptr;
    if (!environment().rules.empty()) {
        try {
            return &ruleset_named(catalogue().rulesets(), environment().rules);
        } catch (const Error& error) {
            bad_input("$REFEREE_RULES: {}", error.what());
        }
    }
    const auto owners = catalogue().rulesets_with(line.words.empty() ? "" : fold(line.words.front()));
    return owners.size() == 1 ? owners.front() : nullptr;
}

std::shared_ptr<const Game> Job::game() {
    if (const Ruleset* quick = quick_rules()) return quick_game(*quick, house_files());
    if (!has_battle()) return nullptr;
    const std::shared_ptr<const Game>& own = tabletop().game();
    return line.has(option::house) ? Game::load(own->ruleset(), own->overlaid(house(own->ruleset()))) : own;
}

std::shared_ptr<const Game> Job::game_if_sound() {
    try {
        return game();
    } catch (const Error&) {
        return nullptr;
    }
}

std::shared_ptr<const Game> Job::quick_game(const Ruleset& ruleset, const Strings& house_files) {
    Strings key = house_files;
    key.emplace_back(ruleset.name);
    std::shared_ptr<const Game>& game = group_for(transaction.quick_games, key);
    if (game == nullptr) {
        Overrides overrides = own_house(ruleset);
        lay_over(overrides, read_house(ruleset, house_files));
        game = Game::load(ruleset, overrides);
    }
    return game;
}

const Overrides& Job::house(const Ruleset& ruleset) {
    if (!house_.contains(&ruleset)) house_.emplace(&ruleset, read_house(ruleset, house_files()));
    return house_.at(&ruleset);
}

Overrides Job::own_house(const Ruleset& ruleset) const {
    const std::string path = fmt::format("{}/{}.toml", environment().settings, ruleset.name);
    return !environment().settings.empty() && environment().disk.exists(path) ? read_house(ruleset, {path})
                                                                              : Overrides{};
}

Overrides Job::read_house(const Ruleset& ruleset, const Strings& files) const {
    Overrides overrides;
    for (const std::string& path : files)
        lay_over(overrides, read_house_file(read_text(environment().disk, path), Symbol(path), ruleset,
                                            catalogue().rulesets()));
    return overrides;
}

}  // namespace referee
