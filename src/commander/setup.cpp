#include "commander/setup.h"

#include <cmath>
#include "commander/judgement.h"

namespace referee {

std::uint64_t key_of(Symbol name) {
    std::uint64_t key = 0;
    for (const char c : name.view()) key = Generator(key + static_cast<unsigned char>(c)).next();
    return key;
}

std::unordered_map<UnitId, Plan, SymbolHash> plans_in(const Battle& battle, const Doctrine& doctrine) {
    std::unordered_map<UnitId, Plan, SymbolHash> plans;
    for (const Record& record : battle.all(plan_kind)) {
        for (const Value& name : record[plan_kind.units].items()) {
            std::vector<UnitId> ids;
            Problems().attempt({}, [&] { ids = units_named(battle, name); });
            for (const UnitId id : ids) {
                for (Slot key = 0; key < record.size(); ++key)
                    Problems().attempt({}, [&] { read_plan_key(record, key, battle, doctrine, plans[id]); });
            }
        }
    }
    return plans;
}

Setup::Setup(const Tabletop& scenario, const Wishes& wishes)
    : start(scenario), doctrine(Doctrine::of(*scenario.game())) {
    const Battle& battle = start.battle();
    for (const Record& place : battle.all(place_kind)) places.emplace_back(spot_of(place), &place);
    auto plans = plans_in(battle, doctrine);
    for (const Unit& unit : battle.units()) {
        Posting& posting = postings[id_of(unit)] = {std::move(plans[id_of(unit)]), {}, key_of(unit.id())};
        for (const auto& [side, name] : wishes.tactics) {
            if (side == unit[any_unit.side]) posting.plan.tactics = &doctrine.tactics_named(name.view());
        }
    }
    form_lines(wishes.apart.value_or(doctrine.apart));
    form_up_at_places();
    std::vector<Point> points;
    for (const auto& [id, posting] : postings)
        points.insert(points.end(), {posting.mark, posting.plan.to ? posting.plan.to->at : posting.mark});
    for (const auto& [spot, record] : places) points.push_back(spot.at);
    low = high = points.empty() ? Point{} : points.front();
    for (const Point point : points) {
        low = {std::min(low.x, point.x - doctrine.edge), std::min(low.y, point.y - doctrine.edge)};
        high = {std::max(high.x, point.x + doctrine.edge), std::max(high.y, point.y + doctrine.edge)};
    }
}

// The first two sides face each other, with their middles opposite. Any other is half way between, on a
// flank.
void Setup::form_lines(double apart) {
    const Battle& battle = start.battle();
    const Rules& rules = start.game()->rules();
    const std::vector<SideId> sides = battle.sides();
    const double middle = doctrine.spacing * static_cast<double>(battle.units().size()) / 4;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        std::vector<const Unit*> line;
        std::vector<const Unit*> leaders;
        for (const Unit& unit : battle.units()) {
            if (unit[any_unit.side] != sides[side] || postings.at(id_of(unit)).plan.from) continue;
            (is_a_leader(start, unit) ? leaders : line).push_back(&unit);
        }
        const Point centre =
            side < 2 ? Point{middle, static_cast<double>(side) * apart}
                     : Point{middle + (static_cast<double>(side) * (middle + apart) / 2), apart / 2};
        for (std::size_t place = 0; place < line.size(); ++place) {
            const double along = static_cast<double>(place) - (static_cast<double>(line.size() - 1) / 2);
            postings.at(id_of(*line[place])).mark = centre + Point{along * doctrine.spacing, 0};
        }
        for (const Unit* leader : leaders) {
            Point sum;
            int count = 0;
            for (const Unit* unit : line) {
                if (rules.commander(*unit) != id_of(*leader)) continue;
                sum = sum + postings.at(id_of(*unit)).mark;
                ++count;
            }
            postings.at(id_of(*leader)).mark = count > 0 ? sum * (1.0 / count) : centre;
        }
    }
}

// Those that start at one spot form a block, which fits inside it if it is a place.
void Setup::form_up_at_places() {
    std::vector<std::pair<Spot, std::vector<Posting*>>> blocks;
    for (const Unit& unit : start.battle().units()) {
        if (Posting& posting = postings.at(id_of(unit)); posting.plan.from)
            group_for(blocks, *posting.plan.from).push_back(&posting);
    }
    for (const auto& [spot, block] : blocks) {
        const auto across = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(block.size()))));
        const int deep = (static_cast<int>(block.size()) + across - 1) / across;
        const double gap =
            spot.id.empty() ? doctrine.spacing : std::min(doctrine.spacing, spot.size * 1.4 / across);
        for (int place = 0; Posting* posting : block) {
            const int rank = place / across;
            posting->mark =
                spot.at + (Point{(place % across) - ((across - 1) / 2.0), rank - ((deep - 1) / 2.0)} * gap);
            ++place;
        }
    }
}

}  // namespace referee
