#include "rules/africa/missions.h"

#include "rules/africa/difficulty.h"

namespace referee::africa {
namespace {

struct Answer {
    PassOrFail test;
    int due = 0;

    void report(Sink& sink) const {
        sink.put("roll", test.roll);
        sink.put("granted", test.passed);
        sink.put("due", due);
    }
};

Service service_of(const Record& request) {
    return request[mission.type] == air ? Service::aircraft : Service::guns;
}

const Record* latest_mission(const Battle& battle, Service service) {
    for (const Record& request : battle.all(mission)) {
        if (request[mission.latest] && service_of(request) == service) return &request;
    }
    return nullptr;
}

// The sides take the numbers of each type in turn, so that a side's own say nothing of what others have
// called.
Symbol new_mission_id(const Battle& battle, Support type, SideId side) {
    const std::vector<SideId> sides = battle.sides();
    for (auto number = std::ranges::find(sides, side) - sides.begin() + 1;;
         number += std::max<std::ptrdiff_t>(std::ssize(sides), 1)) {
        if (const Symbol id(fmt::format("{}{}", type, number)); battle.find(mission, id) == nullptr)
            return id;
    }
}

// Finds one of these missions by its id, its number, its place or its side.
const Record* mission_named(const std::vector<const Record*>& waiting, const std::string& typed) {
    const Strings ids = each(waiting, [](const Record* request) { return request->id().str(); });
    if (!matches(typed, ids).empty()) return waiting[pick(typed, ids, "mission")];
    for (const Record* request : waiting) {
        const auto [stem, number] = split_number(request->id().view());
        // airstrike1 is air1.
        if (const auto [its_stem, its] = split_number(typed);
            its == number && fold(its_stem).starts_with(stem))
            return request;
        const Strings others{(*request)[mission.place].str(), (*request)[mission.side].str()};
        if ((number && read_integer(typed) == *number) || !matches(typed, others, Match::exact).empty())
            return request;
    }
    bad_input("unknown mission '{}'{}", typed, suggest(typed, ids));
}

}  // namespace

void request_mission(Context& c, Support type, const std::optional<std::string>& place, bool western) {
    if (!c.quick() && !c.given.has(requesting_side)) bad_input("name the side that makes the request");
    if (!c.quick() && type != air && !place)
        bad_input("{} is aimed when it is requested; name the side, then the place", type);
    const Charts& charts = charts_of(c);
    Battle& battle = c.battle();
    const SideId side = c.given[requesting_side];
    const DifficultyCheck check(charts, type, nullptr, side);
    c.aloud.heading("{} requests {} support{}{}", side.empty() ? "The side" : side.view(), type,
                    place ? " at " : "", place.value_or(""));
    const auto answer = c.resolve(side, [&](Chance& chance) {
        const PassOrFail test = check.resolve(chance);
        return Answer{test, test.passed ? battle.turn() + charts.support(type).delay() : 0};
    });
    if (!answer) return;
    if (!answer->test.passed) {
        c.result.put("mission", Symbol());
        return c.aloud.say("Refused.");
    }

    Record request(mission, new_mission_id(battle, type, side));
    request.put(mission.type, type);
    request.put(mission.side, side);
    request.put(mission.place, Symbol(place.value_or("")));
    request.put(mission.western, western);
    request.put(mission.due, answer->due);
    battle.add(request);
    c.result.put("mission", request.id());
    c.aloud.say("Granted: mission {} arrives in {}, on turn {}.", request.id(),
                sourced(counted(answer->due - battle.turn(), "turn"), charts.support(type).delay.source()),
                answer->due);
}

const Record* arriving_mission(Context& c, Service service) {
    if (c.quick()) return nullptr;
    std::vector<const Record*> waiting;
    for (const Record& request : c.battle().all(mission)) {
        if (service_of(request) == service && request[mission.landed] == 0) waiting.push_back(&request);
    }
    if (waiting.empty()) {
        c.forbid("no mission is on its way; ask for one with '{} request'",
                 service == Service::guns ? "artillery" : "airstrike");
        return nullptr;
    }
    std::ranges::stable_sort(waiting, {}, [](const Record* request) { return (*request)[mission.due]; });
    const Record* request =
        c.given.has(which_mission) ? mission_named(waiting, c.given[which_mission]) : waiting.front();
    if (!is_due(*request, c.battle().turn())) {
        c.forbid("mission {} is not due until turn {}, and this is turn {}", request->id(),
                 (*request)[mission.due], c.battle().turn());
    }
    return request;
}

void mark_landed(Context& c, const Record& request) {
    Battle& battle = c.battle();
    if (const Record* earlier = latest_mission(battle, service_of(request)))
        battle.set(*earlier, mission.latest, false);
    battle.set(request, mission.landed, battle.turn());
    battle.set(request, mission.latest, true);
}

const Record* hitting_mission(Context& c, Service service, Symbol (*effect)(const Record&)) {
    std::vector<const Record*> landed;
    for (const Record& request : c.battle().all(mission)) {
        if (service_of(request) == service && request[mission.landed] > 0) landed.push_back(&request);
    }
    if (c.given.has(landed_mission)) return mission_named(landed, c.given[landed_mission]);
    const Record* latest = latest_mission(c.battle(), service);
    if (latest == nullptr) return nullptr;
    std::erase_if(landed, [&](const Record* other) {
        return (*other)[mission.landed] != (*latest)[mission.landed] || effect(*other).empty();
    });
    if (landed.empty()) return latest;
    if (std::ranges::all_of(landed,
                            [&](const Record* other) { return effect(*other) == effect(*landed[0]); }))
        return landed[0];
    bad_input("several missions landed on turn {}; say which with --mission: {}", (*latest)[mission.landed],
              in_words(each(landed,
                            [&](const Record* one) {
                                return fmt::format("{} ({}, {})", one->id(), (*one)[mission.side],
                                                   effect(*one));
                            }),
                       "or"));
}

std::string mission_option(const Battle& battle, const Record* request) {
    const auto lands_with_it = [&](const Record& other) {
        return &other != request && service_of(other) == service_of(*request) &&
               (is_due(other, battle.turn()) || other[mission.landed] == battle.turn());
    };
    return request != nullptr && std::ranges::any_of(battle.all(mission), lands_with_it)
               ? fmt::format(" --mission {}", request->id())
               : "";
}

Scatter throw_scatter(const Charts& charts, Chance& chance, Thrower by, std::string_view hint) {
    std::array<int, 2> faces{};
    chance.faces({.purpose = "scatter",
                  .die = charts.scatter.die(),
                  .count = 2,
                  .by = by,
                  .hint = hint,
                  .listing = Listing::each},
                 faces);
    return {charts.scatter.clock().at(static_cast<std::size_t>(faces[0] - 1)), faces[1],
            faces[0] == faces[1]};
}

void add_owed_missions(const Game& game, const Battle& battle, std::vector<Owed>& owed) {
    for (const Record& request : battle.all(mission)) {
        if (!is_due(request, battle.turn())) continue;
        const bool flies = service_of(request) == Service::aircraft;
        owed.push_back({game.action(flies ? "airstrike arrive" : "artillery land").of(request),
                        fmt::format("due for {}", request[mission.side]), &request,
                        [](Battle& its, const Record& of) { its.set(of, mission.landed, its.turn()); }});
    }
}

}  // namespace referee::africa
