#include "commander/battlefield.h"
#include <ranges>

namespace referee {

double wobble(Generator& luck) {
    constexpr int steps = 1000;
    return (luck.below((2 * steps) + 1) - steps) / static_cast<double>(steps);
}

Battlefield::Battlefield(const Setup& setup, Tabletop& tabletop, Appraiser& appraiser, std::uint64_t seed,
                         Trail* trail)
    : setup_(setup),
      battle_(tabletop.battle()),
      rules_(tabletop.game()->rules()),
      appraiser_(appraiser),
      seed_(seed),
      trail_(trail) {
    const double scatter = setup.doctrine.scatter;
    for (const Unit& unit : battle_.units()) {
        Marker& marker = add(unit);
        // Each unit's luck is its own, so that no unit's choices depend on how many others are hidden.
        Generator sides_luck(seed ^ key_of(marker.side()));
        const Point shift{wobble(sides_luck), wobble(sides_luck)};
        const Point stray{wobble(marker.luck), wobble(marker.luck)};
        marker.at = marker.posting->mark + (shift * scatter) + (stray * (scatter / 3));
        if (const auto& from = marker.plan().from; from && !from->id.empty() && !from->holds(marker.at))
            marker.at = toward(from->at, marker.at, from->size * 0.99);
    }
    for (Marker& marker : markers_) {
        if (const Marker* vehicle = find(rules_.carrier(*marker.unit))) marker.at = vehicle->at;
    }
}

Marker& Battlefield::add(const Unit& unit) {
    static const Setup::Posting no_plan;
    const auto posted = setup_.postings.find(id_of(unit));
    const Setup::Posting& posting = posted != setup_.postings.end() ? posted->second : no_plan;
    Marker& marker = markers_.emplace_back(Marker{
        &unit, &posting, (setup_.low + setup_.high) * 0.5,
        Generator(seed_ ^ (&posting != &no_plan ? posting.key : key_of(unit.id()))), posting.plan.tactics});
    by_id_[id_of(unit)] = &marker;
    look_at(marker);
    if (const UnitId leader = rules_.commander(unit); !leader.empty() && !contains(leaders_, leader))
        leaders_.push_back(leader);
    has_passengers_ = has_passengers_ || !rules_.carrier(unit).empty();
    return marker;
}

Marker* Battlefield::find(UnitId id) const {
    const auto found = id.empty() ? by_id_.end() : by_id_.find(id);
    return found != by_id_.end() ? found->second : nullptr;
}

bool Battlefield::is_off_the_edge(const Marker& marker) const {
    const Point at = marker.at;
    return at.x < setup_.low.x || at.y < setup_.low.y || at.x > setup_.high.x || at.y > setup_.high.y;
}

const Record* Battlefield::place_with(Slot feature, Point point) const {
    for (const auto& [spot, place] : setup_.places) {
        if (place->at(feature) != place->spec(feature).initial && spot.holds(point)) return place;
    }
    return nullptr;
}

const Appraiser::Profile& Battlefield::profile_of(Marker& marker) {
    if (!marker.profile) marker.profile = appraiser_.profile_of(*marker.unit);
    return *marker.profile;
}

std::vector<Sighting> Battlefield::sightings_for(const Marker& marker) {
    constexpr std::ptrdiff_t most_weighed = 6;
    std::vector<std::pair<double, Marker*>> seen;
    if ((*marker.unit)[any_unit.defects]) return {};
    const SideId side = marker.side();
    seen.reserve(markers_.size());
    for (Marker& other : markers_) {
        if (other.is_a_target && other.side() != side && !contains(marker.plan().spared, other.id()))
            seen.emplace_back(distance(marker.at, other.at), &other);
    }
    // Those that are running away are worth a shot only when there is nobody else.
    if (std::ranges::any_of(seen, [](const auto& one) { return !one.second->is_broken; }))
        std::erase_if(seen, [](const auto& one) { return one.second->is_broken; });
    const auto nearer = [](const auto& one, const auto& other) {
        return std::pair(one.first, one.second->posting->key) <
               std::pair(other.first, other.second->posting->key);
    };
    const auto cut = seen.begin() + std::min(most_weighed, std::ssize(seen));
    std::partial_sort(seen.begin(), cut, seen.end(), nearer);
    const auto is_quarry = [&](const auto& one) { return contains(marker.plan().quarry, one.second->id()); };
    seen.erase(std::remove_if(cut, seen.end(), std::not_fn(is_quarry)), seen.end());
    std::ranges::sort(seen, nearer);
    const Doctrine& doctrine = setup_.doctrine;
    return each<Sighting>(seen, [&](const auto& one) {
        Sighting sighting{one.second->id(), profile_of(*one.second), one.first, is_quarry(one)};
        sighting.is_under_fire = one.second->fired_on == battle_.turn();
        const Marker* opponent = one.second->opponent;
        sighting.is_among_friends = opponent != nullptr && opponent != &marker && opponent->is_present &&
                                    opponent->side() == side &&
                                    distance(opponent->at, one.second->at) <= doctrine.touch;
        if (doctrine.supports > 0 && one.first <= doctrine.contact) {
            sighting.helpers =
                static_cast<int>(supports_of(marker, one.second->at, doctrine.contact, true).size());
            sighting.supports =
                static_cast<int>(supports_of(*one.second, one.second->at, doctrine.near, false).size());
        }
        return sighting;
    });
}

std::vector<UnitId> Battlefield::supports_of(const Marker& marker, Point near, double inches,
                                             bool attacking) const {
    std::vector<std::pair<double, UnitId>> found;
    // Only a game whose defenders react has them stand together.
    if (!attacking && !setup_.doctrine.reacts) return {};
    for (const Marker& other : markers_) {
        if (&other == &marker || !other.is_a_target || other.is_broken || other.side() != marker.side() ||
            distance(other.at, near) > inches ||
            (rules_.is_one_piece(*other.unit) && rules_.is_armed(*other.unit)))
            continue;
        const bool is_willing = other.tactics != nullptr && other.tactics->charge < 1;
        if (!attacking || (is_willing && rules_.is_waiting(battle_, *other.unit)))
            found.emplace_back(distance(other.at, near), other.id());
    }
    std::ranges::stable_sort(found, {}, &std::pair<double, UnitId>::first);
    found.resize(std::min(found.size(), static_cast<std::size_t>(setup_.doctrine.supports)));
    return each<UnitId>(found, &std::pair<double, UnitId>::second);
}

std::optional<Point> Battlefield::middle_of_command(const Marker& leader) const {
    if (!contains(leaders_, leader.id())) return std::nullopt;
    std::optional<Point> low;
    Point high;
    for (const Marker& other : markers_) {
        if (!other.is_present || other.is_broken || rules_.commander(*other.unit) != leader.id() ||
            other.side() != leader.side())
            continue;
        high = low ? Point{std::max(high.x, other.at.x), std::max(high.y, other.at.y)} : other.at;
        low = low ? Point{std::min(low->x, other.at.x), std::min(low->y, other.at.y)} : other.at;
    }
    return low ? std::optional((*low + high) * 0.5) : std::nullopt;
}

void Battlefield::put(Marker& marker, Point at) {
    if (trail_ != nullptr) trail_->moves.push_back({marker.side(), marker.at, at});
    marker.at = at;
    for (Marker& other : markers_ | std::views::take(has_passengers_ ? markers_.size() : 0)) {
        if (rules_.carrier(*other.unit) == marker.id()) other.at = at;
    }
}

void Battlefield::look_at(Marker& marker) const {
    const Unit& unit = *marker.unit;
    const Condition condition = rules_.condition(unit);
    marker.is_present = is_on_table(unit) && condition.counts && condition.presence != Presence::out;
    marker.is_broken = condition.presence == Presence::broken;
    marker.is_a_target = marker.is_present && !unit[any_unit.hidden] && !unit[any_unit.defects] &&
                         rules_.carrier(unit).empty();
    if (trail_ != nullptr && condition.figures < marker.figures)
        trail_->falls.push_back({marker.side(), marker.at, marker.at});
    marker.figures = condition.figures;
    marker.profile.reset();
}

std::vector<Marker*> Battlefield::follow(std::span<const Change> changes) {
    std::vector<Marker*> shaken;
    std::vector<Marker*> added;
    for (const Change& change : changes) {
        if (!change.kind->is(battle_.unit_kind())) continue;
        const Unit* unit = battle_.unit(UnitId(change.id));
        Marker* marker = find(UnitId(change.id));
        if (marker == nullptr && unit != nullptr) added.push_back(&add(*unit));
        if (marker != nullptr && unit == nullptr) marker->is_present = marker->is_a_target = false;
        if (marker == nullptr || unit == nullptr || change.op != Change::Op::set) continue;
        const FieldSpec& spec = change.spec();
        if (!spec.bookkeeping() || change.slot == any_unit.removed.slot ||
            rules_.condition(*unit).presence == Presence::out)
            look_at(*marker);
        if (const UnitId leader = spec.type == FieldType::unit ? rules_.commander(*unit) : UnitId{};
            !leader.empty() && !contains(leaders_, leader))
            leaders_.push_back(leader);
        has_passengers_ = has_passengers_ || (spec.type == FieldType::unit && !rules_.carrier(*unit).empty());
        const auto rank = [&](const Value& state) { return std::ranges::find(spec.choices, state.symbol()); };
        if (spec.name == "state" && rank(change.to) > rank(change.from) && marker->is_present)
            shaken.emplace_back(marker)->shaken_in = {battle_.turn(), battle_.phase()};
    }
    // A new unit starts among those that it leads, or else beside a friend.
    for (Marker* marker : added) {
        const Marker* ally = find_by(markers_, true, [&](const Marker& other) {
            return &other != marker && other.is_present && other.side() == marker->side();
        });
        marker->at = middle_of_command(*marker).value_or(ally != nullptr ? ally->at : marker->at);
    }
    return shaken;
}

}  // namespace referee
