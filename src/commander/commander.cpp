#include "commander/commander.h"

#include "commander/captain.h"
#include "commands/guide.h"
#include "scenario/victory.h"

namespace referee {
namespace {

// The sequence of play in one game.
class Sequence {
public:
    Sequence(Umpire& umpire, Appraiser& appraiser, std::size_t pairing)
        : umpire_(umpire),
          battle_(umpire.battle()),
          rules_(umpire.rules()),
          all_(appraiser.repertoire()),
          staff_(umpire),
          captain_(umpire, staff_, appraiser, pairing) {}

    void play() {
        const auto is_settled = [&] {
            return std::ranges::any_of(battle_.all(victory_kind), [](const Record& condition) {
                return condition[victory_kind.won_on] > 0;
            });
        };
        for (const Marker& marker : umpire_.field.markers()) {
            if (marker.plan().springs_on && !(*marker.unit)[any_unit.hidden])
                umpire_.play_line({"set", marker.id().str(), "hidden"});
        }
        const Action next = Catalogue::shared_action("next");
        while (!is_settled() && battle_.turn() <= umpire_.setup.doctrine.last_turn) {
            play_phase();
            umpire_.judge_places();
            if (!umpire_.play(next)) return;
        }
    }

private:
    // Sides are mixed, in an order that changes with each phase. Leaders come last, to see where their men
    // go.
    std::vector<Marker*> in_order_of_play() {
        std::vector<Marker*> markers;
        for (Marker& marker : umpire_.field.markers()) {
            if (!marker.is_present &&
                !(is_on_table(*marker.unit) && rules_.is_waiting(battle_, *marker.unit)))
                continue;
            marker.rank = (marker.luck.next() >> 1U) |
                          (umpire_.field.middle_of_command(marker) ? std::uint64_t{1} << 63U : 0);
            markers.push_back(&marker);
        }
        std::ranges::sort(markers, {}, &Marker::rank);
        return markers;
    }

    Repertoire offered_now() {
        Repertoire offered(commands_in(*umpire_.tabletop.game(), battle_.phase()));
        std::erase_if(offered.assault,
                      [&](const Command* command) { return !contains(all_.assault, command); });
        return offered;
    }

    void take_turn(Marker& marker, const Repertoire& offered) {
        // A house file's ruling may never use a unit up.
        constexpr int most_actions = 4;
        for (int action = 0; action < most_actions && rules_.is_waiting(battle_, *marker.unit) &&
                             captain_.act(marker, offered);
             ++action) {
            if (!umpire_.setup.doctrine.reacts) continue;
            for (const Sighting& enemy : umpire_.field.sightings_for(marker)) {
                if (Marker& other = *umpire_.field.find(enemy.id); !rules_.is_waiting(battle_, *other.unit))
                    captain_.react(other, &marker);
            }
        }
    }

    // Cards are turned while two sides still have units to act. The rest then need none.
    void play_by_cards(std::vector<Marker*>& waiting, const Command& card, const Repertoire& offered) {
        const std::vector<SideId> sides = battle_.sides();
        const auto first_of = [&](Symbol side) {
            return std::ranges::find_if(waiting,
                                        [&](const Marker* marker) { return marker->side() == side; });
        };
        while (sides.size() > 1 && first_of(sides[0]) != waiting.end() &&
               first_of(sides[1]) != waiting.end()) {
            Tree turned;
            if (!umpire_.play({&card}, &turned)) return;
            const auto next = first_of(turned["side"].symbol());
            if (next == waiting.end()) return;
            Marker& marker = **next;
            waiting.erase(next);
            take_turn(marker, offered);
            if (rules_.is_waiting(battle_, *marker.unit)) umpire_.play_line({"pass", marker.id().str()});
        }
    }

    void play_phase() {
        const Game& game = *umpire_.tabletop.game();
        const Repertoire offered = offered_now();
        if (battle_.phase() == rules_.phase_names().front()) staff_.call_for_support();
        // Broken units run before anything that they owe, unless they must wait for a card.
        const bool flees_first = offered.move != nullptr && rules_.business(game, battle_).command == nullptr;
        for (std::size_t i = 0; flees_first && i < umpire_.field.markers().size(); ++i) {
            if (Marker& marker = umpire_.field.markers()[i]; marker.is_broken && marker.is_present)
                captain_.act(marker, offered);
        }
        captain_.settle_debts();
        const std::vector<Marker*> markers = in_order_of_play();
        for (Marker* marker : markers) {
            if (!std::exchange(marker->has_entered, true)) umpire_.take_cover(*marker);
            if (staff_.takes_orders() && !marker->is_broken) captain_.write_order(*marker);
        }
        const Business business = rules_.business(game, battle_);
        if (Tree rolls;
            business.is_due && !offered.lets_units_act() && umpire_.play({business.command}, &rolls))
            staff_.judge_command(rolls);
        std::vector<Marker*> waiting = markers;
        if (offered.lets_units_act()) {
            std::erase_if(waiting,
                          [&](const Marker* marker) { return !rules_.is_waiting(battle_, *marker->unit); });
            if (business.is_due) play_by_cards(waiting, *business.command, offered);
            for (Marker* marker : waiting) take_turn(*marker, offered);
        }
        for (Marker* marker : markers) {
            if (!offered.lets_units_act() && !offered.morale.empty() && marker->is_present)
                captain_.act(*marker, offered);
            if (umpire_.setup.doctrine.reacts && marker->is_present && !contains(waiting, marker))
                captain_.react(*marker);
        }
        captain_.settle_debts();
    }

    Umpire& umpire_;
    const Battle& battle_;
    const Rules& rules_;
    const Repertoire& all_;
    Staff staff_;
    Captain captain_;
};

}  // namespace

void Commander::play(Tabletop& tabletop, std::uint64_t seed, std::size_t pairing, Referee referee,
                     Trail* trail) {
    Battlefield field(setup_, tabletop, appraiser_, seed, trail);
    Umpire umpire(setup_, tabletop, field, lines_, referee);
    Sequence(umpire, appraiser_, pairing).play();
}

}  // namespace referee
