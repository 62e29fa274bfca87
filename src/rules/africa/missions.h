#pragma once

#include "rules/africa/rules.h"

// What artillery, mortars and aircraft share: requests, timing and scatter.
namespace referee::africa {

inline const Param<Takes::side> requesting_side{{.name = "side", .optional = true}};
inline const Param<Takes::text> which_mission{{.name = "mission", .optional = true, .kinds = {&mission}}};

inline const Param<Takes::text> landed_mission{
    {.name = "--mission", .about = "which one, if several landed together", .kinds = {&mission}}};

// A difficulty check that, if it passes, puts a mission on its way.
void request_mission(Context& c, Support type, const std::optional<std::string>& place, bool western);

enum class Service : std::uint8_t { guns, aircraft };

// The mission that is arriving: the one named, or else the first due. Null in a quick ruling, or if forced.
const Record* arriving_mission(Context& c, Service service);
void mark_landed(Context& c, const Record& request);
// The mission that `hit` applies to: the one named, or else the last to land. Null if none has landed. It is
// an error if others landed in the same turn to a different `effect`, which is empty for one that hits
// nobody.
const Record* hitting_mission(Context& c, Service service, Symbol (*effect)(const Record&));
// " --mission air1" if `hit` may need it, or else nothing.
std::string mission_option(const Battle& battle, const Record* request);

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
