#include "fuzzing.h"
#include "store/battle_file.h"
#include "tables/house.h"
#include "text/encoding.h"
#include "text/unicode.h"

// A battle, a house file or a scenario, from its bytes.
void referee::fuzzing::try_input(std::string_view bytes) {
    const Symbol name("file.toml");
    const std::string text = decode(bytes);
    require(is_utf8(text) && text.find('\r') == std::string::npos,
            "decoded text is UTF-8 with plain line ends");
    Problems problems;
    const auto file = read_toml_with_columns(text, name, problems);
    require(file || !problems.empty(), "a refusal gives a reason");
    if (!file) return;

    std::optional<Tabletop> tabletop;
    if (is_battle_file(*file)) {
        if (auto battle = read_battle_file(bytes, name, all_rulesets(), problems))
            tabletop.emplace(battle->tabletop);
    } else if (const Ruleset* ruleset = ruleset_of(*file, name, all_rulesets(), problems)) {
        if (file->find("unit") != nullptr) {
            if (auto read = read_tabletop(*file, {name}, *ruleset, {}, Scrutiny::scenario, problems))
                tabletop.emplace(*read);
        } else if (const auto game = Game::load(*ruleset, overrides_in(*file, {name}, problems), problems)) {
            tabletop.emplace(game);
        }
    }
    require(tabletop || !problems.empty(), "a refusal gives a reason");
    if (!tabletop || !problems.empty()) return;

    require(can_be_saved_and_opened(*tabletop), "whatever was read can be saved and opened");
}
