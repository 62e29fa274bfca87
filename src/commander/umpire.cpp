#include "commander/umpire.h"

#include "commands/bind.h"
#include "commands/event.h"
#include "dice/dealer.h"
#include "scenario/keys.h"

namespace referee {
namespace {

// Plays a place's lines, each as a command of its own.
class TakenPlayer final : public Script::Player {
public:
    TakenPlayer(Umpire& umpire, const Catalogue& catalogue, Script::Evaluation evaluation, Generator dice)
        : umpire_(umpire), catalogue_(catalogue), evaluation_(evaluation), dice_(dice) {}

    Attempt<Tree> play(const Script::Line& line) override {
        Tree result;
        try {
            const Attempt<Action> action = bind_in_full(catalogue_.parse(line.command), umpire_.tabletop);
            if (action && umpire_.play(*action, &result)) return result;
        } catch (const RemovedUnit&) {
            return Refusal{};
        }
        return Refusal{};
    }
    bool skips(const Script::Line& /*line*/, const Refusal& /*refusal*/) override { return true; }
    Script::Evaluation evaluation() override { return evaluation_; }
    Value throw_dice(Symbol /*name*/, FunctionRef<Value(Chance&)> formula) override {
        SeededSupply supply(dice_);
        Dealer dealer(supply);
        return formula(dealer);
    }
    [[nodiscard]] const Catalogue& catalogue() const override { return catalogue_; }

private:
    Umpire& umpire_;
    const Catalogue& catalogue_;
    Script::Evaluation evaluation_;
    Generator dice_;
};

}  // namespace

Umpire::Umpire(const Setup& its_setup, Tabletop& its_tabletop, Battlefield& its_field, Lines& lines,
               Referee referee)
    : setup(its_setup), tabletop(its_tabletop), field(its_field), lines_(lines), referee_(referee) {
    for (const auto& [spot, place] : setup.places) holders_.push_back(holder_of(spot));
}

bool Umpire::play(const Action& action, Tree* result) {
    const Battle::Mark mark = battle().mark();
    if (action.missing() != nullptr || !referee_(action, result)) return false;
    if (tabletop.game() != setup.start.game())
        bad_input(
            "{} changes the tables, and the commander needs them to stay as they are; give simulate a script",
            action.command->name);
    const double inches =
        std::max(setup.doctrine.fall_back, result != nullptr ? (*result)["fall_back"].number() : 0);
    for (Marker* marker : field.follow(battle().changes_since(mark))) {
        const std::vector<Sighting> enemies =
            inches > 0 ? field.sightings_for(*marker) : std::vector<Sighting>{};
        // A unit that has kept its cover has not been driven from it.
        const auto cover = marker->unit->kind().find("cover");
        if (enemies.empty() || (cover && marker->unit->at(*cover) != marker->unit->spec(*cover).initial))
            continue;
        put(*marker, toward(marker->at, field.find(enemies.front().id)->at, -inches));
    }
    return true;
}

bool Umpire::play_line(const Strings& words, Tree* result) {
    const auto [known, is_new] = lines_.try_emplace(words);
    if (is_new) {
        const Catalogue catalogue = Catalogue::for_rulings(tabletop.game());
        Problems().attempt({}, [&, &known = known] {
            known->second =
                bind_command(catalogue.parse(catalogue.read(words)), [&] { return setting_of(tabletop); });
        });
    }
    return known->second && play(*known->second, result);
}

bool Umpire::move(Marker& marker, const Command* ruling, Point point, Way way) {
    double inches = setup.doctrine.pace;
    if (ruling != nullptr) {
        Tree result;
        const std::string name(ruling->name);
        const std::string unit =
            marker.id().str() + (rules().carrier(*marker.unit).empty() ? "" : ",disembark");
        const bool is_rough = field.place_with(place_kind.rough.slot, marker.at) != nullptr;
        if (!(is_rough && play_line({name, unit + ",rough"}, &result)) && !play_line({name, unit}, &result))
            return false;
        inches = std::max(result[inches_key].number(), 0.0);
    }
    put(marker,
        toward(marker.at, point, way == Way::away ? -inches : std::min(inches, distance(marker.at, point))));
    return true;
}

void Umpire::put(Marker& marker, Point at) {
    field.put(marker, at);
    if (!marker.is_broken || !field.is_off_the_edge(marker)) return take_cover(marker);
    if (!play_line({"set", marker.id().str(), "state=gone"})) play_line({"remove", marker.id().str()});
}

void Umpire::take_cover(Marker& marker) {
    const Record* place =
        marker.is_present && !marker.is_broken ? field.place_with(place_kind.cover.slot, marker.at) : nullptr;
    const auto cover = marker.unit->kind().find("cover");
    if (place != nullptr && (!cover || marker.unit->at(*cover) == marker.unit->spec(*cover).initial ||
                             marker.unit->spec(*cover).users_own()))
        play_line({"set", marker.id().str(), (*place)[place_kind.cover].str()});
}

SideId Umpire::holder_of(const Spot& place) const {
    SideId holder;
    for (const Marker& marker : field.markers()) {
        if (!marker.is_present || marker.is_broken || (*marker.unit)[any_unit.defects] ||
            !place.holds(marker.at) || rules().is_transport(*marker.unit))
            continue;
        if (!holder.empty() && holder != marker.side()) return {};
        holder = marker.side();
    }
    return holder;
}

void Umpire::judge_places() {
    for (std::size_t i = 0; i < setup.places.size(); ++i) {
        const auto& [spot, place] = setup.places[i];
        const SideId holder = (*place)[place_kind.taken].has_items() ? holder_of(spot) : SideId{};
        if (!holder.empty() && std::exchange(holders_[i], holder) != holder) play_taken(*place, holder);
    }
}

void Umpire::play_taken(const Record& place, SideId side) {
    const Game& game = *tabletop.game();
    const Catalogue catalogue = Catalogue::for_rulings(tabletop.game());
    Problems problems;
    const Script script(each<Written>(place[place_kind.taken].items(),
                                      [](const Value& line) { return Written{line.text(), {}}; }),
                        catalogue, {}, problems);
    BattleNames names(game);
    declare_place_variables(names);
    const Script::Checked checked = script.check(names, catalogue, problems);
    problems.raise(Exit::bad_input);
    BattleEnvironment env(game, battle());
    env.variable(0).value = side;
    TakenPlayer player(*this, catalogue, {checked, env}, Generator(field.markers().front().luck.next()));
    script.play(player);
}

}  // namespace referee
