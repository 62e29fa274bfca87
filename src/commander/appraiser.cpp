#include "commander/appraiser.h"

#include <cmath>

namespace referee {
namespace {

constexpr int rough_samples = 32;
constexpr int careful_samples = 200;

std::size_t hash_of(const Unit& unit) {
    constexpr std::size_t prime = 1'000'003;
    std::size_t hash = 0;
    for (Slot slot = 0; slot < unit.size(); ++slot) {
        const Value value = unit.at(slot);
        hash = (hash * prime) + value.symbol().hash() + static_cast<std::size_t>(value.integer()) +
               (value.flag() ? 1 : 0);
    }
    return hash;
}

}  // namespace

Appraiser::Appraiser(const Tabletop& start, const Doctrine& doctrine, Manner manner, SharedOdds& shared)
    : start_(start),
      doctrine_(doctrine),
      manner_(manner),
      shared_(shared),
      sandtable_(start, doctrine, manner == Manner::rough ? rough_samples : careful_samples) {}

std::size_t Appraiser::place_of(Unit unit) {
    unit.rename({});
    const std::size_t hash = hash_of(unit);
    for (auto [known, end] = by_hash_.equal_range(hash); known != end; ++known) {
        if (profiles_[known->second].unit == unit) return known->second;
    }
    const std::size_t number = shared_.number_of(unit, hash);
    profiles_.push_back({std::move(unit), number});
    return by_hash_.emplace(hash, profiles_.size() - 1)->second;
}

Appraiser::Profile Appraiser::profile_of(const Unit& unit) {
    constexpr int strengths = 3;
    const Game& game = *start_.game();
    Unit whole = sandtable_.described(unit);
    const int now = game.rules().condition(whole).figures;
    const Unit* at_first = manner_ == Manner::rough ? start_.battle().unit(id_of(unit)) : nullptr;
    for (Slot slot = any_unit.fields().size();
         at_first != nullptr && slot < unit.kind().built_in().fields().size(); ++slot) {
        if (unit.spec(slot).type == FieldType::number && !unit.spec(slot).bookkeeping())
            whole.put(slot, at_first->at(slot));
    }
    const int full = game.rules().condition(whole).figures;
    const std::size_t place = place_of(std::move(whole));
    if (now <= 0 || full <= 0) return {place, place, 0};
    const int about = std::max((((now * strengths) + (full / 2)) / full) * full / strengths, 1);
    const auto [worn, is_new] = worn_.try_emplace({place, about}, place);
    if (is_new && about < full) {
        const std::array fewer{Assignment{unit.kind().find("figures").value(), about}};
        Problems().attempt(
            {}, [&, &worn = worn] { worn->second = place_of(game.altered(profiles_[place].unit, fewer)); });
    }
    return {place, worn->second, static_cast<double>(now) / full};
}

int Appraiser::figures(const Profile& unit) const {
    return std::max(start_.game()->rules().condition(profiles_[unit.whole].unit).figures, 1);
}

bool Appraiser::has_hand_arms(const Profile& unit) const {
    const Rules& rules = start_.game()->rules();
    return rules.is_armed(profiles_[unit.whole].unit) && !rules.is_one_piece(profiles_[unit.whole].unit);
}

const Promise& Appraiser::fire_at(std::size_t firer, std::size_t target, double inches) {
    constexpr unsigned bits = 20;
    constexpr double to_the_inch = 100;
    const auto steps =
        static_cast<std::uint64_t>(std::ceil(std::min<double>(inches, limits::number) * to_the_inch));
    const auto [known, is_new] =
        fire_.try_emplace((((std::uint64_t{firer} << bits) | target) << bits) | steps);
    if (!is_new) return known->second;
    const Known& ours = profiles_[firer];
    const Known& theirs = profiles_[target];
    known->second = shared_.answer({ours.number, 0, theirs.number, 0, steps},
                                   [&] { return sandtable_.fire(ours.unit, theirs.unit, {inches}); });
    return known->second;
}

Promise Appraiser::fire(const Profile& firer, const Profile& target, double inches) {
    const auto rung = manner_ == Manner::rough ? std::ranges::lower_bound(doctrine_.ranges, inches)
                                               : doctrine_.ranges.end();
    Promise promise = rung != doctrine_.ranges.end() ? fire_at(firer.whole, target.whole, *rung) : Promise{};
    // The weapon's limit may lie between this range and that rung.
    if (promise.command == nullptr)
        promise = fire_at(firer.whole, target.whole, manner_ == Manner::rough ? std::ceil(inches) : inches);
    promise.figures = std::min(promise.figures * firer.share, figures(target) * target.share);
    return promise;
}

double Appraiser::good_range(const Profile& firer, const Profile& target, double share) {
    const auto [known, is_new] = good_ranges_.try_emplace({firer.whole, target.whole, share}, 0);
    if (!is_new) return known->second;
    double most = 0;
    for (const int range : doctrine_.ranges)
        most = std::max(most, fire_at(firer.whole, target.whole, range).figures);
    for (const int range : doctrine_.ranges) {
        const double harm = fire_at(firer.whole, target.whole, range).figures;
        if (harm > 0 && harm >= most * std::min(share, 1.0)) known->second = range;
    }
    return known->second;
}

const Promise& Appraiser::assault(const Profile& attacker, int attackers, const Profile& defender,
                                  int defenders) {
    const auto [known, is_new] = assaults_.try_emplace({attacker.worn, attackers, defender.worn, defenders});
    if (!is_new) return known->second;
    const Known& ours = profiles_[attacker.worn];
    const Known& theirs = profiles_[defender.worn];
    known->second = shared_.answer({ours.number, attackers, theirs.number, defenders, 0}, [&] {
        return sandtable_.assault(ours.unit, attackers, theirs.unit, defenders);
    });
    return known->second;
}

double Appraiser::pace(const Profile& unit) {
    Known& known = profiles_[unit.whole];
    if (!known.moves) known.moves = sandtable_.paces(known.unit);
    return known.moves->empty() ? 0 : (*known.moves)[known.moves->size() / 2];
}

double Appraiser::chance_to_reach(const Profile& unit, const Profile& target, double inches) {
    const bool is_measured = std::ranges::any_of(
        repertoire().assault, [](const Command* command) { return measure_of(*command) != nullptr; });
    if (!is_measured && inches <= doctrine_.contact) return 1;
    Known& known = profiles_[unit.whole];
    if (!known.charges) known.charges = sandtable_.paces(known.unit, &profiles_[target.whole].unit);
    const std::vector<double>& paces = *known.charges;
    const auto enough = std::ranges::lower_bound(paces, inches - (is_measured ? 0 : doctrine_.contact));
    return paces.empty() ? 0 : static_cast<double>(paces.end() - enough) / static_cast<double>(paces.size());
}

const std::vector<const Command*>& Appraiser::remedies(const Profile& unit) {
    Known& known = profiles_[unit.whole];
    if (!known.remedies) {
        Unit sound = known.unit;
        start_.game()->rules().rest(sound);
        for (Slot slot = sound.kind().built_in().fields().size(); slot < sound.size(); ++slot)
            sound.put(slot, sound.spec(slot).usual);
        known.remedies = sandtable_.remedies(known.unit, sound);
    }
    return *known.remedies;
}

}  // namespace referee
