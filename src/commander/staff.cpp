#include "commander/staff.h"

#include <numbers>

namespace referee {
namespace {

const Symbol by_air{"air"};

// One inch toward an hour of the clock.
Point direction_of(int hour) {
    constexpr double wide = std::numbers::sqrt3 / 2;
    constexpr std::array<double, 12> sines{0, 0.5, wide, 1, wide, 0.5, 0, -0.5, -wide, -1, -wide, -0.5};
    const auto place = static_cast<std::size_t>(std::abs(hour));
    return {sines.at(place % sines.size()), sines.at((place + 3) % sines.size())};
}

}  // namespace

void Staff::judge_command(const Tree& rolls) {
    Action action = umpire_.tabletop.game()->action("command");
    const Parameter* out =
        action.command != nullptr ? find_by(action.command->parameters, "--out", &Parameter::name) : nullptr;
    if (out == nullptr) return;
    std::vector<UnitId> beyond;
    for (const Marker& marker : umpire_.field.markers()) {
        const Marker* leader =
            marker.is_present ? umpire_.field.find(umpire_.rules().commander(*marker.unit)) : nullptr;
        const double range = leader != nullptr ? rolls["units"][leader->id().view()]["range"].number() : 0;
        if (range > 0 && distance(leader->at, marker.at) > range) beyond.push_back(marker.id());
    }
    action.arguments.push_back(Argument::naming(*out, beyond));
    if (!beyond.empty()) umpire_.play(action);
}

bool Staff::takes_orders() const {
    const Command* order = umpire_.tabletop.game()->action("order").command;
    return order != nullptr && !order->users_own && contains(order->phases, umpire_.battle().phase());
}

void Staff::write_order(const Marker& marker, Order::To what, bool is_standing) {
    const char* word = what == Order::To::fire     ? "attack"
                       : what == Order::To::charge ? "charge"
                       : what == Order::To::stay   ? "defend"
                                                   : "move";
    Strings line{"order", marker.id().str(), word};
    if (is_standing) line.insert(line.end(), {"--static", "make for the goal"});
    umpire_.play_line(line);
}

double Staff::radius_of(Symbol type) const {
    const Node* width = umpire_.tabletop.game()->tables().find(fmt::format("missions.{}.template", type));
    if (width == nullptr) width = umpire_.tabletop.game()->tables().find("missions.artillery.template");
    return width != nullptr ? width->value.number() / 2 : 0;
}

const Marker* Staff::best_aim(SideId side, double radius) const {
    const Marker* best = nullptr;
    int most = 0;
    for (const Marker& aim : umpire_.field.markers()) {
        if (!aim.is_a_target || aim.is_broken || aim.side() == side) continue;
        int worth = 0;
        for (const Marker& other : umpire_.field.markers()) {
            const double inches = distance(aim.at, other.at);
            if (other.side() == side && other.is_present && inches <= 3 * radius) worth -= limits::units;
            if (other.side() != side && other.is_a_target && inches <= radius) ++worth;
        }
        if (worth > most) std::tie(best, most) = std::pair(&aim, worth);
    }
    return best;
}

void Staff::call_for_support() {
    std::vector<SideId> asked = each<SideId>(calls_, &Call::side);
    for (const Marker& marker : umpire_.field.markers()) {
        const Symbol type = marker.plan().calls;
        if (type.empty() || !marker.is_present || marker.is_broken || contains(asked, marker.side()))
            continue;
        asked.push_back(marker.side());
        const Marker* aim = best_aim(marker.side(), radius_of(type));
        if (aim == nullptr) continue;
        Strings line{type == by_air ? "airstrike" : "artillery", "request", marker.side().str()};
        if (type != by_air) line.push_back(aim->id().str());
        if (type.view() == "mortar") line.emplace_back("--mortar");
        Tree result;
        if (umpire_.play_line(line, &result) && result["granted"].flag())
            calls_.push_back({result["mission"].text(), marker.side(), type, aim->at});
    }
}

void Staff::follow_up(const Action& action, const Tree& result) {
    const Strings named = action.arguments.empty() ? Strings{} : action.arguments.front().words;
    const auto found =
        std::ranges::find_if(calls_, [&](const Call& call) { return contains(named, call.mission); });
    if (found == calls_.end()) return;
    Call call = *found;
    calls_.erase(found);
    const double radius = radius_of(call.type);
    if (call.type == by_air) {
        // The point is chosen as the aircraft arrives; by the enemy, if it has mistaken its target.
        const auto is_hostile = [&](const Marker& marker) {
            return marker.is_a_target && marker.side() != call.side;
        };
        const Marker* enemy = find_by(umpire_.field.markers(), true, is_hostile);
        const Marker* aim = best_aim(
            result["outcome"].text() == "friendly-fire" && enemy != nullptr ? enemy->side() : call.side,
            radius);
        if (aim == nullptr) return;
        call.aim = aim->at;
    }
    const Point centre = call.aim + (direction_of(result["clock"].integer()) * result["scatter"].number());
    std::vector<UnitId> under;
    for (const Marker& marker : umpire_.field.markers()) {
        if (marker.is_present && umpire_.rules().carrier(*marker.unit).empty() &&
            distance(centre, marker.at) <= radius)
            under.push_back(marker.id());
    }
    for (const UnitId id : under)
        umpire_.play_line(
            {std::string(action.command->first_word()), "hit", id.str(), "--mission", call.mission});
}

}  // namespace referee
