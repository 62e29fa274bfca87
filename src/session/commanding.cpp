#include "session/commanding.h"

#include "analysis/commanded.h"
#include "present/odds_page.h"
#include "present/roster_page.h"
#include "present/verdict_page.h"

namespace referee {
namespace {

Setup::Wishes wishes_in(const Action& given, const Battle& battle,
                        FunctionRef<std::string(std::string)> fill) {
    Setup::Wishes wishes;
    for (const std::string& word : given.argument(side_tactics).words) {
        const Strings parts = split(fill(word), '=');
        if (parts.size() != 2)
            bad_input("--tactics takes a side and its tactics, as in red=hold, not '{}'", word);
        wishes.tactics.emplace_back(side_named(battle, parts[0]), Symbol(parts[1]));
    }
    if (given.has(lines_apart)) wishes.apart = parse_distance(fill(given[lines_apart])).value;
    return wishes;
}

Map map_of(const Setup& setup, const Trail& trail) {
    const Battle& battle = setup.start.battle();
    const std::vector<SideId> sides = battle.sides();
    const auto stroke = [&](const Trail::Step& step) {
        return Map::Stroke{static_cast<std::size_t>(std::ranges::find(sides, step.side) - sides.begin()),
                           {step.from.x, step.from.y, step.to.x, step.to.y}};
    };
    return {{setup.low.x, setup.low.y, setup.high.x, setup.high.y},
            each(sides, [&](SideId side) { return shown_name(battle, side).str(); }),
            each<Map::Circle>(setup.places,
                              [](const auto& place) {
                                  return Map::Circle{place.first.at.x, place.first.at.y, place.first.size,
                                                     place.first.id.str()};
                              }),
            each<Map::Stroke>(trail.moves, stroke),
            each<Map::Stroke>(trail.falls, stroke)};
}

void save_game(Job& job, const Action& given, RecordedGame game, Symbol title) {
    game.opening.words.push_back(title.str());
    const auto saved = SavedBattle::create(
        job.environment().disk, given[game_to_save], std::move(game.start), game.opening,
        given.force ? SavedBattle::IfPresent::keep_aside : SavedBattle::IfPresent::refuse);
    for (Entry& entry : game.entries) {
        saved->history().close_step();
        saved->tabletop().battle().play_all(entry.ruling.changes);
        saved->history().record(entry);
    }
    saved->commit();
}

}  // namespace

Tree command_case(Job& job, const Action& given, const Tabletop& start, const Runs& runs,
                  FunctionRef<std::string(std::string)> fill, Page* page) {
    if (start.battle().sides().size() < 2)
        bad_input("the commander needs units on two sides; {}",
                  start.battle().units().empty() ? "name a scenario, or give --roster" : "add an enemy");
    if (given.has(game_to_save) && !given.force && job.environment().disk.exists(given[game_to_save]))
        fail(Exit::storage,
             "there is already a file at {}; name another, or add --force to keep the old one under another "
             "name",
             given[game_to_save]);
    const Setup setup(start, wishes_in(given, start.battle(), fill));
    if (given.has(lines_apart) && std::ranges::all_of(setup.postings, [](const auto& posting) {
            return posting.second.plan.from.has_value();
        }))
        bad_input("--apart is for units with no plan, and here every unit has a 'from'; change those");
    auto [result, typical] = simulate(setup, runs);
    if (page == nullptr) return std::move(result);
    page->title = battle_title(*start.game(), start.battle());
    page->append(verdict_page(result, start.battle(), setup.doctrine.last_turn));
    page->append(simulation_page(result, page->title));
    if (given[html_flag]) {
        page->append(lengths_page(result));
        page->add(Heading{"The ground, with the paths taken and where men fell in a few games"});
        page->add(map_of(setup, trail_of(setup, runs)));
    }
    page->add(Paragraph{"\nThe map is rough, and the figure rests on house values: see referee-commander(7).",
                        Tone::dim});
    if (given.has(game_to_save)) {
        save_game(job, given, record_game(setup, runs, typical),
                  Symbol(given.arguments.front().words.front()));
        page->add(Paragraph{fmt::format("A typical game is saved. To read it: referee report --state {}",
                                        given[game_to_save]),
                            Tone::dim});
    }
    return std::move(result);
}

}  // namespace referee
