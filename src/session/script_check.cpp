#include "session/script_check.h"

#include "rulebook/line_checks.h"
#include "session/scenarios.h"

namespace referee {
namespace {

// With no battle, any id will pass for a unit's.
void check_script_in(const Script& script, const Catalogue& all, const std::shared_ptr<const Game>& game,
                     const Tabletop* start, const Variations& variations, Problems& problems) {
    std::vector<Assumption> assumptions;
    RulingNames names(*game, assumptions);
    if (start != nullptr) {
        names.sides_known = start->battle().sides();
        names.adds_units = std::ranges::any_of(scripted_actions(*start),
                                               [](const Action& line) { return line.command->adds_units; });
    }
    variations.declare(names);
    check_script(script, Scope::script, all.under(game), names, problems);
    if (start == nullptr) return;
    for (const Assumption& assumption : assumptions) assumption.try_on(*game, start->battle(), problems);
}

}  // namespace

void check_script_file(Job& job, Symbol name, std::string_view text, const ScriptSetting& setting,
                       Problems& problems) {
    const Script script(std::array{Written{std::string(text), {name, 1, 1}}}, job.catalogue(), {}, problems);
    std::optional<Tabletop> start = setting.scenario;
    const Script::Line* first = find_by(script.lines(), true, [](const Script::Line& line) {
        return fold(line.words.front()) == "new" && line.words.size() > 1;
    });
    if (first != nullptr && first->pattern == nullptr && !problems.attempt(first->place, [&] {
            Job starting(job.transaction, first->command);
            starting.line.inherit(job.line, {&option::house});
            start = load_scenario(starting, first->words[1],
                                  job.catalogue().parse(first->command).options.values(roster_option));
        }))
        return;
    if (start)
        return check_script_in(script, job.catalogue(), start->game(), &*start, setting.variations, problems);
    if (const auto game = job.game_if_sound()) {
        const std::size_t before = problems.count();
        check_script_in(script, job.catalogue(), game, nullptr, setting.variations, problems);
        if (problems.count() > before)
            problems.warn(
                {name},
                fmt::format(
                    "it was read as a script for {}, the game in force; for another, name its scenario first",
                    game->title()));
        return;
    }
    // The script's game is unknown, so report the problems under the ruleset that gives fewest.
    std::optional<Problems> fewest;
    for (const Ruleset* ruleset : job.catalogue().rulesets()) {
        Problems found = problems;
        check_script_in(script, job.catalogue(), job.quick_game(*ruleset), nullptr, setting.variations,
                        found);
        if (!fewest || found.count() < fewest->count()) fewest = std::move(found);
    }
    problems = fewest.value_or(problems);
}

}  // namespace referee
