#include "cli/sitting.h"

#include <unistd.h>

namespace referee {

Order::Order(Invocation typed) : invocation(std::move(typed)) {
    if (const auto list = invocation.value("--dice")) dice = Typed::parse(*list);
    if (const auto list = invocation.value("--cards")) cards = Typed::parse(*list);
}

std::string battle_path(const Invocation& invocation) {
    const std::string from_environment = environment("REFEREE_STATE");
    return invocation.value("--state").value_or(from_environment.empty() ? "battle.toml" : from_environment);
}

Overrides house_option(const Ruleset& ruleset, const Invocation& invocation) {
    Overrides overrides;
    for (const std::string& path : invocation.values("--house"))
        lay_over(overrides, read_house_file(path, ruleset, catalogue().rulesets()));
    return overrides;
}

HouseLayers house_layers(const Ruleset& ruleset, const Invocation& invocation) {
    const std::string folder = user_folder("XDG_CONFIG_HOME", ".config");
    const std::string own = fmt::format("{}/{}.toml", folder, ruleset.name);
    const bool has_own = !folder.empty() && ::access(own.c_str(), F_OK) == 0;
    return {has_own ? read_house_file(own, ruleset, catalogue().rulesets()) : Overrides{},
            house_option(ruleset, invocation)};
}

std::uint64_t seed_for(const Invocation& invocation) {
    const auto seed = invocation.value("--seed");
    return seed ? parse_seed(*seed) : fresh_seed();
}

const Ruleset* Sitting::quick_rules(const Invocation& invocation) const {
    if (const auto name = invocation.value("--rules")) return &ruleset_named(catalogue().rulesets(), *name);
    if (saved_ != nullptr || invocation.has("--state") || battle_exists(battle_path(invocation)))
        return nullptr;
    if (const std::string name = environment("REFEREE_RULES"); !name.empty()) {
        try {
            return &ruleset_named(catalogue().rulesets(), name);
        } catch (const Error& error) {
            bad_input("$REFEREE_RULES: {}", error.what());
        }
    }
    const auto owners =
        catalogue().rulesets_with(invocation.words.empty() ? "" : fold(invocation.words.front()));
    return owners.size() == 1 ? owners.front() : nullptr;
}

std::string Sitting::spell(const Invocation& invocation) {
    const std::string& word = invocation.words.front();
    const auto game = catalogue().knows(fold(word)) ? nullptr : game_if_sound(invocation);
    return catalogue().spell(word, game != nullptr ? &game->ruleset() : nullptr);
}

std::shared_ptr<const Game> Sitting::game_if_sound(const Invocation& invocation) {
    try {
        return game_in_force(invocation);
    } catch (const Error&) {
        return nullptr;
    }
}

std::shared_ptr<const Game> Sitting::quick_game(const Ruleset& ruleset, const Invocation& invocation) {
    Strings key = invocation.values("--house");
    key.emplace_back(ruleset.name);
    if (const auto* known = find_by(quick_games_, key, &decltype(quick_games_)::value_type::first))
        return known->second;
    HouseLayers house = house_layers(ruleset, invocation);
    lay_over(house.under, house.over);
    return quick_games_.emplace_back(key, Game::load(ruleset, house.under)).second;
}

std::shared_ptr<const Game> Sitting::game_in_force(const Invocation& invocation) {
    if (const Ruleset* quick = quick_rules(invocation)) return quick_game(*quick, invocation);
    if (saved_ == nullptr && !invocation.has("--state") && !battle_exists(battle_path(invocation)))
        return nullptr;
    const Ruleset* ruleset = &battle(invocation, SavedBattle::Access::read).tabletop().ruleset();
    if (!invocation.has("--house")) return saved_->tabletop().game();
    Overrides overrides = overrides_of(saved_->tabletop().battle());
    lay_over(overrides, house_option(*ruleset, invocation));
    return Game::load(*ruleset, overrides);
}

SavedBattle& Sitting::battle(const Invocation& invocation, SavedBattle::Access access) {
    if (saved_ != nullptr &&
        (saved_->access() == SavedBattle::Access::write || access == SavedBattle::Access::read))
        return *saved_;
    const std::string command = invocation.words.empty() ? "this" : invocation.words.front();
    if (invocation.has("--rules"))
        bad_input("{} needs a battle, and -r is for a ruling without one; leave out -r", command);
    const std::string path = battle_path(invocation);
    if (!battle_exists(path)) {
        std::string ways = "Start one with: referee new SCENARIO   ('referee new' lists them)";
        if (const auto owners = catalogue().rulesets_with(command); !owners.empty()) {
            ways += fmt::format("\nOr rule without one: referee -r {} {} ...",
                                join(each(owners, &Ruleset::name), "|"), command);
        }
        if (journal_exists(path)) ways += "\nIts journal is still there, so to get it back: referee recover";
        fail(Exit::storage, "there is no battle at {}\n{}", path, ways);
    }
    saved_ =
        SavedBattle::open(path, catalogue().rulesets(), script_writes ? SavedBattle::Access::write : access);
    return *saved_;
}

void Sitting::adopt(std::unique_ptr<SavedBattle> saved) {
    saved_ = std::move(saved);
}

void Sitting::save() {
    if (saved_ != nullptr) std::exchange(saved_, nullptr)->commit();
}

}  // namespace referee
