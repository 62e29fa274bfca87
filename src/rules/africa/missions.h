#pragma once

#include "rules/africa/rules.h"

// What artillery, mortars and aircraft share: requests, timing and scatter.
namespace referee::africa {

inline const Param<Takes::side> requesting_side{{.name = "side", .optional = true}};
inline const Param<Takes::text> which_mission{{.name = "mission", .optional = true, .kinds = {&mission}}};

// A difficulty check that, if it passes, puts a mission on its way.
void request_mission(Context& c, Support type, const std::optional<std::string>& place, bool western);

enum class Service : std::uint8_t { guns, aircraft };

// The mission that is arriving: the one named, or else the first due. Null in a quick ruling, or if forced.
const Record* arriving_mission(Context& c, Service service);
void mark_landed(Context& c, const Record& request);
// The service's last mission to land, which `hit` applies to; null if none has landed.
const Record* latest_mission(const Battle& battle, Service service);

struct Scatter {
    int clock = 0;
    int inches = 0;
    bool doubles = false;
};
Scatter throw_scatter(const Charts& charts, Chance& chance, Thrower by, std::string_view hint);

inline Thrower requester(const Record* request) {
    return request != nullptr ? Thrower{(*request)[mission.side], (*request)[mission.side]} : Thrower{};
}

}  // namespace referee::africa
